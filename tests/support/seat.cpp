#include "tests/support/seat.hpp"

#include <cmath>

namespace signalfire {

std::shared_ptr<Profile> profile_in(const std::filesystem::path& home, bool standard_rules) {
    return std::make_shared<Profile>(standard_rules, [home](UserFolder) { return home; });
}

Seat::Seat(const std::vector<std::string>& modules, Level level, RoomOptions options)
    : room(modules, std::move(level), seated(std::move(options))) {}

RoomOptions Seat::seated(RoomOptions options) {
    options.profile = options.profile ? options.profile : profile_in(home_.folder());
    options.own_modules.push_back(
        {"seat", ModuleKind::presentation, [this](Module& m) { requests_ = &hear_requests(m); }});
    return options;
}

Seat& Seat::open_title() {
    room.game().host().publisher<TitleRequested>()({});
    room.send(Reset{.level = {"outpost"}, .reason = "start", .mode = Mode::demo}).run(1);
    return *this;
}

Seat& Seat::frame() {
    const double seconds = 1.0 / frames_per_second;
    keys.set_pads(pads);
    room.game().simulation().frame({.mixer = *mixer,
                                    .view = view,
                                    .keys = keys.changes(),
                                    .seconds = static_cast<float>(seconds),
                                    .focused = focused,
                                    .paused = paused(),
                                    .pads = static_cast<int>(pads.size())});
    keys.next_frame();
    for (int due = paused() ? 0 : pacer_.ticks_due(seconds, requests_->pace()); due > 0 && !paused(); --due) {
        room.run(1);
    }
    return *this;
}

Seat& Seat::wait(double seconds) {
    for (auto frames = std::lround(seconds * frames_per_second); frames > 0; --frames) {
        frame();
    }
    return *this;
}

Seat& Seat::tap(const std::vector<Name>& in_turn) {
    for (const Name& key : in_turn) {
        set(key, true).set(key, false).frame();
    }
    return *this;
}

Seat& Seat::set(Name key, bool down) {
    keys.set(key, down);
    return *this;
}

} // namespace signalfire
