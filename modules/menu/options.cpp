#include "modules/menu/pages.hpp"

namespace signalfire::menu {
namespace {

constexpr int slowest_percent = 50;
constexpr int percent_step = 10;

Item slider(const Menu& menu, std::string label, int& percent, std::string help, int lowest = 0) {
    const auto adjust = [&menu, &percent, lowest](int step) {
        percent = std::clamp(percent + step * percent_step, lowest, 100);
        menu.apply_settings();
    };
    return {std::move(label), {}, std::move(help), std::to_string(percent) + "%", adjust, percent};
}

Item switch_item(std::string label, bool on, std::string help, const std::function<void()>& flip) {
    return {std::move(label), flip, std::move(help), on ? "ON" : "OFF", [flip](int /*step*/) { flip(); }};
}

Item toggle(const Menu& menu, std::string label, bool& on, std::string help) {
    return switch_item(std::move(label), on, std::move(help), [&menu, &on] {
        on = !on;
        menu.apply_settings();
    });
}

/// It shows the shield as it is, which the command line may have raised without a change to the settings.
Item shield_item(const Menu& menu) {
    return switch_item("Shield", menu.lasting.shield, "Take no damage. The run sets no records.", [&menu] {
        menu.settings.shield = menu.lasting.shield = !menu.lasting.shield;
        menu.apply_settings();
    });
}

Item under(std::string heading, Item item) {
    item.heading = std::move(heading);
    return item;
}

} // namespace

void check_settings(const SettingsChanged& settings) {
    const auto check = [](const std::string& key, int percent, int lowest) {
        if (percent < lowest || percent > 100) {
            throw InputError("'" + key + "' must be from " + std::to_string(lowest) + " to 100");
        }
    };
    check("sound_percent", settings.sound_percent, 0);
    check("music_percent", settings.music_percent, 0);
    check("shake_percent", settings.shake_percent, 0);
    check("speed_percent", settings.speed_percent, slowest_percent);
}

Items option_items(const Menu& menu) {
    SettingsChanged& settings = menu.settings;
    return {
        under("SOUND", slider(menu, "Effects", settings.sound_percent, "The volume of shots, blasts and menus.")),
        slider(menu, "Music", settings.music_percent, "The volume of the music."),
        under("SCREEN", toggle(menu, "Fullscreen", settings.fullscreen, "F11 switches too. A window can be any size.")),
        slider(menu, "Shake", settings.shake_percent, "How hard blasts shake the screen."),
        toggle(menu, "Reduced flashing", settings.reduced_flashing, "Dims explosions, and stops flashes and flicker."),
        under("ASSISTS", shield_item(menu)),
        slider(menu, "Game speed", settings.speed_percent, "A slowed run sets no records.", slowest_percent),
        toggle(menu, "Rewind", settings.rewind,
               menu.bindings.fill("Hold {rewind} to turn back time. A rewound run sets no records.")),
        under("", {"Controls", [&menu] { menu.open(Page::controls); }, "Choose the keys and the pad's buttons."}),
        back_item(menu),
    };
}

Items control_items(const Menu& menu) {
    constexpr std::array labels{"Left", "Right", "Aim up", "Duck", "Jump", "Fire", "Aim lock", "Rewind", "Pause"};
    Lasting& lasting = menu.lasting;
    const auto switch_device = [&lasting](int step) {
        lasting.chosen_device = step < 0 ? Device::keyboard : Device::pad;
    };
    const bool no_pad = lasting.chosen_device == Device::pad && lasting.pads == 0;
    Items items;
    for (const Action action : Enumerators<Action>::values) {
        const auto rebind = [&menu, action] {
            menu.lasting.rebinding = true;
            menu.rebind_requested({action, menu.lasting.chosen_device});
        };
        items.push_back({.label = labels.at(items.size()),
                         .choose = rebind,
                         .help = lasting.rebinding ? "Esc cancels, and so does waiting."
                                 : no_pad          ? "Plug in a pad first."
                                                   : "Select, then press the new key.",
                         .adjust = switch_device,
                         .locked = no_pad});
    }
    items.push_back(under("", {"Restore defaults", [&menu] { menu.unbind_requested({}); }, "For keyboard and pad."}));
    items.push_back(back_item(menu));
    return items;
}

} // namespace signalfire::menu
