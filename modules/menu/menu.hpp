// Menu: the state that the pages show, and what they can do. flow.cpp holds the doing.
#pragma once

#include "core/config/units.hpp"
#include "core/events/bindings.hpp"
#include "core/events/host.hpp"
#include "core/events/input.hpp"
#include "core/events/menu.hpp"
#include "modules/menu/campaign.hpp"
#include "modules/menu/records.hpp"

namespace signalfire::menu {

inline constexpr std::array<Name, 3> difficulties{"easy", "normal", "hard"};

struct Tuning {
    std::string first_stage;
    std::string endless_level;
    Seconds<0.01, 30> results_delay;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (first_stage, endless_level, results_delay))

struct Run {
    Stage stage{};
    Name difficulty{};
    std::uint16_t lives_at_start = 0;
    std::int64_t score_at_start = 0;
    int lives = 0;
    int wave = 0;
    bool complete = false;
    bool over = false;
    Timer until_results{};
    Tallied tallied{};
    Broken broken{};
    int place = 0; ///< In the high-score table.
};

struct OpenPage {
    Page page = Page::none;
    int cursor = 0;
};

/// What outlives a run.
struct Lasting {
    std::vector<OpenPage> pages{}; ///< The last is in front.
    float page_seconds = 0;        ///< Since it came to the front.
    float curtain = 0;             ///< Over the world; 1 is black. It lifts after each cut.
    bool on_title = false;
    bool paused = false;

    std::optional<std::uint32_t> seed{}; ///< The command line's.
    std::string own_map{};               ///< The name of a map that the command line brought. Clearing it is not saved.
    bool shield = false;                 ///< As in the settings, unless the command line has raised it.
    bool assisted = false;               ///< This run. A rewind must not undo it.
    Tallied journey{};                   ///< The stages that led to this one.

    std::vector<Stage> campaign{};
    int chosen_stage = 0;
    Device chosen_device = Device::keyboard;
    bool rebinding = false;
    std::map<std::pair<Action, Device>, std::string> keys{};

    Device device = Device::keyboard; ///< The last that was used.
    bool focused = true;
    int pads = 0;
    Name pause_reason{};
};

struct Menu {
    explicit Menu(Module& m);

    const Tuning& tuning;
    const Bindings& bindings;
    SettingsChanged& settings;
    Progress& progress;
    Lasting& lasting;
    Run& run;
    bool by_the_book;

    Publisher<Reset> reset;
    Publisher<ShieldSet> shield_set;
    Publisher<PauseRequested> pause_requested;
    Publisher<PaceRequested> pace_requested;
    Publisher<FullscreenRequested> fullscreen_requested;
    Publisher<QuitRequested> quit_requested;
    Publisher<SettingsChanged> settings_changed;
    Publisher<MenuShown> shown;
    Publisher<MenuResponded> responded;
    Publisher<RebindRequested> rebind_requested;
    Publisher<UnbindRequested> unbind_requested;
    Publisher<Notified> notified;

    Page page() const { return lasting.pages.empty() ? Page::none : lasting.pages.back().page; }
    bool can_go_back() const { return lasting.pages.size() > 1 || page() == Page::pause; }
    bool is_endless() const { return run.stage.level == tuning.endless_level; }
    bool sets_records() const { return by_the_book && !lasting.assisted; }
    bool is_unlocked(int stage) const;
    bool ends_campaign() const;

    void open(Page page, int cursor = 0) const;
    void back() const;
    /// Closes every page, and opens this one unless it is `none`.
    void show_only(Page page) const;
    /// The world waits under every page but the title, whose demo waits only for the focus.
    void update_pause() const;
    void pause(Name reason = {}) const;

    void open_title() const;
    void quit_to_title() const;
    void start(const std::string& level) const;
    void retry() const;
    void go_to_next_stage() const;
    /// Reads the campaign's maps, unless it has done so before.
    void load_campaign() const;

    /// Tells all whom the settings concern.
    void apply_settings() const;

private:
    void play(const Reset& wanted) const;
    void turned_page() const;
};

/// Throws InputError for a value that the options page cannot give.
void check_settings(const SettingsChanged& settings);

} // namespace signalfire::menu
