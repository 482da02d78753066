#include "tests/core/level/maps.hpp"

#include "core/level/tiled.hpp"
#include "core/text/files.hpp"

namespace signalfire {

std::filesystem::path fixture(std::string_view name) {
    return game_folder() / "tests/core/level/maps" / name;
}

std::string tmx(const std::string& body, const std::string& attributes) {
    return "<map " + attributes + ">\n" + body + "\n</map>\n";
}

std::string csv_layer(const std::string& name, const std::string& cells, const std::string& attributes) {
    return R"(<layer width="3" height="2" name=")" + name + "\" " + attributes + R"(><data encoding="csv">)" + cells +
           "</data></layer>";
}

std::string tmj(const std::string& layers) {
    return R"({"width":3,"height":2,"tilewidth":16,"tileheight":16,"layers":[)"
           "\n" +
           layers + "\n]}\n";
}

Level load_text(const std::string& text) {
    const Scratch scratch;
    for (const char* name : {"sheet.tsx", "sheet.png", "things.tsx", "tall.png", "wide.png", "card.tx"}) {
        create_symlink(fixture(name), scratch / name);
    }
    return load_tiled(scratch.write("map.tmx", text));
}

std::string refusal_of(const std::string& text) {
    return refusal([&] { load_text(text); });
}

Placement load_object(const std::string& object, const std::string& tilesets) {
    return load_text(tmx(tilesets + a_player + "<objectgroup>" + object + "</objectgroup>")).objects.at(1);
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string whole;
    for (std::size_t i = 0; i < times; ++i) {
        whole += text;
    }
    return whole;
}

} // namespace signalfire
