#include "core/trace/trace_file.hpp"

#include "core/text/error.hpp"

#include <fcntl.h>
#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/basic_file_sink.h>

#include <cstring>

namespace signalfire {
namespace fs = std::filesystem;

struct TraceFile::Log {
    explicit Log(const fs::path& file)
        : logger("trace", std::make_shared<spdlog::sinks::basic_file_sink_st>(file.string(), /*truncate=*/true)) {
        logger.set_formatter(std::make_unique<spdlog::pattern_formatter>("%v", spdlog::pattern_time_type::utc, ""));
        logger.flush_on(spdlog::level::info);
        // spdlog's own handler would print, at most once a second, and go on.
        logger.set_error_handler([this](const std::string& message) {
            const std::size_t last_colon = message.rfind(": ");
            error = last_colon == std::string::npos ? message : message.substr(last_colon + 2);
        });
    }

    spdlog::logger logger;
    std::optional<std::string> error;
};

TraceFile::TraceFile(fs::path file) : path_(std::move(file)) {}
TraceFile::TraceFile(TraceFile&&) noexcept = default;

TraceFile::~TraceFile() {
    close();
}

TraceFile TraceFile::at(const fs::path& file) {
    if (file.extension() == ".gz" || file.extension() == ".zst") {
        throw InputError(file.string(), "a trace is written as plain text; name it .jsonl and compress it afterwards");
    }
    TraceFile trace(file);
    trace.open(0);
    return trace;
}

TraceFile TraceFile::automatic(const fs::path& folder, std::size_t cap) {
    TraceFile trace(folder / automatic_trace_name());
    trace.cap_ = cap;
    std::error_code shows_on_opening;
    fs::create_directories(folder, shows_on_opening);
    // Games that crashed never got to do this.
    cap_traces(trace.path_, cap);
    try {
        trace.open(O_EXCL);
    } catch (const InputError& error) {
        trace.failure_ = error.what();
    }
    return trace;
}

/// Claims the file before spdlog empties it.
void TraceFile::open(int flags) {
    claim_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666));
    if (!claim_.is_open()) {
        throw InputError(path_.string(), std::strerror(errno));
    }
    if (fs::is_regular_file(path_) && !claim_.claim()) {
        throw InputError(path_.string(), "another game is writing this trace");
    }
    try {
        log_ = std::make_unique<Log>(path_);
    } catch (const spdlog::spdlog_ex& error) {
        throw InputError(path_.string(), error.what());
    }
}

void TraceFile::write(std::string_view whole_lines) {
    if (!log_ || failure_ || whole_lines.empty()) {
        return;
    }
    log_->logger.log(spdlog::level::info, spdlog::string_view_t(whole_lines.data(), whole_lines.size()));
    if (log_->error) {
        failure_ = path_.string() + ": " + *log_->error;
    }
}

void TraceFile::close() {
    if (!log_) {
        return;
    }
    log_.reset();
    if (cap_) {
        path_ = compress_trace(path_);
        cap_traces(path_, *cap_);
    }
    claim_ = Descriptor();
}

} // namespace signalfire
