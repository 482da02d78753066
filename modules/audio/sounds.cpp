#include "modules/audio/sounds.hpp"

#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/menu.hpp"
#include "core/events/mission.hpp"
#include "core/events/sound.hpp"
#include "modules/endless/events.hpp"

namespace signalfire::audio {
namespace {

Noise once(Name sound, std::optional<Point> at = {}) {
    return {{sound}, at};
}

Noise often(Name sound, Point at) {
    return {{sound}, at, true};
}

/// Each of the player's weapons has a sound of its own name.
Name sound_of(const Fired& fired) {
    if (fired.team == Team::player) {
        return fired.weapon;
    }
    if (fired.gravity != Fixed{}) {
        return "bomb_drop";
    }
    return fired.velocity.y == Fixed{} ? Name("enemy_shot") : Name("aimed_shot");
}

Noise noise_of(const Damaged& wound) {
    if (wound.role == Role::player) {
        return once("player_hurt", wound.at);
    }
    if (wound.kind == "splitter" && wound.life > 0) {
        return once("split", wound.at);
    }
    return often(wound.kind.view().ends_with("soldier") ? Name("enemy_hurt") : Name("metal_hurt"), wound.at);
}

Noise noise_of(const Exploded& explosion) {
    if (explosion.kind == "player") {
        return once("player_death");
    }
    if (explosion.kind == "drum") {
        return once("drum_destroyed", explosion.at);
    }
    const bool large = explosion.kind == "wreck" || explosion.width > 2 * tile_size;
    return often(large ? Name("large_explosion") : Name("small_explosion"), explosion.at);
}

Name sound_of(const Collected& collected) {
    if (collected.item == "health") {
        return "health_pickup";
    }
    return collected.item == "keycard" ? Name("keycard_pickup") : Name("weapon_pickup");
}

void wire_combat(Module& m, const Sounder& sound) {
    m.on<Fired>([&](const Fired& fired) { sound(often(sound_of(fired), fired.at)); });
    m.on<Impacted>([&](const Impacted& impact) { sound(often("wall_impact", impact.at)); });
    m.on<Damaged>([&](const Damaged& wound) { sound(noise_of(wound)); });
    m.on<Exploded>([&](const Exploded& explosion) { sound(noise_of(explosion)); });
    m.on<Dug>([&](const Dug& crater) { sound(often("dirt_crumble", crater.at)); });
    m.on<Telegraphed>([&](const Telegraphed& tell) {
        sound(once(tell.kind == "bomb" ? Name("bomb_beep") : Name("telegraph"), tell.at));
    });
    m.on<Blasted>([&](const Blasted& blast) {
        if (blast.source_kind != "drum") {
            sound(often("large_explosion", blast.at));
        }
    });
    m.on<Spawned>([&](const Spawned& spawned) {
        if (spawned.kind == "bomb") {
            sound(once("bomb_drop", spawned.at));
        }
    });
}

void wire_player(Module& m, const Sounder& sound) {
    m.on<Jumped>([&](const Jumped& jump) { sound(often("jump", jump.at)); });
    m.on<Landed>([&](const Landed& landing) { sound(often("land", landing.at)); });
    m.on<Respawn>([&](const Respawn&) { sound(once("respawn")); });
    m.on<Rescued>([&](const Rescued&) { sound(once("respawn")); });
    m.on<Collected>([&](const Collected& collected) { sound(once(sound_of(collected), collected.at)); });
    m.on<Opened>([&](const Opened& door) { sound(once("door", door.at)); });
    m.on<Refused>([&](const Refused& door) { sound(once("locked_door", door.at)); });
}

void wire_mission(Module& m, const Sounder& sound) {
    auto& boss_phase = m.on_reset([](const Reset&) { return 0; });

    m.on<GoalsChanged>([&](const GoalsChanged& changed) {
        if (changed.goals == 0 && !changed.way_open) {
            sound(once("way_opened"));
        }
    });
    m.on<BossChanged>([&](const BossChanged& boss) {
        if (const int before = std::exchange(boss_phase, boss.phase); before < boss.phase) {
            sound(once(before == 0 ? Name("boss_alarm") : Name("boss_phase")));
        }
    });
    m.on<WaveStarted>([&](const WaveStarted&) { sound(once("wave_start")); });
    m.on<WaveCleared>([&](const WaveCleared&) { sound(once("way_opened")); });
    m.on<GameOver>([&](const GameOver&) { sound(once("game_over")); });
    // It plays on under the results, which pause the world.
    m.on<MissionComplete>([&](const MissionComplete&) { sound({{.sound = "mission_complete", .in_world = false}}); });
}

} // namespace

void wire_sounds(Module& m, const Sounder& sound) {
    wire_combat(m, sound);
    wire_player(m, sound);
    wire_mission(m, sound);
    m.on<SoundRequested>([&](const SoundRequested& request) { sound(once(request.sound, request.at)); });
    m.on<MenuResponded>([&](const MenuResponded& menu) {
        constexpr std::array<Name, 4> by_response{"menu_move", "menu_confirm", "menu_back", "locked_door"};
        sound({{.sound = by_response.at(static_cast<std::size_t>(menu.response)), .in_world = false}});
    });
}

} // namespace signalfire::audio
