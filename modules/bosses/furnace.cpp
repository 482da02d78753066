// The furnace: a boiler on a rocket. It floods one storey at a time with fire, and later takes to the air.
#include "modules/bosses/designs.hpp"
#include "modules/bosses/look.hpp"

namespace signalfire::bosses {
namespace {

enum : std::size_t { nozzle = 1, chimney, dome };

constexpr int height = 128;
constexpr int wall_margin = 90;
constexpr int flame_height = 8; ///< Above the ground, of the point of a fire that hurts.
constexpr Ticks landing_time{40};

std::vector<PartDesign> parts(const FurnaceTuning& tuning) {
    return {{"furnace", {52, 44}, {0, -52}, &tuning.vitals},
            {"furnace_nozzle", {36, 18}, {58, -16}, &tuning.parts.vitals},
            {"furnace_chimney", {24, 30}, {24, -114}, &tuning.parts.vitals},
            {"armour", {64, 24}, {0, -88}},
            {"armour", {96, 76}, {0, -38}, nullptr, false}};
}

/// How high its feet can go under this ceiling.
int headroom(const Boss& boss, int wanted) {
    return std::clamp(boss.arena.box.height - height, 0, wanted);
}

/// It rises to the player's storey and floods it. With the nozzle gone, only a gout comes, which can be jumped.
Attack jet(const StreamTuning& tuning) {
    const auto aim = [](Turn& turn) {
        Boss& boss = turn.boss;
        const int storey = boss.home.y - boss.arena.footing(boss.player->box.feet(), turn.tiles).y;
        const Point up{0, -headroom(boss, storey)};
        boss.targets = {boss.home + up};
        warn(boss, Warning::Shape::lane, boss.centre(nozzle) + up, {boss.arena.box.x, boss.centre(nozzle).y + up.y});
    };
    const auto wind_up = [](Turn& turn) {
        Boss& boss = turn.boss;
        boss.feet = between(boss.home, boss.targets.front(), boss.progress() * (2 - boss.progress()));
    };
    const auto act = [&tuning](Turn& turn) {
        Boss& boss = turn.boss;
        const Point from = boss.centre(nozzle) - Point{tile_size + tile_size / 2, 0};
        const Ticks life{((from.x - boss.arena.box.x) / tuning.speed).floor()};
        return stream(boss, boss.has(nozzle) ? tuning.shots.in(boss) : 2, tuning.gap_time,
                      [&] { fire(turn, {"boss_jet", from, {-tuning.speed, 0}, life}); });
    };
    return {.weapon = "jet", .tell_time = &tuning.tell_time, .aim = aim, .wind_up = wind_up, .act = act};
}

/// It hangs for a moment over its marks, and sinks back to the floor.
Attack land() {
    const auto aim = [](Turn& turn) {
        if (turn.boss.feet != turn.boss.home) {
            warn_of_landing(turn.boss, turn.boss.home, landing_time + landing_time);
        }
    };
    const auto act = [](Turn& turn) {
        Boss& boss = turn.boss;
        const Fixed share = share_of(boss, landing_time + landing_time);
        boss.feet = between(boss.start, boss.home, share * share * share);
        return share == 1 || (boss.start == boss.home && boss.age >= landing_time);
    };
    return {.weapon = "land", .aim = aim, .act = act};
}

/// Each ember leaves a fire where it bursts.
Attack embers(const FurnaceTuning& tuning) {
    Attack attack = lob("embers", chimney, "boss_ember", tuning.embers);
    attack.act = [&tuning, lob = attack.act](Turn& turn) {
        if (!lob(turn)) {
            return false;
        }
        for (const Point target : turn.boss.targets) {
            fire(turn, {"boss_fire", target - Point{0, flame_height}, {}, tuning.burn_time});
        }
        return true;
    };
    return attack;
}

/// It crosses the arena under the ceiling and comes back, dripping fire from its rocket.
Attack flyover(const FurnaceTuning& tuning) {
    const auto aim = [&tuning](Turn& turn) {
        Boss& boss = turn.boss;
        const Point up{0, -headroom(boss, tuning.flyover.height)};
        boss.targets = {boss.home + up, boss.arena.floor_at(boss.arena.box.x, wall_margin) + up};
        warn(boss, Warning::Shape::lane, boss.targets.front(), boss.targets.back());
    };
    const auto wind_up = [](Turn& turn) {
        Boss& boss = turn.boss;
        boss.feet = between(boss.home, boss.targets.front(), boss.progress() * boss.progress());
    };
    const auto act = [&tuning](Turn& turn) {
        constexpr Fixed gravity = Fixed::ratio(1, 12);
        Boss& boss = turn.boss;
        const Fixed share = share_of(boss, tuning.flyover.time);
        const Fixed out = 1 - magnitude(2 * share - 1);
        boss.feet = between(boss.targets.front(), boss.targets.back(), eased(out));
        if (boss.age.count % tuning.drip_time.count == 0) {
            fire(turn, {.sprite = "boss_ember", .from = boss.feet, .gravity = gravity});
        }
        return share == 1;
    };
    return {.weapon = "flyover", .tell_time = &tuning.flyover.tell_time, .aim = aim, .wind_up = wind_up, .act = act};
}

/// A stomp for a thing with no legs: it hops.
Attack slam(const StreamTuning& tuning) {
    Attack attack = stomp(tuning);
    attack.wind_up = [](Turn& turn) {
        Boss& boss = turn.boss;
        const Fixed share = boss.progress() * boss.progress();
        boss.feet.y = boss.home.y - (4 * headroom(boss, tile_size + tile_size / 2) * share * (1 - share)).round();
    };
    return attack;
}

std::vector<Attack> pattern(const FurnaceTuning& tuning) {
    const Attack belch = fan("belch", core, tuning.belch);
    return {jet(tuning.jet),
            land(),
            embers(tuning),
            belch,
            from_phase(2, flyover(tuning)),
            land(),
            from_phase(3, slam(tuning.stomp)),
            from_phase(3, belch)};
}

struct Look {
    const Sprite& hull;
    const Sprite& grate;
    const Sprite& heart;
    const Sprite& nozzle;
    const Sprite& chimney;
    const Sprite& rocket;
};

void draw_furnace(const Painter& painter, const Look& look) {
    const Boss& boss = painter.boss;
    const Point feet = painter.place(dome) - boss.parts[dome].offset;
    if (const int lift = boss.home.y - feet.y; lift > 0) {
        const float scale = static_cast<float>(std::min(lift, 30)) / 20;
        painter.piece(look.rocket, feet + Point{0, std::min(lift, 30) / 3 - 4}, {.scale = scale, .degrees = 180});
    }
    painter.part(chimney, look.chimney, painter.place(chimney) + Point{0, 3});
    painter.piece(look.hull, feet);
    painter.heart(look.heart, look.grate);
    painter.part(nozzle, look.nozzle, painter.place(nozzle));
}

} // namespace

Design furnace(const Module& m, const FurnaceTuning& tuning) {
    const Look look{m.sprite("furnace_hull"),   m.sprite("furnace_grate"),   m.sprite("furnace_core"),
                    m.sprite("furnace_nozzle"), m.sprite("furnace_chimney"), m.sprite("boss_fire")};
    return {"The Furnace", parts(tuning), pattern(tuning),
            [look](const Boss& boss, const Draw& draw) { draw_furnace({boss, draw}, look); }};
}

} // namespace signalfire::bosses
