#include "modules/menu/record_screens.hpp"

#include "core/draw/wording.hpp"
#include "modules/menu/pictures.hpp"

namespace signalfire::menu {
namespace {

std::string why_no_record(const Menu& menu) {
    return menu.lasting.assisted ? "An assisted run sets no records" : "Custom rules and maps set no records";
}

void draw_figure(const Pen& pen, std::string_view icon, std::string_view label, const std::string& value,
                 const Box& row) {
    pen.sprite(icon, {row.x + 6, row.y + 3});
    pen.text(label, {row.x + 18, row.y});
    pen.text(value, {row.right(), row.y}, white, Align::right);
}

void draw_card(const Scene& scene, int index, const Box& card) {
    const auto& [pen, menu, items, cursor, seconds] = scene;
    const Stage& stage = menu.lasting.campaign.at(static_cast<std::size_t>(index));
    const bool chosen = index == menu.lasting.chosen_stage;
    const bool unlocked = menu.is_unlocked(index);
    const Box picture{card.x + 5, card.y + 5, card.width - 10, 118};
    pen.panel(card);
    draw_postcard(pen, stage.theme, picture, !unlocked ? Color::rgb(0x505068) : chosen ? white : Color::rgb(0xb0b0c0));
    pen.big(std::to_string(index + 1), picture.corner() + Point{7, 7}, chosen ? gold : pale, Align::left);
    pen.text(stage.title, {card.centre().x, picture.bottom() + 8}, chosen ? gold : pale, Align::centre);
    const Box row{card.x + 14, picture.bottom() + 26, card.width - 28};
    if (const StageRecord* record = menu.progress.record(menu.progress.difficulty, stage.level)) {
        draw_figure(pen, "icon_star", "Best score", grouped(record->score), row);
        draw_figure(pen, "icon_clock", "Best time", clock_text(record->ticks), row.moved({0, 16}));
    } else {
        const bool cleared = menu.progress.cleared.contains(stage.level);
        pen.text(!unlocked ? "Locked"
                 : cleared ? "Cleared; no record yet"
                           : "Not cleared yet",
                 {card.centre().x, row.y + 6}, faint, Align::centre);
    }
    if (!unlocked) {
        pen.sprite("icon_lock", picture.centre(), {.scale = 2});
    }
    if (chosen) {
        pen.canvas.frame(Layer::menu, card.grown(1), amber);
        pen.canvas.frame(Layer::menu, card.grown(2), flame);
    }
}

} // namespace

void draw_stages(const Scene& scene) {
    constexpr int pitch = 200;
    const Lasting& lasting = scene.menu.lasting;
    const int count = static_cast<int>(lasting.campaign.size());
    const int shown = std::min(3, count);
    const int first = std::clamp(lasting.chosen_stage - 1, 0, count - shown);
    scene.pen.veil(veil_alpha);
    scene.pen.heading("STAGES", 20);
    for (int place = 0; place < shown; ++place) {
        const int lift = first + place == lasting.chosen_stage ? 5 : 0;
        const Point centre{middle + place * pitch - (shown - 1) * pitch / 2, 150 - lift + scene.slide() / 3};
        draw_card(scene, first + place, Box::around(centre, {184, 186}));
    }
    const Box box = Box::around({middle, 292}, {260, 3 * row_height + 16});
    scene.pen.panel(box);
    scene.pen.rows(scene.items, scene.cursor, box.grown(-8));
}

void draw_high_scores(const Scene& scene) {
    const auto& [pen, menu, items, cursor, seconds] = scene;
    const bool in_run = menu.page() == Page::scores;
    const auto table = menu.progress.high_scores(in_run ? menu.run.difficulty : menu.progress.difficulty);
    const Box inside =
        scene.sheet(in_run ? "HIGH SCORES" : "ENDLESS", {330, 184 + row_height * static_cast<int>(items.size())});
    const auto line = [&](int y, const std::array<std::string, 4>& cells, Color color) {
        constexpr std::array rights{44, 150, 218, 286};
        for (std::size_t column = 0; column < cells.size(); ++column) {
            pen.text(cells[column], {inside.x + rights[column], y}, color, Align::right);
        }
    };
    line(inside.y + 2, {"RANK", "SCORE", "WAVE", "TIME"}, flame);
    for (std::size_t place = 0; place < high_score_places; ++place) {
        const Box row{inside.x, inside.y + 16 + 16 * static_cast<int>(place), inside.width, 15};
        const std::string rank = std::to_string(place + 1);
        const bool own = in_run && std::cmp_equal(menu.run.place, place + 1);
        pen.fill(row, steel.with_alpha(place % 2 == 0 ? 70 : 25));
        if (place < table.size()) {
            const auto& [score, wave, ticks] = table[place];
            line(row.y + 4, {rank, grouped(score), std::to_string(wave), clock_text(ticks)}, own ? gold : white);
        } else {
            line(row.y + 4, {rank, "-", "-", "-"}, faint);
        }
        if (own) {
            pen.sprite("icon_star", {row.x + 14, row.centre().y});
        }
    }
    pen.rows(items, cursor, {inside.x, inside.y + 158, inside.width});
}

void draw_results(const Scene& scene) {
    const auto& [pen, menu, items, cursor, seconds] = scene;
    const Run& run = menu.run;
    const Box inside = scene.sheet("MISSION COMPLETE", {320, 180 + row_height * static_cast<int>(items.size())});
    const auto counted = static_cast<std::int64_t>(static_cast<double>(run.tallied.score) * scene.share(0.1F, 0.8F));
    pen.text(run.stage.title, {middle, inside.y + 2}, flame, Align::centre);
    pen.big(grouped(counted), {middle, inside.y + 20}, gold);

    const std::array<std::tuple<const char*, const char*, std::string, bool>, 4> figures{{
        {"icon_star", "Stage score", grouped(run.tallied.score - run.score_at_start), run.broken.score},
        {"icon_clock", "Time", clock_text(run.tallied.run_tick), run.broken.time},
        {"icon_skull", "Kills", std::to_string(run.tallied.kills), false},
        {"icon_rifle", "Accuracy", std::to_string(run.tallied.accuracy_percent()) + "%", false},
    }};
    Box row{inside.x + 16, inside.y + 52, inside.width - 32};
    for (float due = 0.15F; const auto& [icon, label, value, is_record] : figures) {
        if (seconds >= std::exchange(due, due + 0.15F)) {
            draw_figure(pen, icon, label, value, row);
            pen.text(is_record ? "NEW RECORD" : "", {row.x + 196, row.y}, amber, Align::right);
        }
        row.y += 18;
    }
    const std::string lives = std::to_string(run.lives) + (run.lives == 1 ? " life left" : " lives left");
    pen.text(menu.sets_records() ? lives : why_no_record(menu), {middle, row.y + 6}, faint, Align::centre);
    pen.fill({inside.x, inside.y + 148, inside.width, 1}, steel);
    pen.rows(items, cursor, {inside.x, inside.y + 156, inside.width});
}

void draw_placing(const Pen& pen, const Menu& menu) {
    const std::string wave = "Wave " + std::to_string(menu.run.wave) + ".  ";
    const std::string placing = !menu.sets_records() ? why_no_record(menu)
                                : menu.run.place > 0 ? "HIGH SCORE: RANK " + std::to_string(menu.run.place)
                                                     : "No high score";
    const std::string words = wave + placing + menu.bindings.fill(".  {pause} for the table");
    const Box plate = Box::around({middle, 28}, {pen.canvas.measure(words).width + 28, 26});
    pen.panel(plate);
    pen.text(words, {middle, plate.y + 9}, menu.run.place > 0 ? gold : pale, Align::centre);
}

} // namespace signalfire::menu
