// What the host announces, and what may be asked of it.
#pragma once

#include "core/events/reset.hpp"

namespace signalfire {

/// The first line of a trace.
struct TraceStarted {
    static constexpr auto event_class = EventClass::presentation;
    int format = 1;
    std::string version{};
    std::string started{};
    Json modules{};
    Json config{};
    Json events{};
};
BOOST_DESCRIBE_STRUCT(TraceStarted, (), (format, version, started, modules, config, events))

/// A level is ready for a Reset to name.
struct LevelLoaded {
    static constexpr auto event_class = EventClass::command;
    LevelRef level{};
    Json map{}; ///< All that gameplay needs of it.
};
BOOST_DESCRIBE_STRUCT(LevelLoaded, (), (level, map))

/// Every module's tuning is now this.
struct ConfigChanged {
    static constexpr auto event_class = EventClass::command;
    Json config{};
};
BOOST_DESCRIBE_STRUCT(ConfigChanged, (), (config))

/// Files were saved while the game ran, and the host has read them again.
struct Reloaded {
    static constexpr auto event_class = EventClass::presentation;
    std::string subject{}; ///< `config`, `sprites`, `sounds` or a level's name.
    std::string mistake{}; ///< If there is one, the last good version stays.
};
BOOST_DESCRIBE_STRUCT(Reloaded, (), (subject, mistake))

enum class Outcome { complete, game_over, restarted, quit };
BOOST_DESCRIBE_ENUM(Outcome, complete, game_over, restarted, quit)

/// A run is over: the next Reset is about to come, or the game is closing.
struct RunEnded {
    static constexpr auto event_class = EventClass::presentation;
    Outcome outcome = Outcome::quit;
    bool assisted = false;
    Ticks run_tick{}; ///< Ticks since the Reset, less those rewound.
};
BOOST_DESCRIBE_STRUCT(RunEnded, (), (outcome, assisted, run_tick))

/// A hash of the gameplay events since the Checksum before, by which a trace without them still verifies.
struct Checksum {
    static constexpr auto event_class = EventClass::presentation;
    std::string hash{};
};
BOOST_DESCRIBE_STRUCT(Checksum, (), (hash))

/// Asks the host to stop ticking, or to go on. Frames and drawing continue.
struct PauseRequested {
    static constexpr auto event_class = EventClass::presentation;
    bool on = true;
};
BOOST_DESCRIBE_STRUCT(PauseRequested, (), (on))

/// Asks a paused host to run one tick.
struct StepRequested {
    static constexpr auto event_class = EventClass::presentation;
};
BOOST_DESCRIBE_STRUCT(StepRequested, (), ())

/// Asks the host to tick slower or faster. The requests for different reasons multiply.
struct PaceRequested {
    static constexpr auto event_class = EventClass::presentation;
    static constexpr Name assist = "assist"; ///< A run that is slowed for this reason counts as assisted.
    int percent = 100;
    Name reason{};
};
BOOST_DESCRIBE_STRUCT(PaceRequested, (), (percent, reason))

/// Asks the host to fill the screen, or to go back to a window.
struct FullscreenRequested {
    static constexpr auto event_class = EventClass::presentation;
    bool on = true;
};
BOOST_DESCRIBE_STRUCT(FullscreenRequested, (), (on))

/// The game was started by hand with no level. If anybody hears this, the first run is a demo and not a game.
struct TitleRequested {
    static constexpr auto event_class = EventClass::presentation;
};
BOOST_DESCRIBE_STRUCT(TitleRequested, (), ())

/// Something that the player should read on the screen, such as trouble with a save.
struct Notified {
    static constexpr auto event_class = EventClass::presentation;
    std::string message{};
};
BOOST_DESCRIBE_STRUCT(Notified, (), (message))

/// Asks the host to close the game.
struct QuitRequested {
    static constexpr auto event_class = EventClass::presentation;
};
BOOST_DESCRIBE_STRUCT(QuitRequested, (), ())

} // namespace signalfire
