#include "core/events/combat.hpp"
#include "core/events/mission.hpp"
#include "modules/combo/events.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {

TEST_CASE("kills within the window earn a growing bonus, and a pause ends the combo") {
    Room room({"combo", "mission"}, "P", {.settings = {"combo.window=1", "combo.bonus=50"}});
    Died kill{};
    kill.role = Role::foe;
    room.publish(kill).run(30).publish(kill).run(30).publish(kill);
    CHECK(room.events<ComboGrew>().back().kills == 3);
    CHECK(room.events<ScoreChanged>().back().score == 50 + 100);
    CHECK(!room.draw().quads(Layer::hud).empty());

    room.run(60).publish(kill);
    CHECK(room.events<ComboGrew>().size() == 2);
    CHECK(room.draw().quads(Layer::hud).empty());
}

} // namespace signalfire
