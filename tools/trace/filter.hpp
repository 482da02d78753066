// Which events a user has asked to see.
#pragma once

#include "core/trace/entry.hpp"

#include <algorithm>
#include <limits>

namespace signalfire::analysis {

/// An event must meet every condition. An empty list is no condition, and any one item of a list will do.
struct Filter {
    std::vector<std::string> events;
    std::vector<std::string> modules;
    std::vector<std::string> runs;
    std::vector<std::string> entities; ///< In any field, since add-ons may name their fields as they like.
    std::int64_t from = 0;
    std::int64_t to = std::numeric_limits<std::int64_t>::max();

    bool passes(const TraceEntry& entry) const {
        const auto names_entity = [&](const FieldPlace& place) {
            return place.type == JsonType::string && allows(entities, place.in(entry.values).value);
        };
        return entry.tick >= from && entry.tick <= to && allows(events, entry.event) && allows(modules, entry.module) &&
               allows(runs, entry.run) && (entities.empty() || std::ranges::any_of(entry.places, names_entity));
    }

private:
    static bool allows(const std::vector<std::string>& list, std::string_view item) {
        return list.empty() || std::ranges::find(list, item) != list.end();
    }
};

} // namespace signalfire::analysis
