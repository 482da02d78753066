#include "core/app/setup.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/menu.hpp"
#include "core/events/mission.hpp"
#include "core/events/results.hpp"
#include "core/events/settings.hpp"
#include "tests/support/seat.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

/// The menus, over levels in which the tests say what happens.
struct Arcade : Seat {
    explicit Arcade(const Scratch& home, bool standard_rules = true)
        : Arcade(profile_in(home.folder(), standard_rules), level_from_drawing("P")) {
        open_title();
    }
    Arcade(const std::shared_ptr<Profile>& files, Level level)
        : Seat({"controls", "menu", "notices", "tally"}, std::move(level), {.seed = 77, .profile = files}),
          profile(files) {}

    Page page() const { return last<MenuShown>().page; }

    /// Plays for some seconds, wins, and waits for the results.
    Arcade& win(std::int64_t score, int seconds = 1, int lives = 2) {
        wait(seconds).room.publish(LifeChanged{{}, 1, 1, lives}, MissionComplete{score});
        wait(3.5);
        return *this;
    }

    /// What is saved under a path such as "records.normal.stages.outpost.score", or -1.
    std::int64_t saved(const Scratch& home, const std::string& path) const {
        profile->save();
        const std::function<std::int64_t(const SavedValue&)> find = [&](const SavedValue& value) {
            std::int64_t found = value.path == "saved." + path ? value.whole : -1;
            for (const SavedValue& part : value.parts) {
                found = std::max(found, find(part));
            }
            return found;
        };
        const auto file = home / "progress.json";
        return exists(file) ? find(SavedValue::parse(read_file(file, largest_save))) : -1;
    }

    std::vector<Quad> picture() {
        const auto quads = room.draw().quads(Layer::menu);
        return {quads.begin(), quads.end()};
    }

    std::shared_ptr<Profile> profile;
};

TEST_CASE("the campaign goes by Resets from the title through each stage to the ending, carrying lives and score") {
    const Scratch home;
    Arcade seat(home);
    seat.room.draw();
    CHECK(seat.room.drawn("logo").size() == 1);
    seat.tap({"enter", "down", "enter"});
    CHECK(seat.page() == Page::none);
    CHECK(seat.last<Reset>().level.name == "outpost");
    CHECK(seat.last<Reset>().difficulty == "hard");
    CHECK(seat.last<Reset>().mode == Mode::play);
    CHECK(seat.last<Reset>().seed == 77);

    for (std::int64_t score = 0; const char* next : {"refinery", "mine"}) {
        CHECK(seat.win(score += 500).page() == Page::results);
        CHECK(seat.paused());
        const auto reset = seat.tap({"z"}).last<Reset>();
        CHECK(reset.level.name == next);
        CHECK(reset.score == score);
        CHECK(reset.lives == 2);
        CHECK(reset.difficulty == "hard");
    }
    seat.win(1700).tap({"enter"});
    CHECK(seat.page() == Page::ending);
    CHECK(seat.saved(home, "records.hard.stages.mine.score") == 700);
    seat.wait(1).tap({"enter"});
    CHECK(seat.page() == Page::title);
    CHECK(seat.last<Reset>().mode == Mode::demo);
    CHECK_FALSE(seat.paused());
}

TEST_CASE("a jump that is still being hammered does not skip the results") {
    const Scratch home;
    Arcade seat(home);
    seat.tap({"enter", "enter"}).room.publish(MissionComplete{});
    while (seat.page() != Page::results) {
        seat.tap({"z"});
    }
    seat.tap({"z", "z", "escape"});
    CHECK(seat.page() == Page::results);
}

TEST_CASE("a stage is locked until the one before is cleared, and Continue then leads to it on the next start") {
    const Scratch home;
    Arcade seat(home);
    seat.tap({"down", "enter", "right", "enter"}).room.draw();
    CHECK(seat.last<MenuResponded>().response == Response::refused);
    CHECK(seat.room.drawn("icon_lock").size() == 2);
    seat.tap({"left", "enter"});
    seat.win(100).profile->save();

    Arcade next(home);
    next.tap({"down", "down", "enter"}).room.draw();
    CHECK(next.room.drawn("icon_lock").size() == 1);
    CHECK(next.tap({"escape", "up", "up", "enter"}).last<Reset>().level.name == "refinery");
}

