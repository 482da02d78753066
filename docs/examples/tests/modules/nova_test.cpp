#include "core/events/combat.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {

TEST_CASE("kills without a wound earn the nova, which hits what is behind the player") {
    Room room({"nova", "bullets", "player", "props", "terrain", "weapons"}, R"(
        ..........
        .d..P.....
        ##########)",
              {.settings = {"nova.kills=2", "nova.shots=8"}});
    Died kill{};
    kill.role = Role::foe;
    room.publish(kill).hit("player").publish(kill);
    CHECK(room.events<Equipped>().back().weapon == "rifle");

    room.publish(kill).hold({Button::fire}).run(1);
    CHECK(room.events<Fired>().size() == 8);
    const auto wound = room.run_until<Damaged>();
    CHECK(wound.kind == "drum");
    CHECK(wound.weapon == "nova");
}

} // namespace signalfire
