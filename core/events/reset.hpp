// Reset, the one event that starts and restarts the game.
#pragma once

#include "core/bus/event.hpp"
#include "core/level/level.hpp"

namespace signalfire {

/// A level by name. By the time that a module hears it, core has attached the level itself.
struct LevelRef {
    std::string name{};
    std::shared_ptr<const Level> loaded{};

    const Level& operator*() const { return *loaded; }
    const Level* operator->() const { return loaded.get(); }
};

template <>
struct Field<LevelRef> {
    static constexpr auto type = FieldType::string;
    static void write(FieldWriter& out, const LevelRef& level) { out.string(level.name); }
    static LevelRef read(FieldReader& in) { return {std::string(in.string())}; }
};

/// Who is playing.
enum class Mode { play, demo, script, monkey, solver };
BOOST_DESCRIBE_ENUM(Mode, play, demo, script, monkey, solver)

/// Every module starts afresh. Core fills in an empty level, seed, difficulty or mode from the Reset before.
struct Reset {
    static constexpr auto event_class = EventClass::command;
    LevelRef level{};
    std::optional<std::uint32_t> seed{};
    Name reason = "restart";
    Name difficulty{};
    std::optional<Mode> mode{};
    std::uint16_t lives = 0; ///< Carried over from the stage before; 0 for a full set.
    std::int64_t score = 0;  ///< Carried over from the stage before.
};
BOOST_DESCRIBE_STRUCT(Reset, (), (level, seed, reason, difficulty, mode, lives, score))

} // namespace signalfire
