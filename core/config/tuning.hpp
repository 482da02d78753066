// Reading a section of the config into a described struct, and refusing whatever does not fit it.
#pragma once

#include "core/bus/described.hpp"
#include "core/config/config.hpp"

#include <vector>

namespace signalfire {

struct Range {
    double lowest;
    double highest;
    std::string_view unit{};
    bool whole = false;
};

/// Each getter throws an InputError with file and line if the value is of the wrong type or out of range.
class TuningReader {
public:
    TuningReader(const Config& config, std::string module);

    /// An absent key takes the value of `shared_key` in config/core.toml, if one is named.
    double number(std::string_view key, const Range& range, std::string_view shared_key = {});
    bool boolean(std::string_view key);
    std::string text(std::string_view key);

    /// Keys are looked for in this table until leave().
    void enter(std::string_view table);
    void leave();

    /// Throws for a key that nobody asked for, naming the nearest valid one, or else for one that was missing.
    void finish() const;

    /// Refuses the value of a key that has been read.
    [[noreturn]] void refuse(std::string_view key, std::string_view expected) const;

private:
    const Setting* find(const std::string& module, const std::string& key) const;
    const Setting* take(std::string_view key, std::string_view shared_key = {});
    [[noreturn]] void refuse(const Setting& setting, std::string_view key, std::string_view expected) const;

    const Config& config_;
    std::string module_;
    std::string prefix_;
    std::vector<std::string> valid_keys_;
    std::string first_missing_;
};

template <typename Tuning>
Tuning read_tuning(TuningReader& reader);

/// A member is a bool, a string, a type with a static read() like those in units.hpp, or a struct for a nested table.
template <typename Member>
Member read_member(TuningReader& reader, std::string_view key) {
    if constexpr (std::is_same_v<Member, bool>) {
        return reader.boolean(key);
    } else if constexpr (std::is_same_v<Member, std::string>) {
        return reader.text(key);
    } else if constexpr (requires { Member::read(reader, key); }) {
        return Member::read(reader, key);
    } else {
        static_assert(boost::describe::has_describe_members<Member>::value,
                      "give this member a unit and a range from core/config/units.hpp, such as Count<1, 9>");
        reader.enter(key);
        auto table = read_tuning<Member>(reader);
        reader.leave();
        return table;
    }
}

template <typename Tuning>
Tuning read_tuning(TuningReader& reader) {
    Tuning tuning{};
    for_each_member(tuning, [&]<typename Member>(std::string_view key, Member& member) {
        member = read_member<Member>(reader, key);
    });
    return tuning;
}

} // namespace signalfire
