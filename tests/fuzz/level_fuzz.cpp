// Feeds the level readers any bytes: as a map, as a template that a map uses, as its tileset, and as a trace's map.
#include "core/level/level_json.hpp"
#include "core/level/lint.hpp"
#include "core/level/tiled.hpp"
#include "core/text/files.hpp"
#include "tests/support/scratch.hpp"

#include <cstdlib>

namespace signalfire {
namespace {

/// Whatever loads must also pass through a trace unchanged.
void use(const Level& level) {
    level_warnings(level, std::vector<std::string>{"keycard", "lift", "locked_door", "zone"});
    const std::string json = level_to_json(level);
    if (refusal([&] { level_from_json(level.name, json); }) != "accepted" ||
        level_from_json(level.name, json).objects != level.objects) {
        std::abort();
    }
}

void feed(std::string_view bytes) {
    const Scratch scratch;
    for (const char* name : {"sheet.tsx", "sheet.png", "things.tsx", "tall.png", "wide.png", "card.tx"}) {
        create_symlink(game_folder() / "tests/core/level/maps" / name, scratch / name);
    }
    const auto input = scratch.write("input", bytes);
    const auto map_around = [&](const std::string& body) {
        return scratch.write("map", R"(<map width="2" height="2" tilewidth="16" tileheight="16">)" + body + "</map>");
    };
    refusal([&] { use(load_tiled(input)); });
    refusal(
        [&] { use(load_tiled(map_around(R"(<objectgroup><object type="player" template="input"/></objectgroup>)"))); });
    refusal([&] {
        use(load_tiled(map_around(R"(<tileset firstgid="1" source="input"/>
            <objectgroup><object type="player" gid="1"/></objectgroup>
            <layer width="2" height="2"><data encoding="csv">1,3,4,0</data></layer>)")));
    });
    refusal([&] { use(level_from_json("input", bytes)); });
}

} // namespace
} // namespace signalfire

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    signalfire::feed({bytes, size});
    return 0;
}
