#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/menu.hpp"
#include "core/events/settings.hpp"
#include "tests/support/seat.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

constexpr auto yard = R"(
    ........................................
    ........................................
    ........................................
    ........................................
    ..........P.............................
    ########################################)";

struct Yard : Seat {
    explicit Yard(RoomOptions options = {})
        : Seat({"controls", "player", "terrain", "weapons"}, level_from_drawing(yard), std::move(options)) {}

    Buttons held() const { return room.events<Input>().empty() ? Buttons{} : last<Input>().held; }

    std::string label(Name action) const {
        std::string latest;
        for (const Bound& bound : room.events<Bound>()) {
            latest = bound.action == action ? bound.label.string() : latest;
        }
        return latest;
    }
};

PadReading pressing(std::size_t button, unsigned vendor = 0, unsigned button_count = 11) {
    PadReading pad{vendor, button_count};
    pad.buttons.set(button);
    return pad;
}

const std::vector<std::pair<Name, Button>> default_keys{
    {"left", Button::left}, {"a", Button::left},     {"right", Button::right}, {"d", Button::right},
    {"up", Button::up},     {"w", Button::up},       {"down", Button::down},   {"s", Button::down},
    {"z", Button::jump},    {"space", Button::jump}, {"k", Button::jump},      {"x", Button::fire},
    {"j", Button::fire},    {"c", Button::lock},     {"l", Button::lock}};

TEST_CASE("each default key holds its button, and lets go when the focus is lost") {
    Yard seat;
    for (const auto& [key, button] : default_keys) {
        seat.set(key, true).frame();
        CHECK(seat.held() == Buttons{button});
        seat.keys.release_keyboard();
        seat.frame();
        CHECK(seat.held() == Buttons{});
    }
}

TEST_CASE("a button stays held until the last of its keys is let go") {
    Yard seat;
    seat.set("left", true).set("a", true).frame().set("left", false).frame();
    CHECK(seat.held() == Buttons{Button::left});
    CHECK(seat.room.events<Input>().size() == 1);
}

TEST_CASE("each button can be held on a pad that is plugged in late, and lets go when it is unplugged") {
    const std::vector<std::pair<PadReading, Buttons>> readings{
        {{.stick = {-100, 0}}, {Button::left}},
        {{.stick = {70, -70}}, {Button::right, Button::up}},
        {{.stick = {90, 43}}, {Button::right}},
        {{.cross = {0, -100}}, {Button::up}},
        {{.cross = {-100, 100}}, {Button::left, Button::down}},
        {{.left_trigger = -100, .right_trigger = 100}, {Button::lock}},
        {pressing(0), {Button::jump}},
        {pressing(2), {Button::fire}},
        {pressing(3, 0x054c), {Button::fire}},
        {pressing(7, 0x045e, 15), {Button::lock}}};
    Yard seat;
    for (const auto& [reading, buttons] : readings) {
        seat.pads = {{}, reading};
        seat.frame();
        CHECK(seat.held() == buttons);
        CHECK(seat.label("jump") == "A");
        seat.pads.clear();
        seat.frame();
        CHECK(seat.held() == Buttons{});
        CHECK(seat.label("jump") == "Z");
    }
}

TEST_CASE("an idle stick moves neither player nor menu, and one on the edge does not chatter") {
    Yard seat;
    Random random(1);
    const auto jitter = [&](int around, int by) {
        for (int frame = 0; frame < 200; ++frame) {
            seat.pads = {{.stick = {around + random.between(-by, by), random.between(-by, by)},
                          .left_trigger = -100,
                          .right_trigger = random.between(-100, 0)}};
            seat.frame();
        }
    };
    jitter(0, 30);
    CHECK(seat.room.events<Input>().empty());
    jitter(38, 6);
    CHECK(seat.room.events<Input>().size() == 1);
    seat.pads = {{}};
    seat.announce(MenuShown{Page::pause});
    jitter(0, 30);
    CHECK(seat.room.events<Navigated>().empty());
}

TEST_CASE("at 30 to 240 frames a second, the ticks are equal and a tap inside one frame acts exactly once") {
    for (const int rate : {30, 50, 60, 75, 120, 144, 165, 240}) {
        CAPTURE(rate);
        Yard seat;
        seat.frames_per_second = rate;
        for (int second = 0; second < 5; ++second) {
            seat.set("z", true).set("x", true).set("z", false).set("x", false).wait(1);
        }
        // The last tick falls due on the very end of the last frame.
        seat.frames_per_second = 1000;
        seat.frame();
        CHECK(seat.room.now() == 1 + 5 * ticks_per_second);
        CHECK(seat.room.events<Jumped>().size() == 5);
        CHECK(seat.room.events<Fired>().size() == 5);
    }
}

