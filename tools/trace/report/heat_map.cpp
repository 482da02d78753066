#include "tools/trace/readable.hpp"
#include "tools/trace/report/drawings.hpp"
#include "tools/trace/report/html.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace signalfire::analysis {
namespace {

struct View {
    std::int64_t width;
    std::int64_t height;
    double scale;

    /// A fall ends below the map, and is shown at its edge.
    std::string centre(std::int64_t x, std::int64_t y) const {
        const auto margin = static_cast<std::int64_t>(6 * scale);
        return fmt::format(R"(cx="{}" cy="{}")", std::max(margin, std::min(x, width - margin)),
                           std::max(margin, std::min(y, height - margin)));
    }
};

/// With no map, the view is as large as what happened in it.
View view_of(const Ground& ground, const Scene& scene) {
    View view{ground.width, ground.height, 1};
    if (ground.width == 0) {
        view = {40 * cell_size, 20 * cell_size, 1};
        for (const Heat* heat : {&scene.paths, &scene.damage, &scene.deaths}) {
            for (const auto& [cell, weight] : *heat) {
                view.width = std::max(view.width, (cell.first + 2) * cell_size);
                view.height = std::max(view.height, (cell.second + 2) * cell_size);
            }
        }
    }
    view.scale = pixel_scale(view.width, view.height);
    return view;
}

/// From 0 to 1, by logarithm, so that one crowded spot does not wash out the rest.
auto intensity_in(const Heat& heat) {
    std::int64_t most = 2;
    for (const auto& [cell, weight] : heat) {
        most = std::max(most, weight);
    }
    return [most](std::int64_t weight) {
        return std::log1p(static_cast<double>(weight)) / std::log1p(static_cast<double>(most));
    };
}

std::string draw_paths(const Heat& heat) {
    constexpr std::array colours{"#1d5a8f", "#1f78b0", "#2499c9", "#3dbbdb", "#7fdcec", "#d2f8fb"};
    std::array<std::string, colours.size()> cells;
    const auto intensity = intensity_in(heat);
    for (const auto& [cell, weight] : heat) {
        const auto shade = std::min(static_cast<std::size_t>(intensity(weight) * colours.size()), colours.size() - 1);
        cells.at(shade) += fmt::format("M{} {}h0", cell.first, cell.second);
    }
    std::string svg = fmt::format(R"svg(<g class="paths" transform="scale({}) translate(.5 .5)">)svg", cell_size);
    for (std::size_t shade = 0; shade < colours.size(); ++shade) {
        svg += fmt::format(R"(<path stroke="{}" d="{}"/>)", colours.at(shade), cells.at(shade));
    }
    return svg + "</g>";
}

std::string draw_glow(const Heat& heat, std::string_view layer, const View& view) {
    const auto intensity = intensity_in(heat);
    std::string svg = fmt::format(R"svg(<g class="{0} glow" fill="url(#{0})">)svg", layer);
    for (const auto& [cell, weight] : heat) {
        svg += fmt::format(R"(<circle {} r="{:.0f}" opacity="{:.2f}"/>)",
                           view.centre(cell.first * cell_size + cell_size / 2, cell.second * cell_size + cell_size / 2),
                           cell_size + 10 * view.scale * intensity(weight), 0.2 + 0.8 * intensity(weight));
    }
    return svg + "</g>";
}

std::string draw_pins(const Scene& scene, const View& view) {
    std::string svg = R"(<g class="deaths pins">)";
    for (const Death& death : scene.shown_deaths) {
        svg += fmt::format(R"(<a href="#death-{}"><circle {} r="{:.1f}"/><title>{} at {}</title></a>)", death.number,
                           view.centre(death.fact.x, death.fact.y), 3 * view.scale, html(death.fact.word),
                           clock_time(death.fact.tick));
    }
    return svg + "</g>";
}

} // namespace

std::string draw_heat_map(const Ground& ground, const Scene& scene) {
    const View view = view_of(ground, scene);
    return fmt::format(R"(<svg viewBox="0 0 {0} {1}" style="--width:{0}px" role="group" aria-label="Heat map">)"
                       R"(<use href="#{2}"/>{3}{4}{5}<g class="zones" font-size="{6:.0f}">{7}</g>{8}</svg>)",
                       view.width, view.height, ground.id, draw_paths(scene.paths),
                       draw_glow(scene.damage, "damage", view), draw_glow(scene.deaths, "deaths", view),
                       10 * view.scale, ground.labels, draw_pins(scene, view));
}

} // namespace signalfire::analysis