TEST_CASE("the best score and the best time are each kept") {
    const Scratch home;
    Arcade seat(home);
    seat.tap({"enter", "enter"});
    seat.win(900, 3).tap({"down", "enter"});
    seat.win(100, 1);
    CHECK(seat.saved(home, "records.normal.stages.outpost.score") == 900);
    CHECK(seat.saved(home, "records.normal.stages.outpost.ticks") == seat.last<Tallied>().run_tick.count);
}

TEST_CASE("a stage that costs points is saved with a score of 0, which loads again") {
    const Scratch home;
    Arcade seat(home);
    seat.tap({"enter", "enter"});
    CHECK(seat.win(-50).saved(home, "records.normal.stages.outpost.score") == 0);
    CHECK(Arcade(home).profile->take_troubles().empty());
}

TEST_CASE("a run that is assisted at any moment, or has other rules, opens the next stage but sets no records") {
    const Scratch home;
    const std::vector<Name> to_shield{"escape", "down", "down", "enter", "down", "down", "down", "down", "down"};
    for (const std::string_view aid : {"shield", "speed", "rewind", "rules"}) {
        CAPTURE(aid);
        std::filesystem::remove(home / "progress.json");
        Arcade seat(home, aid != "rules");
        seat.tap({"enter", "enter"}).wait(0.5);
        for (const Name& change : {Name("left"), Name("right")}) {
            if (aid == "rewind") {
                seat.set("r", change == "left");
            } else if (aid != "rules") {
                seat.tap(to_shield).tap({aid == "speed" ? Name("down") : Name("q"), change, "p"});
            }
            seat.wait(0.1);
        }
        seat.win(100).room.send(Reset{}).run(1);
        CHECK(seat.last<RunEnded>().assisted == (aid != "rules"));
        CHECK(seat.saved(home, "records.normal.stages.outpost.score") == -1);
        CHECK_MENTIONS(read_file(home / "progress.json", largest_save), "\"outpost\"");
    }
}

TEST_CASE("a run that is stepped a tick at a time sets no records") {
    const Scratch home;
    Arcade seat(home);
    seat.tap({"enter", "enter"}).wait(0.5).announce(StepRequested{});
    CHECK(seat.win(100).saved(home, "records.normal.stages.outpost.score") == -1);
    CHECK(seat.room.send(Reset{}).run_until<RunEnded>().assisted);
}

TEST_CASE("clearing a map of one's own saves nothing, even if it has a stage's name") {
    for (const char* name : {"cave", "outpost"}) {
        const Scratch home;
        Level level = level_from_drawing("P");
        level.name = name;
        Arcade seat(profile_in(home.folder(), false), level);
        CHECK(seat.win(100).page() == Page::results);
        seat.profile->save();
        CHECK_FALSE(exists(home / "progress.json"));
    }
    const Scratch home;
    Arcade(profile_in(home.folder(), false), load_level("outpost")).win(100).profile->save();
    CHECK_MENTIONS(read_file(home / "progress.json", largest_save), "\"outpost\"");
}

TEST_CASE("the endless table keeps the best eight, best first") {
    const Scratch home;
    Arcade seat(home);
    CHECK(seat.tap({"down", "down", "enter", "enter"}).last<Reset>().level.name == "arena");
    for (const int score : {30, 90, 10, 50, 100, 20, 70, 0, 40, 80, 60}) {
        seat.room.send(Reset{}).publish(GameOver{score});
    }
    for (int place = 0; place < 9; ++place) {
        const std::string path = "records.normal.endless[" + std::to_string(place) + "].score";
        CHECK(seat.saved(home, path) == (place < 8 ? 100 - 10 * place : -1));
    }
    seat.tap({"escape", "enter"}).room.draw();
    CHECK(seat.page() == Page::scores);
    CHECK(seat.room.drawn("icon_star").size() == 1);
}

