// Session: a game as the options ask for it, with its source of input, its trace and its saves.
#pragma once

#include "core/app/options.hpp"
#include "core/app/tracing.hpp"
#include "core/game/monkey.hpp"
#include "core/trace/script.hpp"

#include <chrono>

namespace signalfire {

class Session {
public:
    /// Reads all input, and throws InputError for what is wrong with it. Writes nothing yet.
    Session(const PlayOptions& options, std::shared_ptr<const Atlas> atlas);

    /// Opens the trace. It comes last, so that a refused run never replaces an earlier trace.
    void start();
    void tick();
    void after_frame();
    void finish();

    /// Whether it has run all the ticks that it was to run.
    bool done() const { return last_tick_ && game_.now() >= *last_tick_; }

    Game& game() { return game_; }

private:
    void save();

    PlayOptions options_;
    std::shared_ptr<Profile> profile_;
    Game game_;
    Publisher<Notified> notified_ = game_.host().publisher<Notified>();
    Publisher<TitleRequested> title_requested_ = game_.host().publisher<TitleRequested>();
    bool opens_on_title_;
    std::chrono::steady_clock::time_point next_save_;
    Script script_;
    std::optional<Monkey> monkey_;
    std::optional<std::int64_t> last_tick_;
    std::optional<Tracing> tracing_;
};

} // namespace signalfire
