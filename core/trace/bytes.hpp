// The bytes of a file or of standard input, unpacked if they are gzip or zstd.
#pragma once

#include "core/text/descriptor.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <string>

namespace signalfire {

/// Real traces unpack to 10 or 20 times their size. Past its first 64 MB, a file may not exceed this factor.
inline constexpr std::size_t most_expansion = 500;

/// What to call a file in a message. "-" is standard input.
std::string input_name(const std::filesystem::path& file);

class Unpacker;

class ByteSource {
public:
    /// "-" is standard input. Throws InputError if the file cannot be opened.
    explicit ByteSource(const std::filesystem::path& file);
    ByteSource(ByteSource&&) noexcept;
    ~ByteSource();

    /// Waits for at least one byte, and returns how many came; 0 at the end. A file that has grown since can be
    /// read on. Throws InputError if the file is unreadable or its compression is damaged.
    std::size_t read(std::span<char> into);

    /// True for a regular file that is not compressed.
    bool is_plain_file();

    /// At the end: whether the compressed data stopped in the middle.
    bool cut_short() const { return inside_frame_; }

    const std::string& name() const { return name_; }

private:
    std::size_t read_raw(std::span<char> into);
    bool refill();
    void recognise();
    std::size_t unpack(std::span<char> into);

    std::string name_;
    Descriptor file_;
    std::unique_ptr<Unpacker> unpacker_;
    std::string waiting_; ///< Read from the file; handed on up to `used_`.
    std::size_t used_ = 0;
    std::size_t bytes_in_ = 0;
    std::size_t bytes_out_ = 0;
    bool recognised_ = false;
    bool inside_frame_ = false;
};

} // namespace signalfire
