#include "modules/menu/screens.hpp"

#include "core/draw/wording.hpp"
#include "modules/menu/pictures.hpp"
#include "modules/menu/record_screens.hpp"

namespace signalfire::menu {
namespace {

void draw_title(const Scene& scene) {
    const Pen& pen = scene.pen;
    pen.veil(24);
    pen.fade_right({0, 0, 280, screen.height}, ink.with_alpha(240));
    pen.sprite("logo", {middle, 68});
    constexpr int top = 176;
    if (scene.menu.page() == Page::difficulty) {
        pen.text("CHOOSE YOUR FIGHT", {54 - scene.slide(), top + 4}, flame);
        pen.big_list(scene.items, scene.cursor, {32 - scene.slide(), top + 20, 200});
    } else {
        pen.big_list(scene.items, scene.cursor, {32 - scene.slide(), top, 200});
    }
}

void draw_pause(const Scene& scene) {
    const Box inside = scene.sheet("PAUSED", {230, big_row_height * static_cast<int>(scene.items.size()) + 22});
    scene.pen.big_list(scene.items, scene.cursor, inside);
    scene.pen.text(scene.menu.lasting.pause_reason.view(), {middle, inside.bottom() + 24}, amber, Align::centre);
}

void draw_controls(const Scene& scene) {
    const auto& [pen, menu, items, cursor, seconds] = scene;
    const Box inside = scene.sheet("CONTROLS", {460, 238});
    const std::vector<Box> rows = pen.rows(items, cursor, inside.moved({0, 18}));
    for (const Device device : Enumerators<Device>::values) {
        const int x = inside.x + (device == Device::keyboard ? 186 : 352);
        pen.text(capitals(std::string(name_of(device))), {x, inside.y + 2}, flame, Align::centre);
        for (const Action action : Enumerators<Action>::values) {
            const Box& row = rows.at(static_cast<std::size_t>(action));
            const bool chosen = cursor == static_cast<int>(action) && device == menu.lasting.chosen_device;
            const auto keys = menu.lasting.keys.find({action, device});
            std::string label = keys == menu.lasting.keys.end() || keys->second.empty() ? "(none)" : keys->second;
            if (chosen) {
                const Box cell{x - 80, row.y, 160, row.height};
                pen.fill(cell, menu.lasting.rebinding ? blood : ink);
                pen.canvas.frame(Layer::menu, cell, amber);
                label = !menu.lasting.rebinding ? label : device == Device::pad ? "Press a button" : "Press a key";
            }
            pen.text(label, {x, row.y + 4}, chosen ? gold : white, Align::centre);
        }
    }
}

void draw_ending(const Scene& scene) {
    const auto& [pen, menu, items, cursor, seconds] = scene;
    constexpr std::array epilogue{"The last drum has burned, and the machines lie still.",
                                  "You climb out of the mine, and light a fire on the ridge.",
                                  "Far down the valley, another answers."};
    const auto appearing = [&](Color color, float start) {
        return color.with_alpha(static_cast<int>(255 * scene.share(start, 1)));
    };
    constexpr int column = 420;
    draw_dawn(pen, seconds);
    for (int line = 0; const char* words : epilogue) {
        pen.text(words, {column, 36 + 16 * line}, appearing(white, 1 + 2 * static_cast<float>(line)), Align::centre);
        ++line;
    }
    pen.big("THANK YOU FOR PLAYING", {column, 106}, appearing(gold, 7));
    const Tallied& before = menu.lasting.journey;
    const Tallied& last = menu.run.tallied;
    pen.text("Score " + grouped(last.score) + "     Time " + clock_text(before.run_tick + last.run_tick) +
                 "     Kills " + std::to_string(before.kills + last.kills),
             {column, 132}, appearing(white, 8), Align::centre);
    pen.veil(static_cast<int>(255 * (1 - scene.share(0, 1))));
}

void draw_footer(const Scene& scene) {
    const Menu& menu = scene.menu;
    const bool on_pad = menu.lasting.device == Device::pad;
    std::vector<std::pair<std::string, std::string>> keys{{on_pad ? "A" : "ENTER", "Select"}};
    if (menu.can_go_back()) {
        keys.emplace(keys.begin(), on_pad ? "B" : "ESC", "Back");
    }
    scene.pen.footer(scene.items.at(static_cast<std::size_t>(scene.cursor)).help, keys);
}

void draw_page(const Scene& scene) {
    switch (scene.menu.page()) {
    case Page::title:
    case Page::difficulty:
        return draw_title(scene);
    case Page::stages:
        return draw_stages(scene);
    case Page::endless:
    case Page::scores:
        return draw_high_scores(scene);
    case Page::options:
        scene.pen.rows(scene.items, scene.cursor, scene.sheet("OPTIONS", {340, 252}));
        return;
    case Page::controls:
        return draw_controls(scene);
    case Page::pause:
        return draw_pause(scene);
    case Page::results:
        return draw_results(scene);
    case Page::ending:
        return draw_ending(scene);
    case Page::none:
        return;
    }
}

} // namespace

void draw_menu(Canvas& canvas, const Menu& menu) {
    const Pen pen{canvas};
    if (menu.lasting.curtain > 0) {
        pen.veil(static_cast<int>(255 * menu.lasting.curtain));
    }
    if (menu.page() != Page::none) {
        const Scene scene{pen, menu, items_of(menu), menu.lasting.pages.back().cursor, menu.lasting.page_seconds};
        draw_page(scene);
        draw_footer(scene);
    } else if (menu.run.over && menu.is_endless()) {
        draw_placing(pen, menu);
    }
}

} // namespace signalfire::menu
