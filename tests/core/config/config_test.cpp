#include "core/config/units.hpp"
#include "core/text/files.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

namespace signalfire {
namespace {

struct Gun {
    Vitals vitals;
    Seconds<0.01, 10> reload_time;
};
BOOST_DESCRIBE_STRUCT(Gun, (), (vitals, reload_time))

struct Turret {
    Count<1, 9> lives;
    Speed<0, 600> speed;
    Acceleration<0, 6000> gravity;
    Factor<0, 1> ease;
    Paint paint;
    bool armed = false;
    std::string title;
    Gun gun;
};
BOOST_DESCRIBE_STRUCT(Turret, (), (lives, speed, gravity, ease, paint, armed, title, gun))

constexpr std::string_view clean = R"(lives = 3
speed = 120
gravity = 1800
ease = 0.25
paint = "#8080ff"
armed = true
title = "Tourelle à eau"
[gun]
reload_time = 0.5
life = 4
)";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result(text);
    for (auto at = result.find(from); at != std::string::npos; at = result.find(from, at + to.size())) {
        result.replace(at, from.size(), to);
    }
    return result;
}

Config config_of(std::string_view text) {
    const Scratch scratch;
    scratch.write("mes réglages/core.toml", "life = 1\nsafe_time = 0.3\nvalue = 7\n");
    return read_config(scratch.write("mes réglages/turret.toml", text).parent_path());
}

Turret turret_in(const Config& config) {
    TuningReader reader(config, "turret");
    auto turret = read_tuning<Turret>(reader);
    reader.finish();
    return turret;
}

std::string mistake_in(std::string_view text) {
    return refusal([&] { turret_in(config_of(text)); });
}

} // namespace

TEST_CASE("pixels and seconds become pixels and ticks, and vitals fall back on core's") {
    const Turret turret = turret_in(config_of(clean));
    CHECK(turret.lives == 3);
    CHECK(turret.speed == 2);
    CHECK(turret.gravity == Fixed::ratio(1, 2));
    CHECK(turret.ease == Fixed::ratio(1, 4));
    CHECK(turret.paint == Color{128, 128, 255});
    CHECK(turret.armed);
    CHECK(turret.title == "Tourelle à eau");
    CHECK(turret.gun.reload_time == Ticks{30});
    CHECK(turret.gun.vitals.life == 4);
    CHECK(turret.gun.vitals.safe_time == Ticks{18});
    CHECK(turret.gun.vitals.value == 7);
}

TEST_CASE("a file as people really save it reads like a clean one") {
    const std::string expected = config_to_json(config_of(clean));
    for (const std::string& text :
         {"\xef\xbb\xbf" + std::string(clean), replaced(clean, "\n", "\r\n"), replaced(clean, "\n", " \t\n\n"),
          replaced(clean, "= 3", "= 3.0"), replaced(clean, "1800", "1_800"), replaced(clean, "1800", "+1.8e3"),
          replaced(clean, " = ", "="), replaced(clean, "\"", "'"), replaced(clean, "life = 4\n", "life = 4 # café"),
          replaced(replaced(clean, "[gun]\n", "gun."), "life =", "gun.life =")}) {
        CAPTURE(text);
        CHECK(mistake_in(text) == "accepted");
        CHECK(config_to_json(config_of(text)) == expected);
    }
}

TEST_CASE("a value that does not fit is refused with its file, its line and what would") {
    const std::string returns(300, '\r');
    const std::vector<std::array<std::string_view, 3>> cases{
        {"lives = 3", "lives = 10", "turret.toml:1: 'lives' must be a whole number from 1 to 9, not 10"},
        {"lives = 3", "lives = 0", "from 1 to 9, not 0"},
        {"lives = 3", "lives = 2.5", "must be a whole number from 1 to 9, not 2.5"},
        {"lives = 3", "lives = true", "from 1 to 9, not true"},
        {"lives = 3", "lives = \"3\"", "not the text \"3\""},
        {"lives = 3", "lives = [3]", "not a list or a date"},
        {"lives = 3", "lives = 9223372036854775807", "turret.toml:1: 'lives' must be"},
        {"lives = 3", "lives = 9223372036854775808", "turret.toml:1: "},
        {"120", "nan", "turret.toml:2: 'speed' must be a number from 0 to 600 px/s, not nan"},
        {"120", "inf", "not inf"},
        {"0.25", "0,25", "turret.toml:4: "},
        {"#8080ff", "#80f", "turret.toml:5: 'paint' must be a colour like \"#8080ff\""},
        {"true", "1", "turret.toml:6: 'armed' must be true or false, not 1"},
        {"\"Tourelle à eau\"", "5", "'title' must be text in quotes, not 5"},
        {"0.5", "0", "turret.toml:9: 'gun.reload_time' must be a number from 0.01 to 10 seconds, not 0"},
        {"speed", "sped", "turret.toml:2: unknown key 'sped'; did you mean 'speed'?"},
        {"[gun]", "[gnu]", "unknown key 'gnu.life'; did you mean 'gun.life'?"},
        {"armed = true\n", "", "turret.toml: the key 'armed' is missing"},
        {"paint = \"#8080ff\"\n", "", "turret.toml: the key 'paint' is missing"},
        {"ease", "speed", "turret.toml:4: "},
        {"à", "\xe0", "utf-8"},
        {"\n", returns, "expected '\\n' after '\\r'"},
    };
    for (const auto& [from, to, message] : cases) {
        CHECK_MENTIONS(mistake_in(replaced(clean, from, to)), message);
    }
}

