// Reads a map, a tileset, a template or a trace's map, whichever the input looks like. What loads is then played.
#include "core/level/level_json.hpp"
#include "core/level/lint.hpp"
#include "core/level/tiled.hpp"
#include "core/text/files.hpp"
#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"

namespace signalfire::fuzz {
namespace {

namespace fs = std::filesystem;

fs::path fixtures() {
    return game_folder() / "tests/core/level/maps";
}

/// The fixtures name their images and tilesets in their own folder, or in the one above.
bool link_fixtures() {
    create_directory(scratch() / "maps");
    for (const char* extension : {".png", ".tsx", ".tx"}) {
        for (const fs::path& file : files_in(fixtures(), extension)) {
            create_symlink(file, scratch() / file.filename().string());
            create_symlink(file, scratch() / "maps" / file.filename());
        }
    }
    return true;
}

Level load(std::string_view bytes) {
    [[maybe_unused]] static const bool linked = link_fixtures();
    const auto is_a = [&](const std::string& root) {
        return bytes.find("?>\n<" + root) != bytes.npos || bytes.find(R"("type":")" + root + '"') != bytes.npos;
    };
    const auto map_around = [](const std::string& body) {
        return scratch().write("maps/map",
                               R"(<map width="2" height="2" tilewidth="16" tileheight="16">)" + body + "</map>");
    };
    const fs::path input = scratch().write("maps/input", bytes);
    if (is_a("template")) {
        return load_tiled(map_around(R"(<objectgroup><object type="player" template="input"/></objectgroup>)"));
    }
    if (is_a("tileset")) {
        return load_tiled(map_around(R"(<tileset firstgid="1" source="input"/>
            <objectgroup><object type="player" gid="1"/></objectgroup>
            <layer width="2" height="2"><data encoding="csv">1,3,2147483651,0</data></layer>)"));
    }
    return load_tiled(input);
}

void play(Level level, int ticks) {
    Game& game = fresh_game();
    const Reset first{{level.name}};
    game.send(level_loaded(std::move(level)));
    game.send(first);
    game.send(Input{{Button::right, Button::fire}});
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick();
    }
    draw(game);
}

} // namespace

std::vector<std::string> samples() {
    std::vector<std::string> all{level_to_json(crowded_level())};
    for (const fs::path& folder : {fixtures(), fixtures() / "exported"}) {
        for (const char* extension : {".tmx", ".tsx", ".tx", ".tmj", ".tsj"}) {
            for (const fs::path& file : files_in(folder, extension)) {
                all.push_back(read_file(file, megabyte));
            }
        }
    }
    return all;
}

void feed(std::string_view bytes) {
    constexpr int most_cells = 20'000;
    const bool from_trace = bytes.starts_with(R"({"theme")");
    const Level level = from_trace ? level_from_json("input", bytes) : load(bytes);
    if (level.tiles.columns() * level.tiles.rows() > most_cells) {
        return;
    }
    require_accepted([&] {
        level_warnings(level, std::vector<std::string>{"drum", "keycard", "lift", "locked_door", "zone"});
        const Level copy = level_from_json(level.name, level_to_json(level));
        require(copy.objects == level.objects, "a level passes through a trace unchanged");
        // A trace's map can hold any object that Tiled's can, and is quicker to read.
        if (from_trace || level.decoration) {
            play(level, from_trace ? 20 : 1);
        }
    });
}

} // namespace signalfire::fuzz
