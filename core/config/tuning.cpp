#include "core/config/tuning.hpp"

#include "core/config/units.hpp"
#include "core/text/error.hpp"
#include "core/text/messages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace signalfire {
namespace {

std::string shown(const Setting& setting) {
    if (const auto* flag = std::get_if<bool>(&setting.value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* number = std::get_if<double>(&setting.value)) {
        return fmt::format("{}", *number);
    }
    if (const auto* text = std::get_if<std::string>(&setting.value)) {
        return "the text \"" + *text + '"';
    }
    return "a list or a date";
}

InputError missing(const Config& config, const std::string& module, const std::string& key) {
    const auto section = config.find(module);
    return section == config.end() ? InputError("config/" + module + ".toml", "the file is missing")
                                   : InputError(section->second.file, "the key '" + key + "' is missing");
}

} // namespace

TuningReader::TuningReader(const Config& config, std::string module) : config_(config), module_(std::move(module)) {}

double TuningReader::number(std::string_view key, const Range& range, std::string_view shared_key) {
    const Setting* setting = take(key, shared_key);
    if (setting == nullptr) {
        return range.lowest;
    }
    const auto* value = std::get_if<double>(&setting->value);
    const bool in_range = value != nullptr && *value >= range.lowest && *value <= range.highest;
    if (!in_range || (range.whole && *value != std::floor(*value))) {
        refuse(*setting, key,
               fmt::format("a {}number from {} to {}{}{}", range.whole ? "whole " : "", range.lowest, range.highest,
                           range.unit.empty() ? "" : " ", range.unit));
    }
    return *value;
}

bool TuningReader::boolean(std::string_view key) {
    const Setting* setting = take(key);
    if (setting != nullptr && !std::holds_alternative<bool>(setting->value)) {
        refuse(*setting, key, "true or false");
    }
    return setting != nullptr && std::get<bool>(setting->value);
}

std::string TuningReader::text(std::string_view key) {
    const Setting* setting = take(key);
    if (setting != nullptr && !std::holds_alternative<std::string>(setting->value)) {
        refuse(*setting, key, "text in quotes");
    }
    return setting == nullptr ? "" : std::get<std::string>(setting->value);
}

void TuningReader::enter(std::string_view table) {
    prefix_ += std::string(table) + '.';
}

void TuningReader::leave() {
    prefix_.pop_back();
    prefix_.erase(prefix_.rfind('.') + 1);
}

void TuningReader::finish() const {
    const auto section = config_.find(module_);
    if (section != config_.end()) {
        for (const auto& [key, setting] : section->second.settings) {
            if (std::ranges::find(valid_keys_, key) == valid_keys_.end()) {
                throw InputError(setting.origin,
                                 fmt::format("unknown key '{}'{}", key, did_you_mean(key, valid_keys_)));
            }
        }
    }
    if (!first_missing_.empty()) {
        throw missing(config_, module_, first_missing_);
    }
}

void TuningReader::refuse(std::string_view key, std::string_view expected) const {
    const Setting* setting = find(module_, prefix_ + std::string(key));
    if (setting == nullptr) {
        throw missing(config_, module_, first_missing_);
    }
    refuse(*setting, key, expected);
}

void TuningReader::refuse(const Setting& setting, std::string_view key, std::string_view expected) const {
    throw InputError(setting.origin, fmt::format("'{}{}' must be {}, not {}", prefix_, key, expected, shown(setting)));
}

const Setting* TuningReader::find(const std::string& module, const std::string& key) const {
    const auto section = config_.find(module);
    if (section == config_.end()) {
        return nullptr;
    }
    const auto setting = section->second.settings.find(key);
    return setting == section->second.settings.end() ? nullptr : &setting->second;
}

const Setting* TuningReader::take(std::string_view key, std::string_view shared_key) {
    const std::string& path = valid_keys_.emplace_back(prefix_ + std::string(key));
    const Setting* setting = find(module_, path);
    if (setting == nullptr && !shared_key.empty()) {
        setting = find("core", std::string(shared_key));
    }
    if (setting == nullptr && first_missing_.empty()) {
        first_missing_ = path;
    }
    return setting;
}

Paint Paint::read(TuningReader& reader, std::string_view key) {
    const std::string text = reader.text(key);
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
        reader.refuse(key, "a colour like \"#8080ff\"");
    }
    return {Color::rgb(hex)};
}

} // namespace signalfire