TEST_CASE("what toml++ would take for an empty table is refused") {
    CHECK_MENTIONS(mistake_in(""), "turret.toml: the key 'lives' is missing");
    CHECK_MENTIONS(mistake_in(clean.substr(0, clean.find("[gun]"))), "the key 'gun.reload_time' is missing");
    CHECK(refusal([] { turret_in({}); }) == "config/turret.toml: the file is missing");
    const Scratch scratch;
    scratch.write("turret.toml/inside", "");
    CHECK_MENTIONS(refusal([&] { read_config(scratch.folder()); }), "turret.toml: Is a directory");
    CHECK_MENTIONS(refusal([&] { read_config(scratch / "absent"); }), "absent: No such file");
}

TEST_CASE("UTF-16, and a file that is too large or too deep, are refused by name") {
    CHECK_MENTIONS(mistake_in(std::string_view("\xff\xfel\0=\0003\0", 8)), "utf-8");
    CHECK_MENTIONS(mistake_in(std::string(megabyte + 1, '\n')), "larger than the limit of 1 MB");
    CHECK_MENTIONS(mistake_in(replaced(std::string(100'000, '.'), ".", "a.") + "a = 1"), "turret.toml:1: a line may");
    CHECK_MENTIONS(refusal([] { parse_assignment("a.b={" + replaced(std::string(50'000, '.'), ".", "a.") + "a=1}"); }),
                   "a line may");
    CHECK_MENTIONS(mistake_in(replaced(std::string(6000, '\n'), "\n", "a.b.c = 1\n")), "at most 10000 dots");
    CHECK_MENTIONS(refusal([] { config_from_json(R"({"a":{")" + std::string(201, 'b') + R"(":1}})", "trace"); }),
                   "at most 200 bytes");
    CHECK_MENTIONS(refusal([] { config_from_json("{}" + std::string(megabyte, ' '), "trace"); }), "limit of 1 MB");
}

TEST_CASE("an overlay changes only the keys that it holds, and a mistake in it names its own place") {
    const Config base = config_of(clean);
    const auto with = [&](std::string_view assignment) {
        return turret_in(overlaid(base, parse_assignment(assignment)));
    };
    CHECK(with("turret.gun.life=9").gun.vitals.life == 9);
    CHECK(with("turret.gun.life=9").lives == 3);
    CHECK(with("core.value=2").gun.vitals.value == 2);
    CHECK(with("turret.title=a=b c").title == "a=b c");
    CHECK(with("turret.paint=#ff0000").paint == Color{255, 0, 0});
    CHECK_MENTIONS(refusal([&] { with("turret.lives=many"); }), "--set turret.lives=many: 'lives' must be");
    CHECK_MENTIONS(refusal([&] { with("turet.lives=2"); }), "no module named 'turet' has settings; did you mean");
    CHECK_MENTIONS(refusal([&] { with("lives=2.5"); }), "expected MODULE.KEY=VALUE");
    CHECK_MENTIONS(refusal([&] { with("turret.lives"); }), "expected MODULE.KEY=VALUE");
}

TEST_CASE("a config passes through a trace unchanged") {
    for (const Config& config : {config_of(clean), read_config(game_folder() / "config")}) {
        const Config back = config_from_json(config_to_json(config), "trace");
        REQUIRE(back.size() == config.size());
        for (const auto& [module, section] : config) {
            CHECK(std::ranges::equal(section.settings, back.at(module).settings, [](const auto& a, const auto& b) {
                return a.first == b.first && a.second.value == b.second.value;
            }));
        }
    }
    CHECK_MENTIONS(refusal([] { config_from_json(R"({"player":3})", "trace"); }), "trace: the config must be");
}

} // namespace signalfire
