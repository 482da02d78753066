#include "modules/menu/menu.hpp"

namespace signalfire::menu {
namespace {

Run run_from(const Reset& reset) {
    return {Stage::of(*reset.level), reset.difficulty, reset.lives, reset.score};
}

} // namespace

Menu::Menu(Module& m)
    : tuning(m.tuning<Tuning>()), bindings(hear_bindings(m)),
      settings(m.saved<SettingsChanged>({"settings", UserFolder::settings}, check_settings)),
      progress(m.saved<Progress>({"progress"}, check_progress)), lasting(m.lasting<Lasting>()),
      run(m.on_reset(run_from)), by_the_book(m.by_the_book()), reset(m.publisher<Reset>()),
      shield_set(m.publisher<ShieldSet>()), pause_requested(m.publisher<PauseRequested>()),
      pace_requested(m.publisher<PaceRequested>()), fullscreen_requested(m.publisher<FullscreenRequested>()),
      quit_requested(m.publisher<QuitRequested>()), settings_changed(m.publisher<SettingsChanged>()),
      shown(m.publisher<MenuShown>()), responded(m.publisher<MenuResponded>()),
      rebind_requested(m.publisher<RebindRequested>()), unbind_requested(m.publisher<UnbindRequested>()),
      notified(m.publisher<Notified>()) {}

bool Menu::is_unlocked(int stage) const {
    const auto cleared = [&](int which) {
        return progress.cleared.contains(lasting.campaign.at(static_cast<std::size_t>(which)).level);
    };
    return stage == 0 || cleared(stage - 1) || cleared(stage);
}

bool Menu::ends_campaign() const {
    return !lasting.campaign.empty() && lasting.campaign.back().level == run.stage.level;
}

void Menu::open(Page page, int cursor) const {
    lasting.pages.push_back({page, cursor});
    turned_page();
}

void Menu::back() const {
    lasting.pages.pop_back();
    turned_page();
}

void Menu::show_only(Page page) const {
    lasting.pages.assign(page == Page::none ? 0 : 1, {page});
    turned_page();
}

void Menu::turned_page() const {
    lasting.page_seconds = 0;
    shown({page()});
    update_pause();
}

void Menu::update_pause() const {
    const bool paused = page() == Page::title ? !lasting.focused : page() != Page::none;
    if (std::exchange(lasting.paused, paused) != paused) {
        pause_requested({paused});
    }
}

void Menu::pause(Name reason) const {
    if (page() == Page::none) {
        lasting.pause_reason = reason;
        show_only(Page::pause);
    }
}

void Menu::open_title() const {
    load_campaign();
    lasting.on_title = true;
    show_only(Page::title);
}

void Menu::quit_to_title() const {
    open_title();
    apply_settings();
    const std::string level = lasting.campaign.empty() ? "" : tuning.first_stage;
    reset({.level = {level}, .reason = "title", .mode = Mode::demo});
}

void Menu::start(const std::string& level) const {
    lasting.journey = {};
    play({.level = {level}, .reason = "start", .difficulty = progress.difficulty});
}

void Menu::retry() const {
    play({.lives = run.lives_at_start, .score = run.score_at_start});
}

void Menu::go_to_next_stage() const {
    lasting.journey.run_tick = lasting.journey.run_tick + run.tallied.run_tick;
    lasting.journey.kills += run.tallied.kills;
    play({.level = {run.stage.next},
          .reason = "next_stage",
          .lives = static_cast<std::uint16_t>(std::max(1, run.lives)),
          .score = run.tallied.score});
}

void Menu::play(const Reset& wanted) const {
    try {
        // Core would end the game over a level that does not load.
        if (!wanted.level.name.empty()) {
            find_stage(wanted.level.name);
        }
    } catch (const InputError& error) {
        notified({error.what()});
        return;
    }
    Reset full = wanted;
    full.seed = lasting.seed;
    full.mode = Mode::play;
    reset(full);
    lasting.on_title = false;
    lasting.curtain = 1;
    apply_settings();
    show_only(Page::none);
}

void Menu::load_campaign() const {
    try {
        if (lasting.campaign.empty()) {
            lasting.campaign = find_campaign(tuning.first_stage);
        }
    } catch (const InputError& error) {
        notified({error.what()});
    }
}

void Menu::apply_settings() const {
    settings_changed(settings);
    fullscreen_requested({settings.fullscreen});
    // The demo was recorded with no assists.
    shield_set({lasting.shield && !lasting.on_title});
    pace_requested({lasting.on_title ? 100 : settings.speed_percent, PaceRequested::assist});
}

} // namespace signalfire::menu
