#include "modules/menu/campaign.hpp"

#include "core/draw/wording.hpp"
#include "core/level/catalog.hpp"
#include "core/level/level_json.hpp"
#include "core/level/theme.hpp"
#include "core/level/tiled.hpp"
#include "core/text/messages.hpp"

namespace signalfire::menu {

Stage Stage::of(const Level& level) {
    constexpr std::size_t longest_title = 28;
    return {level.name, capitals(std::string(property(level.properties, "title", level.name).substr(0, longest_title))),
            std::string(themes[theme_index(level.theme)]), std::string(property(level.properties, "next"))};
}

bool is_built_in(const Level& level) {
    return std::ranges::count(built_in_levels(), level.name) > 0 &&
           level_to_json(load_tiled(find_level(level.name))) == level_to_json(level);
}

Stage find_stage(const std::string& level) {
    // A map from anywhere may name its next stage, so that is never taken as a path.
    if (const auto known = built_in_levels(); std::ranges::count(known, level) == 0) {
        throw InputError("there is no built-in stage named '" + level + "'" + did_you_mean(level, known));
    }
    return Stage::of(load_tiled(find_level(level)));
}

std::vector<Stage> find_campaign(const std::string& first) {
    std::vector<Stage> stages;
    for (std::string level = first; !level.empty(); level = stages.back().next) {
        Stage stage = find_stage(level);
        if (std::ranges::count(stages, stage.level, &Stage::level) > 0) {
            break;
        }
        stages.push_back(std::move(stage));
    }
    return stages;
}

} // namespace signalfire::menu
