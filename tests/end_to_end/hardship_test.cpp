// The real programs, given too much or too little.
#include "tests/support/program.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

namespace signalfire {
namespace {

/// Makes files that are past each limit. `bomb` unpacks to 2 GB of one letter.
constexpr auto make_monsters = R"script(
    head -c 16M /dev/zero | tr '\0' a | gzip >piece
    for _ in {1..128}; do cat piece; done >bomb.gz
    map() { echo "<map orientation='orthogonal' width='$1' height='$1' tilewidth='16' tileheight='16'>$2</map>"; }
    layer() { echo "<layer name='solid' width='$1' height='$1'><data encoding='base64' compression='gzip'>$(base64 -w0 bomb.gz)</data></layer>"; }
    repeat() { yes "$2" | head -n "$1" | tr -d '\n'; }
    map 100000 "$(layer 100000)" >wide.tmx
    map 10 "$(layer 10)" >packed.tmx
    map 10 "<objectgroup>$(repeat 100000 "<object type='drum' x='1' y='1'/>")</objectgroup>" >crowded.tmx
    map 10 "$(repeat 100000 '<group>')$(repeat 100000 '</group>')" >deep.tmx
    repeat 1000000 '{"layers":[' >deep.tmj
    truncate -s 3G huge.tmx huge.jsonl
    mkdir deep huge
    echo "lives = $(repeat 100000 '[')" >deep/player.toml
    truncate -s 3G huge/player.toml
)script";

TEST_CASE("past a limit, the refusal names the file, under a cap of 1 GB of memory and 20 s of processor time") {
    const Scratch scratch;
    REQUIRE(run({"bash", "-ec", std::string("cd \"$0\"\n") + make_monsters, scratch.folder()}).status == 0);
    for (const std::string command :
         {"signalfire check wide.tmx", "signalfire check packed.tmx", "signalfire check crowded.tmx",
          "signalfire check deep.tmx", "signalfire check deep.tmj", "signalfire check huge.tmx",
          "signalfire check --config deep", "signalfire check --config huge", "signalfire --headless --script bomb.gz",
          "signalfire --headless --script huge.jsonl", "signalfire replay --headless bomb.gz",
          "signalfire-trace summary bomb.gz", "signalfire-trace why huge.jsonl"}) {
        const Finished finished =
            run({"bash", "-c", "cd \"$0\"; ulimit -v 1048576 -t 20; " + command, scratch.folder()});
        INFO(command, ": ", finished.err);
        CHECK(finished.status == 2);
        CHECK(finished.err.size() < 300);
        CHECK_MENTIONS(finished.err, command.substr(command.rfind(' ') + 1));
        CHECK(finished.err.find("alloc") == std::string::npos);
    }
}

TEST_CASE("the game plays with a read-only home, and with none") {
    const Display display;
    const Scratch home;
    std::filesystem::permissions(home.folder(),
                                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_exec);
    Arguments game{"signalfire", "outpost", "--ticks", "20"};
    if (geteuid() == 0) {
        // Without this, root writes anywhere.
        game.insert(game.begin(), {"setpriv", "--bounding-set=-dac_override"});
    }
    CHECK(run(game, display.environment({{"HOME", home.folder()}})).status == 0);
    CHECK(std::filesystem::is_empty(home.folder()));

    CHECK(run({"env", "-u", "HOME", "signalfire", "outpost", "--ticks", "20"}, display.environment()).status == 0);
}

} // namespace
} // namespace signalfire
