#include "core/config/config.hpp"

#include "core/text/error.hpp"
#include "core/text/files.hpp"
#include "core/text/messages.hpp"

#include <toml++/toml.h>

#include <algorithm>

namespace signalfire {
namespace {

decltype(Setting::value) value_of(const toml::node& node) {
    if (const auto* flag = node.as_boolean()) {
        return flag->get();
    }
    if (const auto* whole = node.as_integer()) {
        return static_cast<double>(whole->get());
    }
    if (const auto* number = node.as_floating_point()) {
        return number->get();
    }
    if (const auto* text = node.as_string()) {
        return text->get();
    }
    return {};
}

std::string place(const std::string& file, const toml::source_region& source) {
    return file + ":" + std::to_string(source.begin.line);
}

void flatten(const toml::table& table, const std::string& prefix, Section& section) {
    for (const auto& [key, node] : table) {
        const std::string path = prefix + std::string(key.str());
        if (const auto* inner = node.as_table()) {
            flatten(*inner, path + ".", section);
        } else {
            section.settings[path] = {value_of(node), place(section.file, node.source())};
        }
    }
}

/// toml++ recurses once for each dot in a key, and flatten() copies a table's name for each key in it.
toml::table parse_within_limits(std::string_view text, const std::string& origin) {
    constexpr std::size_t longest_line = 2000;
    constexpr int most_dots = 10'000;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        if (end - start > longest_line) {
            const auto line = std::ranges::count(text.substr(0, start), '\n') + 1;
            throw InputError(origin + ":" + std::to_string(line), "a line may hold at most 2000 bytes");
        }
        start = end + 1;
    }
    if (std::ranges::count(text, '.') > most_dots) {
        throw InputError(origin, "a file may hold at most 10000 dots");
    }
    return toml::parse(text);
}

/// What is not a TOML value is a bare word, since a shell takes the quotes off a string.
decltype(Setting::value) parse_value(std::string_view text) {
    try {
        return value_of(parse_within_limits("value = " + std::string(text), "--set").at("value"));
    } catch (const toml::parse_error&) {
        return std::string(text);
    }
}

} // namespace

Section read_section(const std::filesystem::path& file) {
    Section section{file.string(), {}};
    try {
        flatten(parse_within_limits(read_file(file, megabyte), section.file), "", section);
    } catch (const toml::parse_error& error) {
        throw InputError(place(section.file, error.source()), error.description());
    }
    return section;
}

Config read_config(const std::filesystem::path& folder) {
    Config config;
    for (const auto& file : files_in(folder, ".toml")) {
        config[file.stem().string()] = read_section(file);
    }
    return config;
}

Config parse_assignment(std::string_view assignment) {
    const std::string origin = "--set " + std::string(assignment);
    const std::size_t equals = assignment.find('=');
    const std::size_t dot = assignment.substr(0, equals).find('.');
    if (equals == std::string_view::npos || dot == std::string_view::npos) {
        throw InputError(origin, "expected MODULE.KEY=VALUE, such as player.lives=9");
    }
    const std::string key(assignment.substr(dot + 1, equals - dot - 1));
    const Setting setting{parse_value(assignment.substr(equals + 1)), origin};
    return {{std::string(assignment.substr(0, dot)), Section{origin, {{key, setting}}}}};
}

Config overlaid(Config base, const Config& changes) {
    for (const auto& [module, section] : changes) {
        if (!base.contains(module)) {
            std::vector<std::string> known;
            for (const auto& entry : base) {
                known.push_back(entry.first);
            }
            throw InputError(section.file,
                             "no module named '" + module + "' has settings" + did_you_mean(module, known));
        }
        for (const auto& [key, setting] : section.settings) {
            base[module].settings[key] = setting;
        }
    }
    return base;
}

} // namespace signalfire
