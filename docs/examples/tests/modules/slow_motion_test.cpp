#include "core/app/requests.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {

TEST_CASE("a destroyed drum slows the host until the time is up, or until a Reset") {
    Room room({"slow_motion", "props"}, "Pd", {.settings = {"slow_motion.percent=25", "slow_motion.time=0.5"}});
    const Requests& host = hear_requests(room.game().host());
    room.hit("drum", 99).run(29);
    CHECK(host.pace() == 0.25);
    room.run(1);
    CHECK(host.pace() == 1);

    room.send(Reset{}).run(1).hit("drum", 99);
    CHECK(host.pace() == 0.25);
    room.send(Reset{}).run(1);
    CHECK(host.pace() == 1);
}

} // namespace signalfire
