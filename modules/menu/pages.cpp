#include "modules/menu/pages.hpp"

#include "core/draw/tiling.hpp"
#include "core/draw/wording.hpp"

namespace signalfire::menu {
namespace {

/// The player is still hammering the buttons when these pages come up.
constexpr float deaf_seconds = 0.7F;

/// One that the menus do not offer gets the first place.
int difficulty_index(Name difficulty) {
    return static_cast<int>((std::ranges::find(difficulties, difficulty) - difficulties.begin()) %
                            std::ssize(difficulties));
}

Item opens(const Menu& menu, std::string label, Page page, std::string help = {}) {
    return {std::move(label), [&menu, page] { menu.open(page); }, std::move(help)};
}

Item to_title(const Menu& menu) {
    return {"QUIT TO TITLE", [&menu] { menu.quit_to_title(); }};
}

Item difficulty_item(const Menu& menu) {
    const auto adjust = [&menu](int step) {
        const int index = wrapped(difficulty_index(menu.progress.difficulty) + step, std::ssize(difficulties));
        menu.progress.difficulty = difficulties.at(static_cast<std::size_t>(index));
    };
    return {.label = "Difficulty",
            .choose = [adjust] { adjust(1); },
            .help = "Each difficulty has its own records.",
            .value = capitals(menu.progress.difficulty.string()),
            .adjust = adjust};
}

Items title_items(const Menu& menu) {
    Items items;
    const auto& campaign = menu.lasting.campaign;
    const auto ahead = std::ranges::find_if(
        campaign, [&](const Stage& stage) { return !menu.progress.cleared.contains(stage.level); });
    if (ahead != campaign.begin() && ahead != campaign.end()) {
        items.push_back({"CONTINUE", [&menu, level = ahead->level] { menu.start(level); },
                         ahead->title + "  -  " + capitals(menu.progress.difficulty.string())});
    }
    items.push_back({"NEW GAME", [&menu] { menu.open(Page::difficulty, difficulty_index(menu.progress.difficulty)); },
                     "Destroy every fuel drum, then whatever guards them."});
    if (!campaign.empty()) {
        items.push_back(opens(menu, "STAGES", Page::stages, "Play any stage that you have reached."));
    }
    items.push_back(opens(menu, "ENDLESS", Page::endless, "Wave after wave, on a floor that will not last."));
    items.push_back(opens(menu, "OPTIONS", Page::options, "Sound, screen, controls and assists."));
    items.push_back({"QUIT", [&menu] { menu.quit_requested({}); }});
    return items;
}

Items difficulty_items(const Menu& menu) {
    constexpr std::array helps{"More room for mistakes.", "The fight as it was meant.", "For those who know the way."};
    Items items;
    for (std::size_t i = 0; i < difficulties.size(); ++i) {
        const auto choose = [&menu, i] {
            menu.progress.difficulty = difficulties[i];
            menu.start(menu.tuning.first_stage);
        };
        items.push_back({capitals(difficulties[i].string()), choose, helps.at(i)});
    }
    return items;
}

Items stage_items(const Menu& menu) {
    Lasting& lasting = menu.lasting;
    const Stage& stage = lasting.campaign.at(static_cast<std::size_t>(lasting.chosen_stage));
    const bool locked = !menu.is_unlocked(lasting.chosen_stage);
    const auto adjust = [&lasting](int step) {
        lasting.chosen_stage = wrapped(lasting.chosen_stage + step, static_cast<int>(lasting.campaign.size()));
    };
    return {{.label = "Stage",
             .choose = [&menu, level = stage.level] { menu.start(level); },
             .help = locked ? "Clear the stage before it first." : "Start here, with full lives.",
             .value = std::to_string(lasting.chosen_stage + 1),
             .adjust = adjust,
             .locked = locked},
            difficulty_item(menu),
            back_item(menu)};
}

Items pause_items(const Menu& menu) {
    Items items{{"RESUME", [&menu] { menu.back(); }}, {"RESTART", [&menu] { menu.retry(); }}};
    if (menu.is_endless()) {
        items.insert(menu.run.over ? items.begin() : items.end(), opens(menu, "HIGH SCORES", Page::scores));
    }
    items.push_back(opens(menu, "OPTIONS", Page::options));
    items.push_back(to_title(menu));
    items.push_back({"QUIT GAME", [&menu] { menu.quit_requested({}); }});
    for (Item& item : items) {
        item.help = menu.run.stage.title + "  -  " + capitals(menu.run.difficulty.string());
    }
    return items;
}

Items result_items(const Menu& menu) {
    Items items;
    if (menu.ends_campaign()) {
        items.push_back({"Continue", [&menu] { menu.show_only(Page::ending); }});
    } else if (!menu.run.stage.next.empty()) {
        items.push_back({"Next stage", [&menu] { menu.go_to_next_stage(); }});
    }
    items.push_back({"Play again", [&menu] { menu.retry(); }});
    items.push_back({"Quit to title", to_title(menu).choose});
    return items;
}

std::optional<Response> go_back(const Menu& menu) {
    if (!menu.can_go_back()) {
        return std::nullopt;
    }
    menu.back();
    return Response::left;
}

std::optional<Response> work(const Menu& menu, Gesture gesture) {
    const Items items = items_of(menu);
    int& cursor = menu.lasting.pages.back().cursor;
    const Item& item = items.at(static_cast<std::size_t>(cursor));
    switch (gesture) {
    case Gesture::up:
    case Gesture::down:
        cursor = wrapped(cursor + (gesture == Gesture::up ? -1 : 1), static_cast<int>(items.size()));
        return items.size() > 1 ? std::optional(Response::moved) : std::nullopt;
    case Gesture::left:
    case Gesture::right:
        if (!item.adjust) {
            return std::nullopt;
        }
        item.adjust(gesture == Gesture::left ? -1 : 1);
        return Response::moved;
    case Gesture::pause:
        if (menu.lasting.pages.front().page == Page::pause) {
            menu.show_only(Page::none);
            return Response::left;
        }
        [[fallthrough]];
    case Gesture::confirm:
        if (item.locked || !item.choose) {
            return item.locked ? std::optional(Response::refused) : std::nullopt;
        }
        item.choose();
        return Response::confirmed;
    case Gesture::back:
        return go_back(menu);
    }
    return std::nullopt;
}

} // namespace

Item back_item(const Menu& menu) {
    return {"Back", [&menu] { menu.back(); }};
}

Items items_of(const Menu& menu) {
    switch (menu.page()) {
    case Page::title:
        return title_items(menu);
    case Page::difficulty:
        return difficulty_items(menu);
    case Page::stages:
        return stage_items(menu);
    case Page::endless:
        return {{"Start", [&menu] { menu.start(menu.tuning.endless_level); }, "Last as long as you can."},
                difficulty_item(menu),
                back_item(menu)};
    case Page::scores:
        return {back_item(menu)};
    case Page::options:
        return option_items(menu);
    case Page::controls:
        return control_items(menu);
    case Page::pause:
        return pause_items(menu);
    case Page::results:
        return result_items(menu);
    case Page::ending:
        return {to_title(menu)};
    case Page::none:
        break;
    }
    return {};
}

void answer(const Menu& menu, Gesture gesture) {
    const Page page = menu.page();
    if (page == Page::none) {
        if (gesture == Gesture::pause) {
            menu.pause();
            menu.responded({Response::confirmed});
        }
        return;
    }
    const bool deaf = (page == Page::results || page == Page::ending) && menu.lasting.page_seconds < deaf_seconds;
    if (const auto response = deaf || menu.lasting.rebinding ? std::nullopt : work(menu, gesture)) {
        menu.responded({*response});
    }
}

} // namespace signalfire::menu
