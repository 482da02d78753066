#include "core/app/setup.hpp"
#include "core/events/menu.hpp"
#include "core/events/mission.hpp"
#include "core/level/catalog.hpp"
#include "core/replay/recording.hpp"
#include "tests/support/screen_text.hpp"
#include "tests/support/seat.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

/// Chooses the menu's first item, and holds the buttons of the stage's solution from the Reset that follows.
void play_solution(Room& room, const std::string& stage) {
    Recording solution(solution_file(stage), room.game().simulation().vocabulary(), [](std::string_view) {});
    room.frame({{"enter", true}, {"enter", false}});
    const int start = room.now();
    while (const auto recorded = solution.next()) {
        room.run(start + static_cast<int>(recorded->tick) - room.now());
        for (const Letter& letter : recorded->commands) {
            if (const auto* input = letter.as<Input>()) {
                room.send(*input);
            }
        }
    }
}

TEST_CASE("the whole campaign is played with every module, from the title through each boss to the ending") {
    Seat seat({}, load_level("outpost"));
    seat.open_title().tap({"enter"});
    std::int64_t score = 0;
    for (const std::string stage : {"outpost", "refinery", "mine"}) {
        play_solution(seat.room, stage);
        REQUIRE(seat.last<Reset>().level.name == stage);
        CHECK(seat.last<Reset>().score == score);
        REQUIRE(seat.wait(4).last<MenuShown>().page == Page::results);
        CHECK(seat.last<MissionComplete>().score > std::exchange(score, seat.last<MissionComplete>().score));
        CHECK_MENTIONS(screen_text(seat.room.draw()), std::to_string(score));
    }
    CHECK(seat.tap({"enter"}).last<MenuShown>().page == Page::ending);
}

} // namespace
} // namespace signalfire
