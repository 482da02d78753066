// Room: a few modules in a level that is drawn in ASCII, with no window.
//
//     Room room({"player", "terrain"}, R"(
//         .P....^..
//         #########)");
//     room.hold({Button::right}).run(60);
//     CHECK(room.events<Damaged>().size() == 1);
//
// Terrain: . empty, # solid, = platform, ^ spikes, % dirt. Things stand on the bottom of their cell; see legend().
#pragma once

#include "core/game/game.hpp"

namespace signalfire {

/// An event, with its envelope and the tick in which it was delivered.
template <typename Event>
struct Heard : Event {
    int tick;
    Seq seq;
    Seq cause;
};

struct Delivered {
    int tick;
    Letter letter;
};

/// Loaded once for all tests.
std::shared_ptr<const Atlas> shared_atlas();

struct RoomOptions {
    std::vector<std::string> settings{};    ///< As for --set.
    std::map<char, Placement> legend{};     ///< More letters. An area and a path count from the feet.
    std::vector<ModuleEntry> own_modules{}; ///< Modules that are not registered.
    Config own_config{};                    ///< Their settings.
    std::uint32_t seed = 1;
    std::shared_ptr<Profile> profile{}; ///< With one, the room is played by hand: keys, menus and saves work.
};

Level level_from_drawing(std::string_view drawing, const std::map<char, Placement>& more_letters = {});

class Room {
public:
    /// The first tick, with its Reset, has run when this returns. No names means every registered module.
    Room(const std::vector<std::string>& modules, std::string_view drawing, const RoomOptions& options = {});
    Room(const std::vector<std::string>& modules, Level level, const RoomOptions& options = {});

    Room& run(int ticks);
    /// Holds just these buttons from the next tick on.
    Room& hold(Buttons buttons) { return send(Input{buttons}); }

    template <typename Command>
    Room& send(const Command& contents) {
        game_.send(contents);
        return *this;
    }

    /// Publishes a fact as a gameplay module would in the next Strike, and runs that tick.
    template <typename... Events>
    Room& publish(const Events&... events) {
        in_next_strike_ = [&] { (probe_->publisher<Events>()(events), ...); };
        return run(1);
    }

    /// Publishes a presentation event as the menus would, and delivers it. It runs no tick.
    template <typename Event>
    Room& announce(const Event& event) {
        game_.host().publisher<Event>()(event);
        game_.simulation().bus().drain_presentation();
        return *this;
    }

    /// Hits the first body of a kind, and runs that tick.
    Room& hit(Name kind, int amount = 1);

    /// Runs until one more Event is delivered. Throws if that takes more than `limit` ticks.
    template <typename Event>
    Heard<Event> run_until(int limit = 60 * ticks_per_second) {
        return heard<Event>(run_until(event_type<Event>(), limit));
    }

    template <typename Event>
    std::vector<Heard<Event>> events() const {
        std::vector<Heard<Event>> found;
        for (const Delivered& delivered : log_) {
            if (delivered.letter.as<Event>() != nullptr) {
                found.push_back(heard<Event>(delivered));
            }
        }
        return found;
    }

    const std::vector<Delivered>& log() const { return log_; }
    /// Throws if no event has that number.
    const Letter& numbered(Seq seq) const;
    /// The number of the next tick.
    int now() const { return static_cast<int>(game_.now()); }

    /// The bodies of the last tick.
    const std::vector<Body>& bodies() const { return bodies_; }
    std::vector<Body> bodies(Name kind) const;
    /// Throws if there is none.
    Body body(Name kind) const;
    Body player() const { return body("player"); }
    const TileGrid& tiles() const { return tiles_; }

    /// One displayed frame, in which these keys change. It runs no tick.
    Room& frame(const std::vector<KeyChange>& keys = {});
    const Canvas& draw(Blend blend = {});
    /// The quads of the last draw() that show a frame of a sprite, or of its outline.
    std::vector<Quad> drawn(std::string_view sprite, bool outline = false) const;

    Game& game() { return game_; }

private:
    template <typename Event>
    static Heard<Event> heard(const Delivered& delivered) {
        return {*delivered.letter.as<Event>(), delivered.tick, delivered.letter.seq, delivered.letter.cause};
    }

    const Delivered& run_until(const EventType& type, int limit);
    GameSetup setup(const std::vector<std::string>& modules, const RoomOptions& options);
    void wire_probe(Module& probe);

    Module* probe_ = nullptr;
    std::function<void()> in_next_strike_;
    std::vector<Delivered> log_;
    std::vector<Body> bodies_;
    TileGrid tiles_;
    Canvas canvas_;
    Mixer mixer_;
    Game game_;
};

} // namespace signalfire
