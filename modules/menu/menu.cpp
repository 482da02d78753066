// The menus: the title, the pause menu, results and options, and the progress that they keep. They are there only for
// a person at the controls, and reach the game only by commands and requests.
#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/endless/events.hpp"
#include "modules/menu/screens.hpp"

namespace signalfire::menu {
namespace {

constexpr float curtain_seconds = 0.35F;

/// The first Reset brings what the command line asked for.
void begin(const Menu& menu, const Reset& first, bool by_hand) {
    menu.lasting.seed = first.seed;
    if (by_hand && !menu.by_the_book && !is_built_in(*first.level)) {
        menu.lasting.own_map = first.level.name;
    }
    if (first.difficulty != "normal" || std::ranges::count(difficulties, menu.progress.difficulty) == 0) {
        menu.progress.difficulty = first.difficulty;
    }
}

void follow(const Menu& menu, const Frame& frame) {
    Lasting& lasting = menu.lasting;
    const float seconds = std::min(frame.seconds, 0.1F);
    lasting.page_seconds += seconds;
    lasting.curtain = std::max(0.0F, lasting.curtain - seconds / curtain_seconds);
    if (std::exchange(lasting.pads, frame.pads) > frame.pads) {
        menu.pause("A pad was unplugged");
    }
    if (std::exchange(lasting.focused, frame.focused) && !frame.focused) {
        menu.pause();
    }
    if (frame.pressed("f11")) {
        menu.settings.fullscreen = !menu.settings.fullscreen;
        menu.apply_settings();
    }
    menu.update_pause();
}

void enter_records(const Menu& menu, const Tallied& tallied) {
    Run& run = menu.run;
    if (menu.sets_records() && run.complete) {
        // An add-on may take points away, and a save with a negative score would count as damaged.
        const auto earned = std::max<std::int64_t>(0, tallied.score - run.score_at_start);
        run.broken = enter(menu.progress.records[run.difficulty], run.stage.level, {earned, tallied.run_tick});
    } else if (menu.sets_records() && menu.is_endless()) {
        run.place = enter(menu.progress.records[run.difficulty], {tallied.score, run.wave, tallied.run_tick});
    }
}

void wire_outcomes(Module& m, const Menu& menu) {
    Run& run = menu.run;
    const auto& is_played = m.keep([&] { return m.by_hand() && !menu.lasting.on_title; });

    m.on<LifeChanged>([&](const LifeChanged& changed) { run.lives = run.complete ? run.lives : changed.lives; });
    m.on<WaveStarted>([&](const WaveStarted& started) { run.wave = started.wave; });
    m.on<GameOver>([&](const GameOver&) { run.over = true; });
    m.on<MissionComplete>([&](const MissionComplete& complete) {
        if (is_played()) {
            run.complete = true;
            run.tallied.score = complete.score;
            run.until_results.start(menu.tuning.results_delay);
            if (run.stage.level != menu.lasting.own_map) {
                menu.progress.cleared.insert(run.stage.level);
            }
        }
    });
    m.on<Tallied>([&](const Tallied& tallied) {
        // The last life may be lost after the mission is won.
        if (is_played() && !(run.complete && run.over)) {
            run.tallied = tallied;
            enter_records(menu, tallied);
        }
    });
    m.on<Settled>([&](const Settled&) {
        if (run.until_results.tick()) {
            menu.load_campaign();
            menu.show_only(Page::results);
        }
    });
}

void wire_assists(Module& m, const Menu& menu) {
    struct Start {
        bool past = false;
    };
    auto& start = m.lasting<Start>();
    Lasting& lasting = menu.lasting;
    lasting.shield = menu.settings.shield;

    // A shield in the first tick is the command line's.
    m.on<ShieldSet>([&](const ShieldSet& shield) { lasting.shield = lasting.shield || (shield.on && !start.past); });
    m.on<Rewind>([&](const Rewind& rewind) { lasting.assisted = lasting.assisted || rewind.ticks > Ticks{}; });
    m.on<StepRequested>([&](const StepRequested&) { lasting.assisted = true; });
    m.on<Settled>([&](const Settled& world) {
        lasting.assisted = lasting.assisted || world.controls.shield || menu.settings.speed_percent < 100;
        if (!std::exchange(start.past, true) && m.by_hand()) {
            menu.apply_settings();
        }
    });
}

} // namespace

void wire(Module& m) {
    const auto& menu = m.keep(Menu(m));
    Lasting& lasting = menu.lasting;

    m.on<Reset>([&](const Reset& reset) {
        if (!lasting.seed) {
            begin(menu, reset, m.by_hand());
        }
        lasting.assisted = false;
        lasting.curtain = lasting.on_title ? 1 : lasting.curtain;
    });
    m.on<TitleRequested>([&](const TitleRequested&) { menu.open_title(); });
    m.on<Frame>([&](const Frame& frame) {
        if (m.by_hand()) {
            follow(menu, frame);
        }
    });
    m.on<Navigated>([&](const Navigated& navigated) {
        lasting.device = navigated.device;
        answer(menu, navigated.gesture);
    });
    m.on<KeysListed>([&](const KeysListed& list) { lasting.keys[{list.action, list.device}] = list.label; });
    m.on<RebindEnded>([&](const RebindEnded& ended) {
        lasting.rebinding = false;
        menu.responded({ended.changed ? Response::confirmed : Response::left});
    });
    m.on<Draw>([&](const Draw& draw) {
        if (m.by_hand()) {
            draw_menu(draw.canvas, menu);
        }
    });
    wire_outcomes(m, menu);
    wire_assists(m, menu);
}

} // namespace signalfire::menu
