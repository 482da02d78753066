// Config: the values in TOML files and --set options, each with the place that it came from.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <variant>

namespace signalfire {

struct Setting {
    /// std::monostate stands for the types that nothing reads: arrays, dates and times. 3 and 3.0 are one number.
    std::variant<std::monostate, bool, double, std::string> value;
    std::string origin; ///< "file:line", or the option.
};

/// One file. The keys of nested tables are joined by dots.
struct Section {
    std::string file;
    std::map<std::string, Setting> settings;
};

/// By module.
using Config = std::map<std::string, Section>;

// All of these throw InputError.

Section read_section(const std::filesystem::path& file);

/// Each MODULE.toml in a folder.
Config read_config(const std::filesystem::path& folder);

/// One MODULE.KEY=VALUE.
Config parse_assignment(std::string_view assignment);

/// `base` with the values that `changes` holds. A module that `base` does not have is refused.
Config overlaid(Config base, const Config& changes);

std::string config_to_json(const Config& config);
Config config_from_json(std::string_view json, const std::string& origin);

} // namespace signalfire
