// What is wrong with the traces being read. A torn last line is a notice; any other flaw is damage.
#pragma once

#include "core/trace/lines.hpp"

#include <functional>

namespace signalfire {

/// Where messages go, and whether any was about damage.
class Complaints {
public:
    explicit Complaints(std::function<void(std::string_view)> tell) : tell_(std::move(tell)) {}

    void notice(std::string_view message) const { tell_(message); }
    void damage(std::string_view message);
    bool any_damage() const { return any_damage_; }

private:
    std::function<void(std::string_view)> tell_;
    bool any_damage_ = false;
};

struct Flaw {
    Flaw(const Line& flawed, std::string why);

    std::size_t line;
    std::string cause;
    bool looks_torn;
};

/// One file's flaws, given in order. Each is held until it is known whether its line was the last.
class FileFlaws {
public:
    FileFlaws(std::string file, Complaints& complaints) : file_(std::move(file)), complaints_(&complaints) {}

    void add(Flaw flaw);
    void sound_line(std::size_t line);

    /// Reads the next block. If the file cannot be read on, the block is empty and finish() will say why.
    std::string_view read(const std::function<std::string_view()>& next_block);

    void finish(std::size_t lines, bool cut_short);

private:
    void release();
    std::string place(std::size_t line) const { return file_ + ":" + std::to_string(line) + ": "; }

    std::string file_;
    Complaints* complaints_;
    std::optional<Flaw> held_;
    std::size_t damaged_ = 0;
    bool any_sound_ = false;
    bool too_long_ = false;
    std::optional<std::string> unreadable_;
};

} // namespace signalfire
