// Seat: a Room that is played by hand, a frame at a time, with a home folder and a mixer but no window.
#pragma once

#include "core/app/pacer.hpp"
#include "core/app/requests.hpp"
#include "core/input/held_keys.hpp"
#include "core/save/profile.hpp"
#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"

namespace signalfire {

/// Keeps all of its files directly in `home`.
std::shared_ptr<Profile> profile_in(const std::filesystem::path& home, bool standard_rules = true);

class Seat {
public:
    /// With no profile in `options`, it makes one in a new home.
    Seat(const std::vector<std::string>& modules, Level level, RoomOptions options = {});

    /// As if the game had been started with no level.
    Seat& open_title();

    /// Shows one frame, with the keys and pads as they now are, and runs the ticks that are due.
    Seat& frame();
    Seat& wait(double seconds);
    /// Each key goes down and up within a frame of its own.
    Seat& tap(const std::vector<Name>& in_turn);
    Seat& set(Name key, bool down);

    /// As Room::announce, and then shows a frame.
    template <typename Event>
    Seat& announce(const Event& event) {
        room.announce(event);
        return frame();
    }

    bool paused() const { return requests_->paused; }
    const Requests& requests() const { return *requests_; }

    template <typename Event>
    Heard<Event> last() const {
        const auto all = room.events<Event>();
        return all.at(all.size() - 1);
    }

    HeldKeys keys;
    std::vector<PadReading> pads;
    bool focused = true;
    int frames_per_second = ticks_per_second;
    Box view = screen;
    std::shared_ptr<Mixer> mixer = std::make_shared<Mixer>();

private:
    RoomOptions seated(RoomOptions options);

    Scratch home_;
    Pacer pacer_;
    const Requests* requests_ = nullptr;

public:
    Room room;
};

} // namespace signalfire
