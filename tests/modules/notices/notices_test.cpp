#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/screen_text.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

std::string text_after(Room& room, int seconds) {
    for (int frame = 0; frame < seconds * ticks_per_second; ++frame) {
        room.frame();
    }
    return screen_text(room.draw());
}

TEST_CASE("messages show one at a time, and then go") {
    Room room({"notices"}, "P");
    room.announce(Notified{"first"}).announce(Notified{"second"});
    CHECK(text_after(room, 8) == "\nfirst");
    CHECK(text_after(room, 8) == "\nsecond");
    CHECK(text_after(room, 8).empty());
}

TEST_CASE("a mistake in a saved file stays on the screen until that file is mended") {
    Room room({"notices"}, "P");
    room.announce(Reloaded{"config", "player.toml:3: unknown key"}).announce(Reloaded{"sprites", ""});
    const std::string text = text_after(room, 3);
    CHECK_MENTIONS(text, "player.toml:3: unknown key");
    CHECK(text.find("Reloaded") == std::string::npos);
    CHECK(text_after(room.announce(Reloaded{"config", ""}), 1) == "\nReloaded config");
}

} // namespace
} // namespace signalfire
