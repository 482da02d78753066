#include "core/level/lint.hpp"

#include "core/level/catalog.hpp"
#include "core/level/decoration.hpp"
#include "core/level/sketch.hpp"
#include "core/level/theme.hpp"
#include "core/text/messages.hpp"

#include <fmt/core.h>

#include <set>

namespace signalfire {
namespace {

bool is_among(std::string_view word, std::span<const std::string> known) {
    return std::ranges::find(known, word) != known.end();
}

std::string unknown(std::string_view what, std::string_view word, std::span<const std::string> known) {
    return fmt::format("unknown {} '{}'{}", what, word, did_you_mean(word, known));
}

std::string_view color_of(const Placement& object) {
    return property(object.properties, "color", "red");
}

/// The cell that a thing stands in, which is above the one that it stands on.
Cell cell_of(const Placement& object) {
    return Cell::at(object.feet - Point{0, 1});
}

class Linter {
public:
    Linter(const Level& level, std::span<const std::string> known_kinds) : level_(level), known_kinds_(known_kinds) {
        for (const Placement& object : level.objects) {
            if (object.kind == "keycard") {
                keycards_.insert(color_of(object));
            }
            has_boss_ = has_boss_ || is_among(object.kind, bosses_);
        }
    }

    std::vector<std::string> warnings() && {
        if (!is_among(level_.theme, themes_)) {
            warnings_.push_back(unknown("theme", level_.theme, themes_));
        }
        if (const auto next = property(level_.properties, "next");
            !next.empty() && !is_among(next, built_in_levels())) {
            warnings_.push_back(unknown("next level", next, built_in_levels()));
        }
        if (!level_.tiles.any_in(level_.tiles.bounds(), [](Tile tile) { return tile != Tile::empty; })) {
            warnings_.emplace_back("there is no terrain: paint it on a tile layer named 'solid'");
        }
        if (level_.decoration != nullptr) {
            std::ranges::for_each(level_.decoration->layers, [&](const auto& layer) { check_layer(layer.name); });
        }
        for (const Placement& object : level_.objects) {
            check(object);
        }
        return std::move(warnings_);
    }

private:
    void check_layer(const std::string& name) {
        const std::string singular = name.substr(0, name.size() - 1);
        if (terrain_named(name + 's') != Tile::empty ||
            (terrain_named(singular) != Tile::empty && name.ends_with('s'))) {
            warnings_.push_back(fmt::format(
                "the layer '{}' is only decoration; terrain is named solid, platform, spikes or dirt", name));
        }
    }

    void check(const Placement& object) {
        if (object.kind == "player") {
            check_player(object);
        } else if (!is_among(object.kind, known_kinds_)) {
            warn(object, unknown("kind", object.kind, known_kinds_));
            return;
        }
        if (object.kind == "zone" || object.kind == "camera_lock") {
            check_rectangle(object);
        } else {
            check_place(object);
        }
        check_kind(object);
    }

    void check_kind(const Placement& object) {
        if (object.kind == "zone" && object.name.empty()) {
            warn(object, "has no name");
        }
        if (object.kind == "drum" || object.kind == "door" || object.kind.ends_with("_door")) {
            check_footing(object);
        }
        if (object.kind == "boss_door" && !has_boss_) {
            warn(object, "leads to a boss, and the map has none");
        }
        if (const auto restocks = property(object.properties, "restocks", "false");
            restocks != "true" && restocks != "false") {
            warn(object, fmt::format("restocks must be true or false, not '{:.40}'", restocks));
        }
        if (object.kind == "keycard" || object.kind == "locked_door") {
            check_color(object);
        }
        if (object.kind == "lift" && object.path.size() < 2) {
            warn(object, "has no path: draw it as a polyline");
        }
    }

    void check_player(const Placement& player) {
        if (++players_ > 1) {
            warn(player, "is not the first player, and is ignored");
            return;
        }
        Cell below = cell_of(player);
        while (level_.tiles.contains(below) && level_.tiles.at(below) == Tile::empty) {
            ++below.row;
        }
        if (level_.tiles.at(below) == Tile::spikes) {
            warn(player, "starts on spikes");
        } else if (below.row == level_.tiles.rows() && level_.tiles.contains(cell_of(player))) {
            warn(player, "has no ground below");
        }
    }

    void check_rectangle(const Placement& object) {
        if (object.area.width == 0 || object.area.height == 0) {
            warn(object, "has no size: draw it as a rectangle");
        } else if (!object.area.overlaps(level_.tiles.bounds())) {
            warn(object, "is outside the map");
        }
    }

    /// Drums and doors never fall.
    void check_footing(const Placement& object) {
        if (level_.tiles.at(Cell::at(object.feet)) == Tile::dirt) {
            warn(object, "stands on dirt, which a blast can dig away from under it");
        }
    }

    void check_place(const Placement& object) {
        if (!level_.tiles.contains(cell_of(object))) {
            warn(object, "is outside the map");
        } else if (is_wall(level_.tiles.at(cell_of(object)))) {
            warn(object, "is inside a wall");
        }
    }

    void check_color(const Placement& object) {
        const std::string_view color = color_of(object);
        for (const std::string_view slip : {"colour", "Colour", "Color"}) {
            if (object.properties.contains(slip)) {
                warn(object, fmt::format("the property '{}' is ignored; did you mean 'color'?", slip));
            }
        }
        if (!is_among(color, colors_)) {
            warn(object, unknown("color", color, colors_));
        } else if (!keycards_.contains(color)) {
            warn(object, fmt::format("needs a {} keycard, and the map has none", color));
        }
    }

    void warn(const Placement& object, std::string_view mistake) {
        const Cell cell = cell_of(object);
        warnings_.push_back(fmt::format("{}{} at tile {}, {} (pixel {}, {}): {}", object.kind,
                                        object.name.empty() ? "" : " '" + object.name + "'", cell.column, cell.row,
                                        object.feet.x, object.feet.y, mistake));
    }

    const Level& level_;
    std::span<const std::string> known_kinds_;
    std::vector<std::string> themes_{themes.begin(), themes.end()};
    std::vector<std::string> colors_{"red", "green", "blue"};
    std::vector<std::string> bosses_{"siege_walker", "furnace", "borer"};
    std::set<std::string_view> keycards_;
    bool has_boss_ = false;
    int players_ = 0;
    std::vector<std::string> warnings_;
};

} // namespace

std::vector<std::string> level_warnings(const Level& level, std::span<const std::string> known_kinds) {
    return Linter(level, known_kinds).warnings();
}

} // namespace signalfire
