// Playthrough: seeded random play, written down module by module, so that two can be compared and a module blamed.
#pragma once

#include "core/game/game.hpp"
#include "core/trace/line_writer.hpp"

namespace signalfire::conformance {

/// A gameplay event, a body, a view or a batch of quads, and the module that it came from.
struct Deed {
    int tick;
    Name module;
    std::string_view verb;
    std::string detail;

    friend bool operator==(const Deed&, const Deed&) = default;
};
using Transcript = std::vector<Deed>;

/// Empty if the two are the same. Otherwise "module 'NAME' ...", for the first deed that only one of them has.
std::string first_difference(const Transcript& expected, const Transcript& actual);

struct Script {
    std::uint32_t seed = 1;
    int ticks = 0;
    int draw_every = 0;    ///< 0 for never.
    bool restless = false; ///< With more frames drawn in between, which are not written down.
};

/// Besides the given modules it has `fate`, which strikes at random so that little play goes far: toward a game over in
/// a run whose seed is odd, and toward a win in one whose seed is even. The commands that modules publish are dropped.
class Playthrough {
public:
    explicit Playthrough(GameSetup setup);

    /// Lets go of the buttons, and sends a Reset.
    Playthrough& start(const Level& level, std::uint32_t seed = 1);
    Transcript play(const Script& script);

    Game& game() { return game_; }

private:
    GameSetup watched(GameSetup setup);
    void note_drawing(Module& m);
    void note_bodies(const World& world);
    void note(Name module, std::string_view verb, std::string detail);
    void draw(Blend blend, bool noted);

    Transcript transcript_;
    int tick_ = 0;
    bool noting_ = true;
    std::string loaded_;
    Point corner_;
    std::array<std::size_t, layer_count> quads_noted_{};
    LineWriter writer_;
    Mixer mixer_;
    Canvas canvas_;
    Game game_;
};

} // namespace signalfire::conformance
