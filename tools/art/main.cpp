// make-art: paints the game's sprite sheets and tilesets.
#include "tools/art/actors/actors.hpp"
#include "tools/art/editor/editor.hpp"
#include "tools/art/interface/interface.hpp"
#include "tools/art/sheet.hpp"
#include "tools/art/world/themes.hpp"

#include <iostream>

namespace signalfire::art {
namespace {

void write_all(const std::filesystem::path& resources) {
    const auto sprites = resources / "sprites";
    write_sheet(player_sheet(), sprites / "player");
    write_sheet(enemies_sheet(), sprites / "enemies");
    write_sheet(props_sheet(), sprites / "props");
    write_sheet(shots_sheet(), sprites / "shots");
    write_sheet(effects_sheet(), sprites / "effects");
    write_sheet(bosses_sheet(), sprites / "bosses");
    write_sheet(font_sheet(), sprites / "font");
    write_sheet(interface_sheet(), sprites / "interface");
    write_program_icons(resources / "icon");
    write_themes(resources);
    write_terrain_markers(resources / "levels/tilesets");
    write_object_palette(resources / "levels/tilesets");
}

} // namespace
} // namespace signalfire::art

int main(int count, char** arguments) {
    if (count != 2 || arguments[1][0] == '-') {
        std::cerr << "usage: make-art OUT_DIR\nWrites OUT_DIR/sprites/, OUT_DIR/icon/ and OUT_DIR/levels/tilesets/.\n";
        return 2;
    }
    try {
        signalfire::art::write_all(arguments[1]);
    } catch (const std::exception& error) {
        std::cerr << "make-art: " << error.what() << '\n';
        return 2;
    }
}