TEST_CASE("the game pauses on Esc, Start, losing the focus or losing a pad, and the picture then stands still") {
    const Scratch home;
    Arcade seat(profile_in(home.folder()), level_from_drawing("P"));
    seat.pads = {{}};
    CHECK_FALSE(seat.frame().paused());
    SUBCASE("Esc") {
        seat.set("escape", true);
    }
    SUBCASE("Start") {
        seat.pads[0].buttons.set(7);
    }
    SUBCASE("focus") {
        seat.focused = false;
    }
    SUBCASE("pad") {
        seat.pads.clear();
    }
    const int now = seat.room.now();
    seat.wait(0.5);
    const auto picture = seat.picture();
    seat.focused = true;
    CHECK(seat.wait(1).room.now() == now);
    CHECK(seat.picture() == picture);
    CHECK_FALSE(seat.tap({"enter"}).paused());
    CHECK(seat.picture().empty());
}

TEST_CASE("a pad alone works the menus") {
    const Scratch home;
    Arcade seat(home);
    const auto push = [&](const PadReading& reading) {
        seat.pads = {reading};
        seat.frame().pads = {{}};
        seat.frame();
        return seat.page();
    };
    push({.stick = {0, 100}});
    CHECK(push({.buttons = 0b01}) == Page::stages);
    CHECK(push({.buttons = 0b10}) == Page::title);
    push({.cross = {0, -100}});
    CHECK(push({.buttons = 0b01}) == Page::difficulty);
    CHECK(push({.buttons = 0b1000'0000}) == Page::none);
}

TEST_CASE("each option takes effect, stays within its range, and is there at the next start") {
    const Scratch home;
    Arcade seat(home);
    seat.tap({"up", "up", "enter", "right", "right", "right", "down", "left", "down", "enter", "down", "left"});
    seat.tap({"down", "enter", "down", "enter", "down"}).set("left", true).wait(2).set("left", false);
    seat.tap({"down", "enter"});
    CHECK(seat.requests().pace() == 1);
    seat.profile->save();

    Arcade next(profile_in(home.folder()), level_from_drawing("P"));
    const SettingsChanged settings = next.frame().last<SettingsChanged>();
    CHECK(settings.sound_percent == 100);
    CHECK(settings.music_percent == 50);
    CHECK(settings.shake_percent == 90);
    CHECK(settings.reduced_flashing);
    CHECK_FALSE(settings.rewind);
    CHECK(next.requests().pace() == 0.5);
    CHECK(next.wait(0.1).last<ShieldSet>().on);
    CHECK(next.requests().fullscreen);
    CHECK_FALSE(next.tap({"f11"}).requests().fullscreen);
}

TEST_CASE("a next stage that does not load is a notice, and the game goes on") {
    const Scratch home;
    Level level = level_from_drawing("P");
    level.properties["next"] = "refnery";
    Arcade seat(profile_in(home.folder()), level);
    seat.win(5);
    seat.wait(1);
    const std::size_t without_notice = seat.picture().size();
    CHECK_MENTIONS(seat.tap({"enter"}).last<Notified>().message, "did you mean 'refinery'");
    CHECK(seat.picture().size() > without_notice);
    seat.wait(10);
    CHECK(seat.picture().size() == without_notice);
    CHECK(seat.page() == Page::results);
}

TEST_CASE("no sequence of keys and outcomes breaks the menus, and every page but the title pauses the world") {
    const Scratch home;
    Arcade seat(home);
    const std::vector<Name> keys{"up", "down", "down", "left", "right", "enter", "enter", "escape", "p", "z", "r"};
    Random random(4);
    for (int step = 0; step < 1500; ++step) {
        seat.tap({keys[random.below(keys.size())]}).room.draw();
        if (!seat.paused() && random.below(40) == 0) {
            seat.win(step, 0);
        }
        const bool in_play = seat.frame().frame().last<Reset>().mode == Mode::play;
        REQUIRE(seat.paused() == (seat.page() != Page::none && seat.page() != Page::title));
        REQUIRE((in_play ? seat.page() != Page::title : seat.page() != Page::none));
    }
}

} // namespace
} // namespace signalfire
