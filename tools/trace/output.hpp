// Where a command's result goes: standard output, or a file that appears only once it is whole.
#pragma once

#include "core/text/descriptor.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace signalfire::analysis {

class Output {
public:
    /// "-" is standard output. This and the other members throw if the file cannot be written.
    explicit Output(const std::filesystem::path& file);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    void write(std::string_view text);

    /// On a terminal, spells out the control characters that JSON lets stand.
    void write_json(std::string_view json);

    void flush();

    /// Without this, or if nothing was written, a file is left as it was.
    void finish();

    /// True on a terminal, unless NO_COLOR is set.
    bool wants_colour() const;

    /// Whether the pipe has closed. From then on, what is written is dropped.
    bool reader_has_left();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    std::filesystem::path draft_;
    Descriptor descriptor_;
    std::string pending_;
    bool written_ = false;
    bool terminal_ = false;
    bool reader_left_ = false;
};

} // namespace signalfire::analysis
