// Feeds any bytes to each save that the modules keep, then walks through the menus that show them.
#include "core/app/setup.hpp"
#include "core/save/profile.hpp"
#include "tests/support/scratch.hpp"

#include <cstdlib>

namespace signalfire {
namespace {

constexpr std::array saves{"controls.json", "progress.json", "settings.json"};

GameSetup menus_alone() {
    GameSetup setup = load_setup({});
    std::erase_if(setup.modules,
                  [](const ModuleEntry& entry) { return entry.name != "controls" && entry.name != "menu"; });
    return setup;
}

/// Returns whether any save was found damaged.
bool visit(const Scratch& home) {
    static const GameSetup menus = menus_alone();
    GameSetup setup = menus;
    setup.profile = std::make_shared<Profile>(true, [&](UserFolder) { return home.folder(); });
    Game game(setup);
    game.send(level_loaded({.name = "arena", .tiles = TileGrid(1, 1)}));
    game.send(Reset{{"arena"}});
    game.tick();

    Mixer mixer;
    Canvas canvas(setup.atlas);
    for (const char* key :
         {"escape", "down", "down", "enter", "escape", "down", "enter", "left", "up", "up", "enter", "enter", "z"}) {
        const std::array<KeyChange, 2> tap{{{Name(key), true}, {Name(key), false}}};
        game.simulation().frame({.mixer = mixer, .keys = tap});
        game.simulation().draw(canvas, {});
    }
    setup.profile->save();
    return std::ranges::any_of(setup.profile->take_troubles(), [](const std::string& trouble) {
        return trouble.find("set aside") != std::string::npos;
    });
}

/// Whatever the game writes, it must be able to read again.
void feed(std::string_view bytes) {
    const Scratch home;
    for (const char* save : saves) {
        home.write(save, bytes);
    }
    visit(home);
    if (visit(home)) {
        std::abort();
    }
}

} // namespace
} // namespace signalfire

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    signalfire::feed({bytes, size});
    return 0;
}
