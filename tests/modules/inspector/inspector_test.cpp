#include "core/events/menu.hpp"
#include "tests/support/room.hpp"
#include "tests/support/screen_text.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

/// The text on the screen, without its spaces and line breaks.
std::string letters_in(Room& room) {
    std::string letters = screen_text(room.draw());
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\n'; });
    return letters;
}

bool shows(Room& room, std::string_view letters) {
    return letters_in(room).find(letters) != std::string::npos;
}

} // namespace

TEST_CASE("F2 shows the latest events with their causes, and times the modules only while it is open") {
    Room room({"bullets", "inspector", "player", "props", "terrain", "weapons"}, "....... .P...d. #######");
    const auto& stopwatches = room.game().host().stopwatches();
    room.hold({Button::fire}).run(30).frame();
    CHECK(letters_in(room).empty());
    CHECK(std::ranges::none_of(stopwatches, [](const Stopwatch* each) { return each->seconds > 0; }));

    room.frame({{"f2", true}}).run(1);
    CHECK(shows(room, "propsDamaged<Hit<Fired<Triggered"));
    CHECK(stopwatches.at(1)->seconds > 0);
    for (int frame = 0; frame < 31; ++frame) {
        room.frame();
    }
    CHECK(shows(room, "us/framecore"));

    room.frame({{"f2", true}});
    CHECK(letters_in(room).empty());
    CHECK(std::ranges::none_of(stopwatches, &Stopwatch::running));
}

TEST_CASE("the inspector's keys do nothing while it is closed, and closing it ends its pause") {
    Room room({"inspector"}, "P");
    room.frame({{"f3", true}, {"f4", true}});
    CHECK(room.events<PauseRequested>().empty());
    room.frame({{"f2", true}}).frame({{"f4", true}});
    CHECK(room.events<PauseRequested>().at(0).on);
    CHECK(room.events<StepRequested>().size() == 1);
    room.frame({{"f2", true}});
    CHECK(!room.events<PauseRequested>().at(1).on);
}

TEST_CASE("the inspector's pause is left to a page that opens, and ends if a game starts from under it") {
    for (const Page page : {Page::pause, Page::none}) {
        Room room({"inspector"}, "P");
        room.frame({{"f2", true}}).frame({{"f3", true}}).announce(MenuShown{page});
        CHECK(room.events<PauseRequested>().back().on == (page == Page::pause));
    }
}

} // namespace signalfire
