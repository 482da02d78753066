// How a described struct becomes the JSON of a save, and back. Its members may be bools, whole numbers, strings,
// Names, Ticks, described enums and structs, and vectors, sets and maps of those.
#pragma once

#include "core/bus/described.hpp"
#include "core/bus/fields.hpp"
#include "core/text/files.hpp"

#include <functional>

namespace signalfire {

/// Where a saved value lives: in NAME.json, in one of the player's folders.
struct SavePlace {
    std::string name{}; ///< By default, the module's.
    UserFolder folder = UserFolder::data;
    int format = 1; ///< Raise it when the struct changes, so that older releases leave the file alone.
};

/// Appends indented JSON to a string.
class SaveWriter {
public:
    explicit SaveWriter(std::string& json) : json_(json) {}

    void open(char bracket);
    void close(char bracket);
    /// Starts a member of an object, or an item of a list.
    void key(std::string_view name);
    void item();
    void boolean(bool value);
    void integer(std::int64_t value);
    void string(std::string_view value);

private:
    std::string& json_;
    std::size_t depth_ = 0;
};

/// A piece of a parsed save. Each getter throws an InputError that names the piece if it is something else.
struct SavedValue {
    std::string path{}; ///< As in "stages.outpost.score".
    std::string key{};
    FieldType type = FieldType::number;
    std::int64_t whole = 0;
    std::string text{};
    std::vector<SavedValue> parts{};

    /// Throws InputError if `json` is not JSON.
    static SavedValue parse(std::string_view json);

    bool boolean() const;
    std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
    std::string_view string() const;
    std::size_t choice(std::span<const std::string_view> choices) const;
    std::span<const SavedValue> items() const;
    std::span<const SavedValue> members() const;
    [[noreturn]] void refuse_key(std::span<const std::string> known) const;
};

template <typename T>
concept SavedAsText = std::is_enum_v<T> || std::same_as<T, Name> || std::same_as<T, std::string>;

template <typename T>
concept SavedAsMap = SavedAsText<typename T::key_type> && requires { typename T::mapped_type; };

template <SavedAsText T>
std::string_view saved_text(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return name_of(value);
    } else if constexpr (std::same_as<T, Name>) {
        return value.view();
    } else {
        return value;
    }
}

template <typename T>
void write_saved(SaveWriter& out, const T& value) {
    const auto write_member = [&](std::string_view name, const auto& member) {
        out.key(name);
        write_saved(out, member);
    };
    if constexpr (std::same_as<T, bool>) {
        out.boolean(value);
    } else if constexpr (std::integral<T>) {
        out.integer(value);
    } else if constexpr (std::same_as<T, Ticks>) {
        out.integer(value.count);
    } else if constexpr (SavedAsText<T>) {
        out.string(saved_text(value));
    } else if constexpr (SavedAsMap<T>) {
        out.open('{');
        for (const auto& [key, member] : value) {
            write_member(saved_text(key), member);
        }
        out.close('}');
    } else if constexpr (requires { value.begin(); }) {
        out.open('[');
        for (const auto& item : value) {
            out.item();
            write_saved(out, item);
        }
        out.close(']');
    } else {
        out.open('{');
        for_each_member(value, write_member);
        out.close('}');
    }
}

template <typename T>
T read_saved(const SavedValue& in);

/// Absent members keep their defaults. An unknown one is refused, since the next save would drop it.
template <typename Struct>
Struct read_saved_struct(const SavedValue& in) {
    Struct object{};
    for (const SavedValue& given : in.members()) {
        std::vector<std::string> known;
        for_each_member(object, [&]<typename Member>(std::string_view name, Member& member) {
            if (known.emplace_back(name) == given.key) {
                member = read_saved<Member>(given);
            }
        });
        if (std::ranges::find(known, given.key) == known.end()) {
            given.refuse_key(known);
        }
    }
    return object;
}

template <typename T>
T read_saved(const SavedValue& in) {
    if constexpr (std::same_as<T, bool>) {
        return in.boolean();
    } else if constexpr (std::integral<T>) {
        static_assert(std::in_range<std::int64_t>(std::numeric_limits<T>::max()), "save this as std::int64_t");
        return static_cast<T>(in.integer(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    } else if constexpr (std::same_as<T, Ticks>) {
        return {read_saved<int>(in)};
    } else if constexpr (std::is_enum_v<T>) {
        return Enumerators<T>::values[in.choice(Enumerators<T>::names)];
    } else if constexpr (SavedAsText<T>) {
        return T(in.string());
    } else if constexpr (SavedAsMap<T>) {
        T map;
        for (const SavedValue& member : in.members()) {
            const SavedValue key{.path = member.path, .type = FieldType::string, .text = member.key};
            map.emplace(read_saved<typename T::key_type>(key), read_saved<typename T::mapped_type>(member));
        }
        return map;
    } else if constexpr (requires(T list) { list.begin(); }) {
        T list;
        for (const SavedValue& item : in.items()) {
            list.insert(list.end(), read_saved<typename T::value_type>(item));
        }
        return list;
    } else {
        return read_saved_struct<T>(in);
    }
}

/// A module's saved value, with its type hidden.
struct Saved {
    SavePlace place;
    std::function<void(SaveWriter&)> write;
    /// Throws InputError if the contents do not suit the type. They replace the value only if `adopt` is set.
    std::function<void(const SavedValue& contents, bool adopt)> read;

    template <typename State>
    static Saved of(State& state, SavePlace place, void (*check)(const State&)) {
        const auto read = [&state, check](const SavedValue& contents, bool adopt) {
            auto found = read_saved<State>(contents);
            if (check != nullptr) {
                check(found);
            }
            if (adopt) {
                state = std::move(found);
            }
        };
        return {std::move(place), [&state](SaveWriter& out) { write_saved(out, state); }, read};
    }
};

} // namespace signalfire
