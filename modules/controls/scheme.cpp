#include "modules/controls/scheme.hpp"

#include "core/draw/wording.hpp"
#include "core/text/messages.hpp"

#include <boost/algorithm/string/trim.hpp>

#include <sstream>

namespace signalfire::controls {
namespace {

std::vector<std::string> bindable_keys(Device device) {
    std::vector<std::string> names;
    for (const Name& key : device == Device::pad ? std::span<const Name>(pad_keys) : keyboard_keys) {
        if (!is_reserved(key)) {
            names.push_back(key.string());
        }
    }
    return names;
}

/// Nothing if `key` can be bound on the device.
std::optional<std::string> objection_to(std::string_view key, Device device) {
    const std::vector<std::string> known = bindable_keys(device);
    if (std::ranges::find(known, key) != known.end()) {
        return std::nullopt;
    }
    return "'" + std::string(key) + "' cannot be bound on the " + std::string(name_of(device)) +
           did_you_mean(key, known);
}

Keys read_keys(TuningReader& reader, Action action, Device device) {
    Keys keys;
    std::istringstream list(reader.text(name_of(action)));
    for (std::string key; std::getline(list, key, ',');) {
        boost::trim(key);
        if (const auto objection = objection_to(key, device)) {
            reader.refuse(name_of(action), "keys parted by commas (" + *objection + ")");
        }
        keys.emplace_back(key);
    }
    return keys;
}

void check_keys(const KeyMap& map, Device device) {
    for (const auto& [action, keys] : map) {
        for (const Name& key : keys) {
            if (const auto objection = objection_to(key.view(), device)) {
                throw InputError(*objection);
            }
        }
    }
}

} // namespace

bool is_reserved(Name key) {
    return key == "f1" || key == "f2" || key == "f3" || key == "f4" || key == "f11";
}

DefaultKeys DefaultKeys::read(TuningReader& reader, std::string_view table) {
    DefaultKeys defaults;
    reader.enter(table);
    for (const Action action : all_actions) {
        defaults.keys[action] = read_keys(reader, action, table == "pad" ? Device::pad : Device::keyboard);
    }
    reader.leave();
    return defaults;
}

void check_keys(const Rebound& rebound) {
    check_keys(rebound.keyboard, Device::keyboard);
    check_keys(rebound.pad, Device::pad);
}

const Keys& Scheme::keys(Action action, Device device) const {
    const KeyMap& changed = device == Device::pad ? rebound.pad : rebound.keyboard;
    const KeyMap& defaults = (device == Device::pad ? pad : keyboard).keys;
    return (changed.contains(action) ? changed : defaults).at(action);
}

bool Scheme::does(Name key, Action action) const {
    return std::ranges::count(keys(action, device_of(key)), key) > 0;
}

void Scheme::bind(Action action, Name key) const {
    const Device device = device_of(key);
    KeyMap& changed = device == Device::pad ? rebound.pad : rebound.keyboard;
    Keys freed = keys(action, device);
    // Escape pauses whatever is bound, so it is no use to another action.
    std::erase(freed, Name("escape"));
    for (const Action other : all_actions) {
        if (Keys left = keys(other, device); std::erase(left, key) > 0) {
            const bool has_escape = other == Action::pause && device == Device::keyboard;
            changed[other] = !left.empty() ? left : has_escape ? Keys{"escape"} : freed;
        }
    }
    changed[action] = {key};
}

std::string label_of(Name key) {
    return capitals(std::string(key == "escape" ? "esc" : key.view().substr(is_on_pad(key) ? pad_prefix.size() : 0)));
}

std::string label_of(const Keys& keys) {
    std::string label;
    for (const Name& key : keys) {
        label.append(label.empty() ? "" : ", ").append(label_of(key));
    }
    return label;
}

} // namespace signalfire::controls
