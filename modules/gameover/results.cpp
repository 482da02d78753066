#include "modules/gameover/results.hpp"

#include "core/draw/palette.hpp"
#include "core/draw/wording.hpp"

namespace signalfire::gameover {
namespace {

constexpr int fade_ticks = 20;
constexpr int middle = screen.width / 2;

} // namespace

void draw_results(Canvas& canvas, const Results& results, std::string_view prompt) {
    const int alpha = 255 * std::min(results.shown_for.count, fade_ticks) / fade_ticks;
    const auto centred = [&](std::string_view text, Point at, Color color, bool big = false, int scale = 1) {
        canvas.text(Layer::overlay, text, at,
                    {.color = color.with_alpha(alpha), .align = Align::centre, .big = big, .scale = scale});
    };
    const auto& [epitaph, tallied, shown_for] = results;
    const int width =
        std::max({380, canvas.measure(epitaph.headline).width + 32, canvas.measure(epitaph.detail).width + 32});

    centred("GAME OVER", {middle, 66}, Color::rgb(0xff6a5c), true, 2);
    canvas.panel(Layer::overlay, Box::standing({middle, 252}, {width, 132}), Color{}.with_alpha(alpha));
    canvas.sprite(Layer::overlay, canvas.atlas().sprite("icon_skull"), {middle, 138},
                  {.tint = Color{}.with_alpha(alpha)});
    centred(epitaph.headline, {middle, epitaph.detail.empty() ? 158 : 152}, palette::bright);
    centred(epitaph.detail, {middle, 166}, palette::dim);
    canvas.fill(Layer::overlay, {middle - 170, 188, 340, 1}, palette::dim.with_alpha(alpha / 3));

    const std::array<std::pair<std::string_view, std::string>, 4> figures{
        {{"SCORE", std::to_string(tallied.score)},
         {"TIME", clock_text(tallied.run_tick)},
         {"KILLS", std::to_string(tallied.kills)},
         {"ACCURACY", std::to_string(tallied.accuracy_percent()) + "%"}}};
    for (int x = middle - 129; const auto& [label, figure] : figures) {
        centred(label, {x, 200}, palette::dim);
        centred(figure, {x, 216}, palette::amber, true);
        x += 86;
    }
    centred(prompt, {middle, 274}, shown_for.count % 60 < 40 ? palette::bright : palette::dim);
}

} // namespace signalfire::gameover
