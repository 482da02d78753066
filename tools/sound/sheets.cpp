#include "tools/sound/sheets.hpp"

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>
#include <toml++/toml.h>

namespace signalfire::sound {
namespace {

void require(bool condition, const toml::node& node, const std::string& complaint) {
    if (!condition) {
        throw std::runtime_error("line " + std::to_string(node.source().begin.line) + ": " + complaint);
    }
}

void read(const toml::node& node, double& number) {
    require(node.is_number(), node, "expected a number");
    number = *node.value<double>();
}

void read(const toml::node& node, std::string& text) {
    require(node.is_string(), node, "expected a string");
    text = *node.value<std::string>();
}

void read(const toml::node& node, Wave& wave) {
    require(boost::describe::enum_from_string(node.value_or(""), wave), node, "unknown wave");
}

template <class Struct>
void read(const toml::node& node, Struct& value);

template <class Value>
void read(const toml::node& node, std::vector<Value>& values) {
    require(node.is_array(), node, "expected an array");
    values.clear();
    for (const toml::node& element : *node.as_array()) {
        read(element, values.emplace_back());
    }
}

template <class Value>
void read(const toml::node& node, std::map<std::string, Value>& values) {
    require(node.is_table(), node, "expected a table");
    for (const auto& [key, element] : *node.as_table()) {
        read(element, values[std::string(key)]);
    }
}

template <class Struct>
void read(const toml::node& node, Struct& value) {
    require(node.is_table(), node, "expected a table");
    for (const auto& entry : *node.as_table()) {
        bool known = false;
        boost::mp11::mp_for_each<boost::describe::describe_members<Struct, boost::describe::mod_public>>(
            [&](auto member) {
                if (entry.first == member.name) {
                    read(entry.second, value.*member.pointer);
                    known = true;
                }
            });
        require(known, entry.second, "unknown key '" + std::string(entry.first) + "'");
    }
}

template <class Value>
Value read_file(const std::filesystem::path& file) {
    Value value;
    try {
        read(toml::parse_file(file.string()), value);
    } catch (const toml::parse_error& error) {
        throw std::runtime_error("line " + std::to_string(error.source().begin.line) + ": " + error.what());
    }
    return value;
}

} // namespace

Band read_band(const std::filesystem::path& file) {
    return read_file<Band>(file);
}

Score read_score(const std::filesystem::path& file) {
    return read_file<Score>(file);
}

std::map<std::string, Effect> read_effects(const std::filesystem::path& file) {
    return read_file<std::map<std::string, Effect>>(file);
}

} // namespace signalfire::sound
