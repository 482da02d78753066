#include "modules/starter/events.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {

TEST_CASE("starter announces the jump that reaches the goal") {
    Room room({"starter", "player", "terrain"}, ".P. ###", {.settings = {"starter.goal=2"}});
    room.hold({Button::jump}).run(60).hold({}).run(1);
    CHECK(room.events<StarterReached>().empty());
    CHECK(room.hold({Button::jump}).run_until<StarterReached>().jumps == 2);
}

} // namespace signalfire
