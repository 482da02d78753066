#include "tools/trace/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>

#include <cstring>

namespace signalfire::analysis {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t batch_bytes = 64 << 10;

std::string without_controls(std::string_view json) {
    std::string safe;
    for (std::size_t i = 0; i < json.size(); ++i) {
        const bool c1_control = json[i] == '\xc2' && i + 1 < json.size() && (json[i + 1] & 0xe0) == 0x80;
        if (c1_control || json[i] == '\x7f') {
            i += c1_control ? 1 : 0;
            safe += fmt::format("\\u{:04x}", static_cast<unsigned char>(json[i]));
        } else {
            safe += json[i] == '\r' ? ' ' : json[i];
        }
    }
    return safe;
}

} // namespace

Output::Output(const fs::path& file) : file_(file == "-" ? "standard output" : file) {
    if (file.extension() == ".gz" || file.extension() == ".zst") {
        throw std::runtime_error(file.string() + ": the output is plain text; use -o - and pipe it to a compressor");
    }
    std::error_code unknown;
    if (file == "-") {
        descriptor_ = Descriptor(dup(STDOUT_FILENO));
    } else if (const auto status = fs::symlink_status(file, unknown); fs::exists(status) && !is_regular_file(status)) {
        // A rename would replace the device, pipe or link itself.
        descriptor_ = Descriptor(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    } else {
        draft_ = fmt::format("{}.{}.part", file.string(), getpid());
        descriptor_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    }
    if (!descriptor_.is_open()) {
        fail();
    }
    terminal_ = isatty(descriptor_.number()) == 1;
}

Output::~Output() {
    if (!draft_.empty()) {
        unlink(draft_.c_str());
    }
}

void Output::write(std::string_view text) {
    pending_ += text;
    written_ = written_ || !text.empty();
    if (pending_.size() >= batch_bytes) {
        flush();
    }
}

void Output::write_json(std::string_view json) {
    write(terminal_ ? std::string_view(without_controls(json)) : json);
}

void Output::flush() {
    std::string_view rest = pending_;
    while (!rest.empty() && !reader_left_) {
        const auto written = TEMP_FAILURE_RETRY(::write(descriptor_.number(), rest.data(), rest.size()));
        if (written >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EPIPE) {
            reader_left_ = true;
        } else {
            fail();
        }
    }
    pending_.clear();
}

void Output::finish() {
    flush();
    if (written_ && !draft_.empty() && rename(draft_.c_str(), file_.c_str()) != 0) {
        fail();
    }
}

bool Output::wants_colour() const {
    const char* refusal = std::getenv("NO_COLOR");
    return terminal_ && (refusal == nullptr || *refusal == '\0');
}

bool Output::reader_has_left() {
    pollfd watch{.fd = descriptor_.number(), .events = 0, .revents = 0};
    reader_left_ = reader_left_ || poll(&watch, 1, 0) > 0;
    return reader_left_;
}

void Output::fail() const {
    throw std::runtime_error(file_.string() + ": " + std::strerror(errno));
}

} // namespace signalfire::analysis
