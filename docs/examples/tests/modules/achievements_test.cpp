#include "core/events/mission.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {

TEST_CASE("achievements honours the first clean win, but no wounded, shielded or later one") {
    Room room({"achievements", "player", "terrain"}, "P #");
    const auto win_is_honoured = [&] {
        const bool shown = !room.publish(MissionComplete{}).draw().quads(Layer::overlay).empty();
        room.send(ShieldSet{false}).send(Reset{}).run(1);
        return shown;
    };
    room.hit("player");
    CHECK(!win_is_honoured());
    room.send(ShieldSet{}).run(1);
    CHECK(!win_is_honoured());
    CHECK(win_is_honoured());
    CHECK(!win_is_honoured());
}

} // namespace signalfire
