#include "core/trace/bytes.hpp"

#include "core/text/error.hpp"
#include "core/text/files.hpp"

#define ZLIB_CONST
#include <fcntl.h>
#include <sys/stat.h>
#include <zlib.h>
#include <zstd.h>

#include <cstring>

namespace signalfire {

class Unpacker {
public:
    struct Step {
        std::size_t read = 0;
        std::size_t written = 0;
        bool frame_ended = false;
        const char* damage = nullptr;
    };

    Unpacker() = default;
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;
    virtual ~Unpacker() = default;
    virtual Step step(std::string_view from, std::span<char> into) = 0;
};

namespace {

constexpr std::string_view gzip_mark = "\x1f\x8b";
constexpr std::string_view zstd_mark = "\x28\xb5\x2f\xfd";
constexpr std::string_view parallel_zstd_mark = "\x50\x2a\x4d\x18";

class Gzip final : public Unpacker {
public:
    Gzip() {
        constexpr int expect_gzip_header = 16;
        inflateInit2(&stream_, MAX_WBITS + expect_gzip_header);
    }
    ~Gzip() override { inflateEnd(&stream_); }

    Step step(std::string_view from, std::span<char> into) override {
        stream_.next_in = reinterpret_cast<const Bytef*>(from.data());
        stream_.avail_in = static_cast<uInt>(from.size());
        stream_.next_out = reinterpret_cast<Bytef*>(into.data());
        stream_.avail_out = static_cast<uInt>(into.size());
        const int result = inflate(&stream_, Z_NO_FLUSH);
        Step done{from.size() - stream_.avail_in, into.size() - stream_.avail_out, result == Z_STREAM_END};
        if (done.frame_ended) {
            inflateReset(&stream_);
        } else if (result != Z_OK && result != Z_BUF_ERROR) {
            done.damage = zError(result);
        }
        return done;
    }

private:
    z_stream stream_{};
};

class Zstd final : public Unpacker {
public:
    ~Zstd() override { ZSTD_freeDCtx(context_); }

    Step step(std::string_view from, std::span<char> into) override {
        ZSTD_inBuffer in{from.data(), from.size(), 0};
        ZSTD_outBuffer out{into.data(), into.size(), 0};
        const std::size_t result = ZSTD_decompressStream(context_, &out, &in);
        return {in.pos, out.pos, result == 0, ZSTD_isError(result) != 0 ? ZSTD_getErrorName(result) : nullptr};
    }

private:
    ZSTD_DCtx* context_ = ZSTD_createDCtx();
};

} // namespace

std::string input_name(const std::filesystem::path& file) {
    return file == "-" ? "standard input" : file.string();
}

ByteSource::ByteSource(const std::filesystem::path& file)
    : name_(input_name(file)), file_(file == "-" ? dup(STDIN_FILENO) : open(file.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (!file_.is_open()) {
        throw InputError(name_, std::strerror(errno));
    }
}

ByteSource::ByteSource(ByteSource&&) noexcept = default;
ByteSource::~ByteSource() = default;

std::size_t ByteSource::read(std::span<char> into) {
    recognise();
    if (unpacker_) {
        return unpack(into);
    }
    const std::size_t copied = waiting_.copy(into.data(), into.size(), used_);
    used_ += copied;
    return copied > 0 ? copied : read_raw(into);
}

bool ByteSource::is_plain_file() {
    recognise();
    struct stat status{};
    return !unpacker_ && fstat(file_.number(), &status) == 0 && S_ISREG(status.st_mode);
}

std::size_t ByteSource::read_raw(std::span<char> into) {
    const auto count = TEMP_FAILURE_RETRY(::read(file_.number(), into.data(), into.size()));
    if (count < 0) {
        throw InputError(name_, std::strerror(errno));
    }
    bytes_in_ += static_cast<std::size_t>(count);
    return static_cast<std::size_t>(count);
}

bool ByteSource::refill() {
    constexpr std::size_t helping = 64 << 10;
    waiting_.erase(0, std::exchange(used_, 0));
    const std::size_t kept = waiting_.size();
    waiting_.resize(kept + helping);
    waiting_.resize(kept + read_raw(std::span(waiting_).subspan(kept)));
    return waiting_.size() > kept;
}

/// Goes by the first bytes and not by the name, because a pipe has none.
void ByteSource::recognise() {
    if (std::exchange(recognised_, true)) {
        return;
    }
    while (waiting_.size() < zstd_mark.size() && refill()) {
    }
    if (waiting_.starts_with(gzip_mark)) {
        unpacker_ = std::make_unique<Gzip>();
    } else if (waiting_.starts_with(zstd_mark) || waiting_.starts_with(parallel_zstd_mark)) {
        unpacker_ = std::make_unique<Zstd>();
    } else if (waiting_.starts_with("\xff\xfe") || waiting_.starts_with("\xfe\xff")) {
        throw InputError(name_, "this is UTF-16 text; save it as UTF-8");
    }
}

std::size_t ByteSource::unpack(std::span<char> into) {
    constexpr std::size_t always_allowed = 64 * megabyte;
    while (true) {
        const auto step = unpacker_->step(std::string_view(waiting_).substr(used_), into);
        if (step.damage != nullptr) {
            throw InputError(name_, std::string("the compressed data is damaged: ") + step.damage);
        }
        used_ += step.read;
        bytes_out_ += step.written;
        if (step.read + step.written > 0) {
            inside_frame_ = !step.frame_ended;
        }
        if (bytes_out_ > always_allowed + most_expansion * bytes_in_) {
            throw InputError(name_, "unpacks to more than " + std::to_string(most_expansion) + " times its size");
        }
        if (step.written > 0 || (used_ == waiting_.size() && !refill())) {
            return step.written;
        }
    }
}

} // namespace signalfire
