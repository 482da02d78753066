// Loads a save, whose first line names it, then walks through the menus that show and change it.
#include "core/save/profile.hpp"
#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"

namespace signalfire::fuzz {
namespace {

GameSetup setup_in(const Scratch& home) {
    static const GameSetup menus = setup_of({"controls", "menu"});
    GameSetup setup = menus;
    setup.profile = std::make_shared<Profile>(true, [&](UserFolder) { return home.folder(); });
    return setup;
}

/// Through the high scores, the options and a rebinding.
void walk(Game& game) {
    static Mixer mixer;
    game.send(level_loaded({.name = "arena", .tiles = TileGrid(1, 1)}));
    game.send(Reset{{"arena"}});
    game.tick();
    for (const char* key :
         {"escape", "down", "down", "enter", "escape", "down", "enter", "left", "up", "up", "enter", "enter", "z"}) {
        const std::array<KeyChange, 2> tap{{{Name(key), true}, {Name(key), false}}};
        game.simulation().frame({.mixer = mixer, .keys = tap});
        if (Name(key) == "enter") {
            draw(game);
        }
    }
}

} // namespace

std::vector<std::string> samples() {
    return {R"(controls
{"format":1,"saved":{"keyboard":{"jump":["space","left shift"],"pause":["p"],"fire":[]},"pad":{"fire":["pad rt","pad 12"]}}})",
            R"(settings
{"format":1,"saved":{"sound_percent":80,"music_percent":0,"shake_percent":100,"reduced_flashing":true,
"fullscreen":false,"shield":false,"speed_percent":50,"rewind":true}})",
            R"(progress
{"format":1,"saved":{"cleared":["outpost","mine"],"difficulty":"hard","records":{"normal":{
"stages":{"outpost":{"score":900,"ticks":6000}},
"endless":[{"score":70,"wave":3,"ticks":500},{"score":20,"wave":1,"ticks":90}]},"hard":{}}}})"};
}

void feed(std::string_view bytes) {
    const std::string name(bytes.substr(0, bytes.find('\n')));
    if (name != "controls" && name != "settings" && name != "progress") {
        return;
    }
    // Most inputs end here, which spares wiring a game for them.
    SavedValue::parse(bytes.substr(name.size()));

    const Scratch home;
    home.write(name + ".json", bytes.substr(name.size()));
    const GameSetup first = setup_in(home);
    Game game(first);
    if (const auto troubles = first.profile->take_troubles(); !troubles.empty()) {
        throw InputError(troubles.front());
    }
    walk(game);
    first.profile->save();

    const GameSetup second = setup_in(home);
    const Game again(second);
    require(second.profile->take_troubles().empty(), "the game can read what it has saved");
}

} // namespace signalfire::fuzz
