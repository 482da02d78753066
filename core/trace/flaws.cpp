#include "core/trace/flaws.hpp"

#include "core/text/error.hpp"

namespace signalfire {
namespace {

constexpr std::size_t most_told = 100;

} // namespace

void Complaints::damage(std::string_view message) {
    any_damage_ = true;
    tell_(message);
}

// An editor that saves a torn file adds a newline.
Flaw::Flaw(const Line& flawed, std::string why)
    : line(flawed.number), cause(std::move(why)),
      looks_torn(cause.starts_with("not JSON") &&
                 (flawed.unterminated || (flawed.text.starts_with('{') && !flawed.text.ends_with('}')))) {}

void FileFlaws::add(Flaw flaw) {
    release();
    held_ = std::move(flaw);
}

void FileFlaws::sound_line(std::size_t line) {
    any_sound_ = true;
    if (held_ && held_->line < line) {
        release();
    }
}

std::string_view FileFlaws::read(const std::function<std::string_view()>& next_block) {
    try {
        return too_long_ || unreadable_ ? std::string_view() : next_block();
    } catch (const LineTooLong&) {
        too_long_ = true;
    } catch (const InputError& error) {
        unreadable_ = error.what();
    }
    return {};
}

void FileFlaws::finish(std::size_t lines, bool cut_short) {
    const bool reached_end = !too_long_ && !unreadable_;
    if (reached_end && held_ && held_->looks_torn) {
        complaints_->notice(place(held_->line) + "the last line is torn, and is left out");
        held_.reset();
    } else if (reached_end && cut_short) {
        complaints_->notice(file_ + ": the compressed data stops early; what it holds has been read");
    }
    release();
    if (damaged_ > most_told) {
        complaints_->damage(file_ + ": and " + std::to_string(damaged_ - most_told) + " more damaged lines");
    }
    if (!reached_end) {
        complaints_->damage(unreadable_.value_or(place(lines + 1) + LineTooLong().what()));
    } else if (!any_sound_) {
        complaints_->damage(file_ + ": not a trace: no line is an event (a trace has one JSON object a line)");
    }
}

void FileFlaws::release() {
    if (held_ && ++damaged_ <= most_told) {
        complaints_->damage(place(held_->line) + held_->cause);
    }
    held_.reset();
}

} // namespace signalfire
