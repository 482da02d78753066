#include "modules/menu/records.hpp"

namespace signalfire::menu {

const StageRecord* Progress::record(Name on, const std::string& level) const {
    return records.contains(on) && records.at(on).stages.contains(level) ? &records.at(on).stages.at(level) : nullptr;
}

std::span<const HighScore> Progress::high_scores(Name on) const {
    return records.contains(on) ? std::span(records.at(on).endless) : std::span<const HighScore>();
}

void check_progress(const Progress& progress) {
    const auto negative = [](const auto& record) { return record.score < 0 || record.ticks < Ticks{}; };
    for (const auto& [difficulty, records] : progress.records) {
        if (std::ranges::any_of(records.endless, negative) ||
            std::ranges::any_of(records.stages, [&](const auto& stage) { return negative(stage.second); })) {
            throw InputError("a score or a time is negative");
        }
        if (records.endless.size() > high_score_places ||
            !std::ranges::is_sorted(records.endless, std::greater{}, &HighScore::score)) {
            throw InputError("the high scores are too many, or out of order");
        }
    }
}

Broken enter(Records& records, const std::string& level, const StageRecord& run) {
    const auto [entry, is_first] = records.stages.try_emplace(level, run);
    StageRecord& best = entry->second;
    const Broken broken{is_first || run.score > best.score, is_first || run.ticks < best.ticks};
    best = {std::max(best.score, run.score), std::min(best.ticks, run.ticks)};
    return broken;
}

int enter(Records& records, const HighScore& run) {
    auto& table = records.endless;
    const auto place = std::ranges::upper_bound(table, run.score, std::greater{}, &HighScore::score) - table.begin();
    if (run.score <= 0 || place >= std::ptrdiff_t{high_score_places}) {
        return 0;
    }
    table.insert(table.begin() + place, run);
    table.resize(std::min(table.size(), high_score_places));
    return static_cast<int>(place) + 1;
}

} // namespace signalfire::menu
