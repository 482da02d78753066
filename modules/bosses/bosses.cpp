// Bosses: the last goal of a stage. Each waits in its arena for WayOpened, and then for the player.
#include "modules/bosses/designs.hpp"
#include "modules/bosses/look.hpp"

namespace signalfire::bosses {
namespace {

struct Tuning {
    FightTuning fight;
    WalkerTuning siege_walker;
    FurnaceTuning furnace;
    BorerTuning borer;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (fight, siege_walker, furnace, borer))

using Designs = std::array<Design, 3>;

struct State {
    Ids ids{};
    std::vector<Boss> bosses{};
};

void assemble(Boss& boss, const Design& design, Ids& ids) {
    for (const PartDesign& part : design.parts) {
        const Role role = boss.parts.empty() ? Role::goal : part.vitals != nullptr ? Role::foe : Role::none;
        const Team team = part.stops_shots ? Team::enemy : Team::none;
        boss.parts.push_back({{ids.next(), part.kind, role, team, Box::around({}, part.size)},
                              part.offset,
                              part.vitals != nullptr ? Health(*part.vitals) : Health()});
    }
    if (design.settle) {
        design.settle(boss);
    }
    pose(boss, design);
}

State place_bosses(const Level& level, const Designs& designs, Random random, Ids ids) {
    std::vector<Boss> bosses;
    for (const Placement& placed : level.objects) {
        for (std::size_t index = 0; index < designs.size(); ++index) {
            if (const Design& design = designs[index]; placed.kind == design.parts[core].kind.view()) {
                const Arena arena = Arena::around(placed.feet, level.tiles);
                bosses.push_back({index, design.title, arena, arena.floor_at(placed.feet.x), Random(random.bits())});
                assemble(bosses.back(), design, ids);
            }
        }
    }
    return {ids, std::move(bosses)};
}

void unseal(Boss& boss, const Voice& voice) {
    if (boss.stance != Stance::sealed) {
        return;
    }
    boss.take(Stance::asleep);
    for (const Part& part : boss.parts) {
        if (part.body.role != Role::none) {
            voice.spawned(Spawned::of(part.body));
        }
    }
}

void draw_bosses(Module& m, const State& state, const Designs& designs) {
    const auto& signs = m.keep(Signs(m));
    m.on<Draw>([&](const Draw& draw) {
        for (const Boss& boss : state.bosses) {
            if (boss.stance != Stance::gone && draw.canvas.view().overlaps(boss.arena.box.grown(4 * tile_size))) {
                designs[boss.design].draw(boss, draw);
                signs.draw(boss, draw);
            }
        }
    });
}

} // namespace

Voice::Voice(Module& m)
    : wounds(m), spawned(m.publisher<Spawned>()), removed(m.publisher<Removed>()), summoned(m.publisher<Summoned>()),
      sighted(m.publisher<Sighted>()), telegraphed(m.publisher<Telegraphed>()), fired(m.publisher<Fired>()),
      blasted(m.publisher<Blasted>()), hit(m.publisher<Hit>()), protect(m.publisher<Protected>()),
      changed(m.publisher<BossChanged>()) {}

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& voice = m.keep(Voice(m));
    const auto& designs =
        m.keep(Designs{siege_walker(m, tuning.siege_walker), furnace(m, tuning.furnace), borer(m, tuning.borer)});
    for (const Design& design : designs) {
        m.spawns(design.parts[core].kind.view());
    }
    auto& state =
        m.on_reset([&](const Reset& reset) { return place_bosses(*reset.level, designs, m.random(reset), m.ids()); });

    m.on<WayOpened>([&](const WayOpened&) {
        for (Boss& boss : state.bosses) {
            unseal(boss, voice);
        }
    });
    m.on<Move>([&](const Move& world) {
        for (Boss& boss : state.bosses) {
            if (boss.stance > Stance::asleep) {
                Turn turn{boss, designs[boss.design], world.ground.tiles, tuning.fight, voice};
                advance(turn);
            }
            offer_bodies(boss, world);
        }
    });
    m.on<Strike>([&](const Strike& world) {
        for (Boss& boss : state.bosses) {
            watch(boss, world, tuning.fight, voice);
        }
    });
    m.on<Hit>([&](const Hit& hit) {
        for (Boss& boss : state.bosses) {
            take_hit(boss, hit, state.ids, tuning.fight, voice);
        }
    });
    draw_bosses(m, state, designs);
}

} // namespace signalfire::bosses
