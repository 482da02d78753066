#include "core/events/combat.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {

TEST_CASE("an amulet lets the player stand in spikes until it wears off") {
    Room room({"amulet", "player", "terrain"}, R"(
        .P.A.^^#
        ########)",
              {.settings = {"amulet.safe_time=4"}, .legend = {{'A', {"amulet"}}}});
    const int taken = room.hold({Button::right}).run_until<Protected>().tick;
    CHECK(room.run_until<Damaged>().tick == taken + 4 * ticks_per_second);
    CHECK(room.bodies("amulet").empty());
}

} // namespace signalfire