TEST_CASE("keys do not disturb a script, the monkey or a demo, nor a game that nobody plays by hand") {
    for (const Mode mode : {Mode::script, Mode::monkey, Mode::demo}) {
        Yard seat;
        seat.room.send(Reset{.mode = mode}).run(5);
        seat.set("right", true).set("r", true).tap({"z"}).wait(0.2);
        CHECK(seat.room.events<Input>().empty());
        CHECK(seat.room.events<Rewind>().empty());
    }
    Room replay({"controls"}, yard);
    replay.frame({{"right", true}, {"escape", true}}).run(2);
    CHECK(replay.events<Input>().empty());
    CHECK(replay.events<Navigated>().empty());
    CHECK(replay.events<Bound>().size() == Enumerators<Action>::values.size());
}

TEST_CASE("a menu takes the keys; a held direction repeats in it and outlasts it, but a held jump does not") {
    Yard seat;
    seat.set("x", true).frame();
    seat.announce(MenuShown{Page::pause});
    CHECK(seat.held() == Buttons{});
    seat.set("right", true).wait(0.3);
    CHECK(seat.room.events<Navigated>().size() == 1);
    seat.wait(0.2);
    CHECK(seat.room.events<Navigated>().size() == 3);
    seat.set("z", true).frame();
    CHECK(seat.last<Navigated>().gesture == Gesture::confirm);
    seat.announce(MenuShown{});
    CHECK(seat.held() == Buttons{Button::right});
    CHECK(seat.room.events<Jumped>().empty());
}

TEST_CASE("rebinding replaces an action's keys, swaps where another would have none, and is kept") {
    const Scratch home;
    const auto profile = profile_in(home.folder());
    Yard seat({.profile = profile});
    seat.announce(MenuShown{Page::controls});
    seat.announce(RebindRequested{Action::fire});
    seat.tap({"f1", "r"});
    CHECK(seat.label("fire") == "R");
    CHECK(seat.label("rewind") == "X");
    seat.pads = {{}};
    seat.announce(RebindRequested{Action::jump, Device::pad});
    seat.pads = {pressing(3)};
    seat.frame();
    CHECK(seat.label("jump") == "Y");
    CHECK(seat.room.events<Navigated>().empty());
    profile->save();

    Yard again({.profile = profile_in(home.folder())});
    again.pads = {pressing(3)};
    again.set("r", true).frame();
    CHECK(again.held() == Buttons{Button::fire, Button::jump});
    again.pads.clear();
    again.announce(UnbindRequested{});
    CHECK(again.label("fire") == "X");
}

TEST_CASE("rebinding ends unchanged on Esc, on the other device, or after a wait") {
    Yard seat;
    SUBCASE("Esc") {
        seat.announce(RebindRequested{Action::jump});
        seat.tap({"escape"});
    }
    SUBCASE("a key for the pad") {
        seat.announce(RebindRequested{Action::jump, Device::pad});
        seat.tap({"q"});
    }
    SUBCASE("nothing") {
        seat.announce(RebindRequested{Action::jump});
        seat.wait(6);
    }
    CHECK_FALSE(seat.last<RebindEnded>().changed);
    CHECK(seat.label("jump") == "Z");
}

TEST_CASE("a key that does not exist is refused by name, in the config and in a save") {
    CHECK_MENTIONS(refusal([] { Yard({.settings = {"controls.keyboard.jump=\"z, spcae\""}}); }), "'space'");
    const Scratch home;
    home.write("controls.json", R"({"format":1,"saved":{"pad":{"jump":["z"]}}})");
    const auto profile = profile_in(home.folder());
    const Yard seat({.profile = profile});
    CHECK_MENTIONS(profile->take_troubles().at(0), "'z' cannot be bound on the pad");
}

TEST_CASE("holding R runs the game backwards at twice the speed, shows it, and stops at the Reset") {
    Yard seat;
    const Point start = seat.room.player().box.feet();
    const auto run_time = [&] { return seat.room.game().simulation().run_time().count; };
    seat.wait(0.1).set("right", true).wait(2).set("right", false).set("r", true).frame();
    const int before = run_time();
    seat.wait(0.5);
    CHECK(run_time() == before - 60);
    seat.room.draw();
    CHECK(seat.room.drawn("icon_rewind").size() == 1);
    seat.wait(1);
    CHECK(seat.room.player().box.feet() == start);

    seat.set("r", false).wait(1).room.draw();
    CHECK(run_time() >= 59);
    CHECK(seat.room.drawn("icon_rewind").empty());
    seat.announce(SettingsChanged{.rewind = false});
    seat.set("r", true).wait(1);
    CHECK(run_time() >= 119);
}

} // namespace
} // namespace signalfire
