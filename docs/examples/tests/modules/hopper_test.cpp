#include "core/events/combat.hpp"
#include "core/events/sound.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {

TEST_CASE("a hopper leaps at the player, hurts on touch, and can be shot") {
    Room room({"hopper", "bullets", "player", "terrain", "weapons"}, R"(
        .P.......H
        ##########)",
              {.legend = {{'H', {"hopper"}}}});
    room.draw();
    CHECK(room.drawn("hopper").size() == 1);
    CHECK(room.run_until<Damaged>().source_kind == "hopper");
    CHECK(room.events<SoundRequested>().at(0).sound == "hopper_hop");

    room.send(Reset{}).hold({Button::fire});
    CHECK(room.run_until<Died>().kind == "hopper");
}

} // namespace signalfire
