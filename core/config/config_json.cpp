// A config as a trace holds it: JSON that nests as the TOML files do.
#include "core/config/config.hpp"
#include "core/text/error.hpp"
#include "core/text/files.hpp"
#include "core/text/json.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <cmath>

namespace signalfire {
namespace {

void append_value(std::string& json, const Setting& setting) {
    if (const auto* flag = std::get_if<bool>(&setting.value)) {
        json += *flag ? "true" : "false";
    } else if (const auto* number = std::get_if<double>(&setting.value); number != nullptr && std::isfinite(*number)) {
        json += fmt::format("{}", *number);
    } else if (const auto* text = std::get_if<std::string>(&setting.value)) {
        append_quoted(json, *text);
    } else {
        json += "null";
    }
}

/// Appends the settings whose keys begin with `prefix`, which are neighbours because they are sorted.
void append_table(std::string& json, const Section& section, const std::string& prefix) {
    json += '{';
    auto next = section.settings.lower_bound(prefix);
    while (next != section.settings.end() && next->first.starts_with(prefix)) {
        const std::size_t dot = next->first.find('.', prefix.size());
        const std::string path = next->first.substr(0, dot);
        append_key(json, path.substr(prefix.size()));
        if (dot == std::string::npos) {
            append_value(json, next->second);
            ++next;
        } else {
            append_table(json, section, path + '.');
            next = section.settings.lower_bound(path + static_cast<char>('.' + 1));
        }
    }
    json += '}';
}

void flatten(simdjson::dom::object table, const std::string& prefix, Section& section) {
    for (const auto [key, node] : table) {
        const std::string path = prefix + std::string(key);
        if (constexpr std::size_t longest_key = 200; path.size() > longest_key) {
            throw InputError(section.file, "a key of the config may hold at most 200 bytes");
        }
        Setting setting{{}, section.file};
        if (node.is_object()) {
            flatten(node.get_object(), path + ".", section);
            continue;
        }
        if (node.is_bool()) {
            setting.value = node.get_bool().value();
        } else if (node.is_number()) {
            setting.value = node.get_double().value();
        } else if (node.is_string()) {
            setting.value = std::string(node.get_string().value());
        }
        section.settings[path] = setting;
    }
}

} // namespace

std::string config_to_json(const Config& config) {
    std::string json = "{";
    for (const auto& [module, section] : config) {
        append_key(json, module);
        append_table(json, section, "");
    }
    return json + '}';
}

Config config_from_json(std::string_view json, const std::string& origin) {
    if (json.size() > megabyte) {
        throw InputError(origin, "the config is larger than the limit of 1 MB");
    }
    try {
        simdjson::dom::parser parser;
        Config config;
        for (const auto [module, table] : simdjson::dom::object(parser.parse(json.data(), json.size()))) {
            Section& section = config[std::string(module)];
            section.file = origin;
            flatten(table.get_object(), "", section);
        }
        return config;
    } catch (const simdjson::simdjson_error& error) {
        throw InputError(origin, std::string("the config must be an object of objects: ") + error.what());
    }
}

} // namespace signalfire
