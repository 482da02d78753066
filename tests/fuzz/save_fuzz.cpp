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

GameSetup setup_in(const Scratch& home) {
    static const GameSetup menus = menus_alone();
    GameSetup setup = menus;
    setup.profile = std::make_shared<Profile>(true, [&](UserFolder) { return home.folder(); });
    return setup;
}

/// Through the high scores, the options and a rebinding.
void walk(Game& game, Canvas canvas) {
    game.send(level_loaded({.name = "arena", .tiles = TileGrid(1, 1)}));
    game.send(Reset{{"arena"}});
    game.tick();
    Mixer mixer;
    for (const char* key :
         {"escape", "down", "down", "enter", "escape", "down", "enter", "left", "up", "up", "enter", "enter", "z"}) {
        const std::array<KeyChange, 2> tap{{{Name(key), true}, {Name(key), false}}};
        game.simulation().frame({.mixer = mixer, .keys = tap});
        if (Name(key) == "enter") {
            game.simulation().draw(canvas, {});
        }
    }
}

void feed(std::string_view bytes) {
    if (refusal([&] { SavedValue::parse(bytes); }) != "accepted") {
        return;
    }
    const Scratch home;
    for (const char* save : saves) {
        home.write(save, bytes);
    }
    const GameSetup first = setup_in(home);
    Game game(first);
    if (first.profile->take_troubles().size() == saves.size()) {
        return;
    }
    walk(game, Canvas(first.atlas));
    first.profile->save();

    // Whatever the game writes, it must be able to read again.
    const GameSetup second = setup_in(home);
    const Game again(second);
    if (!second.profile->take_troubles().empty()) {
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
