#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

#include <set>

namespace signalfire {
namespace {

using enum Button;

const std::vector<std::string> fight{"bullets", "enemies", "player", "terrain", "weapons"};

std::string duel(char enemy, int row = 6) {
    std::string drawing;
    for (int each = 0; each <= 6; ++each) {
        drawing += std::string(each == 6 ? "...P......" : "..........") + (each == row ? enemy : '.') + "......... ";
    }
    return drawing + std::string(20, '#');
}

TEST_CASE("each enemy has its life, and dies once, with its value and an explosion") {
    for (const auto& [letter, life] : std::map<char, int>{{'g', 5}, {'b', 5}, {'y', 4}, {'r', 4}, {'B', 4}}) {
        Room room({"enemies", "terrain"}, duel(letter));
        const Name kind = room.bodies().at(0).kind;
        while (!room.bodies(kind).empty()) {
            room.hit(kind);
        }
        const auto wounds = room.events<Damaged>();
        REQUIRE(static_cast<int>(wounds.size()) == life);
        CHECK(wounds[1].tick - wounds[0].tick == 4);
        REQUIRE(room.events<Died>().size() == 1);
        CHECK(room.events<Died>()[0].value > 0);
        CHECK(room.events<Exploded>().size() == 1);
    }
}

TEST_CASE("what sets no life has 1, and what sets no safe time has 0.3 s") {
    const Config config = Room({"enemies"}, ".").game().simulation().config();
    TuningReader reader(config, "a module with no file");
    const Vitals defaults = Vitals::read(reader, "");
    CHECK(defaults.life == 1);
    CHECK(defaults.safe_time == Ticks{18});
    CHECK(Room({"enemies", "terrain"}, duel('s')).hit("splitter").events<Damaged>().at(0).safe_ticks == Ticks{18});
}

TEST_CASE("in its safe time an enemy is drawn as its outline") {
    Room room({"enemies", "terrain"}, duel('y'));
    room.hit("grey_drone").draw();
    CHECK(room.drawn("grey_drone", true).size() == 1);
    CHECK(room.drawn("grey_drone").empty());
    room.run(4).draw();
    CHECK(room.drawn("grey_drone", true).empty());
    CHECK(room.drawn("grey_drone").size() == 1);
}

TEST_CASE("a splitter has 2 life, and damage that it survives makes two smaller shards of 1") {
    Room room({"enemies", "terrain"}, duel('s', 3));
    const Box whole = room.body("splitter").box;
    SUBCASE("survived") {
        room.hit("splitter").run(1);
        CHECK(room.events<Damaged>().at(0).life == 1);
        CHECK(room.events<Removed>().size() == 1);
        CHECK(room.bodies("splitter").empty());
        REQUIRE(room.bodies("shard").size() == 2);
        CHECK(room.body("shard").box.width < whole.width);
        CHECK(room.hit("shard").events<Died>().size() == 1);
    }
    SUBCASE("not survived") {
        CHECK(room.hit("splitter", 2).run(1).bodies().empty());
    }
}

TEST_CASE("a splitter drifts and bounces, and stays near its place") {
    Room room({"enemies", "terrain"}, duel('s', 5));
    const Point home = room.body("splitter").box.centre();
    std::set<std::pair<int, int>> ways;
    for (int tick = 0; tick < 900; ++tick) {
        const Body mine = room.run(1).body("splitter");
        ways.emplace(sign(mine.velocity.x), sign(mine.velocity.y));
        REQUIRE(within(mine.box.centre(), home, 100));
    }
    CHECK(ways.size() == 4);
}

TEST_CASE("a soldier patrols without walking off a ledge or onto spikes") {
    Room room({"enemies", "terrain"}, "......... ....g..^. ..#######");
    int leftmost = 1000;
    int rightmost = 0;
    for (int tick = 0; tick < 900; ++tick) {
        const Box box = room.run(1).body("green_soldier").box;
        leftmost = std::min(leftmost, box.x);
        rightmost = std::max(rightmost, box.right());
    }
    CHECK(leftmost == doctest::Approx(2 * tile_size).epsilon(0.05));
    CHECK(rightmost > 6 * tile_size);
    CHECK(rightmost <= 7 * tile_size);
}

TEST_CASE("a green soldier fires level bursts of 2 to 4, which ducking avoids") {
    Room room(fight, duel('g'));
    room.hold({down}).run(3000);
    CHECK(room.events<Hit>().empty());
    std::map<Seq, int> bursts;
    for (const auto& shot : room.events<Fired>()) {
        CHECK(shot.velocity.y == 0);
        ++bursts[shot.cause];
    }
    bursts.erase(std::prev(bursts.end()));
    std::set<int> lengths;
    std::ranges::transform(bursts, std::inserter(lengths, lengths.end()),
                           [](const auto& burst) { return burst.second; });
    CHECK(lengths == std::set{2, 3, 4});
    CHECK(room.hold({}).run_until<Damaged>().source_kind == "green_soldier");
}

TEST_CASE("a soldier that is hit from behind faces the player and fires within 0.25 s") {
    for (const Name kind : {Name("green_soldier"), Name("blue_soldier")}) {
        Room room(fight, "................ .x.......P...... ################",
                  {.legend = {{'x', {.kind = kind.string(), .properties = {{"guard", "true"}}}}}});
        REQUIRE(room.run(120).events<Sighted>().empty());
        const int hit = room.hit(kind).events<Damaged>().at(0).tick;
        const auto shot = room.run_until<Fired>();
        CHECK(shot.tick - hit <= 15);
        CHECK(shot.velocity.x > 0);
        CHECK(room.body(kind).facing == Facing::right);
    }
}

TEST_CASE("every attack is telegraphed after a sighting, and reaches a player who does not move") {
    for (const auto& [letter, row] : std::map<char, int>{{'g', 6}, {'b', 6}, {'y', 2}, {'r', 2}, {'B', 1}}) {
        CAPTURE(letter);
        Room room(fight, duel(letter, row));
        Seq link = room.run_until<Damaged>().seq;
        std::vector<std::string> chain;
        while (link != Seq{}) {
            const Letter& event = room.numbered(link);
            chain.push_back(event.type->name);
            link = event.cause;
        }
        CHECK(chain.back() == "Sighted");
        CHECK(chain.at(chain.size() - 2) == "Telegraphed");
        CHECK(room.events<Damaged>()[0].tick - room.events<Telegraphed>().at(0).tick >= 30);
    }
}

TEST_CASE("nothing attacks through a wall, or from off the screen") {
    for (const char letter : {'g', 'b', 'y', 'r', 'B'}) {
        Room walled(fight, std::string("...#..... .P.#..") + letter + ".. #########");
        CHECK(walled.run(600).events<Telegraphed>().empty());

        Room far(fight,
                 std::string(60, '.') + " .P" + std::string(28, '.') + letter + " ##" + std::string(27, '.') + "###");
        CHECK(far.run(600).events<Telegraphed>().empty());
    }
}

TEST_CASE("a red drone keeps its distance") {
    Room room(fight, duel('r', 5));
    room.send(ShieldSet{}).run(300);
    CHECK_FALSE(within(room.body("red_drone").box.centre(), room.player().box.centre(), 80));
}

TEST_CASE("a bomb blinks faster and faster, then blasts a crater in dirt") {
    Room room(
        fight,
        "......B..... ............ ............ ............ .....P...... %%%%%%%%%%%% %%%%%%%%%%%% ############");
    room.run_until<Dug>();
    std::vector<int> blinks;
    for (const auto& warning : room.events<Telegraphed>()) {
        if (warning.kind == "bomb") {
            blinks.push_back(warning.tick);
        }
    }
    REQUIRE(blinks.size() > 5);
    for (std::size_t i = 2; i < blinks.size(); ++i) {
        CHECK(blinks[i] - blinks[i - 1] <= blinks[i - 1] - blinks[i - 2]);
    }
    CHECK(room.tiles().at(Cell::at(room.events<Blasted>().at(0).at + Point{0, 8})) == Tile::empty);
}

TEST_CASE("enemies far from the player sleep") {
    Room room(fight, ".P" + std::string(58, '.') + "g. " + std::string(62, '#'));
    CHECK(room.run(10).bodies("green_soldier").empty());
    CHECK(room.hold({right}).run(260).bodies("green_soldier").size() == 1);
}

} // namespace
} // namespace signalfire
