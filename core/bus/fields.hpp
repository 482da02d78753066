// How the members of an event become the flat fields of a trace line, and back.
#pragma once

#include "core/bus/described.hpp"
#include "core/world/body.hpp"
#include "core/world/time.hpp"

#include <concepts>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace signalfire {

enum class FieldType { boolean, integer, number, string, list, object };
BOOST_DESCRIBE_ENUM(FieldType, boolean, integer, number, string, list, object)

struct FieldInfo {
    std::string name;
    FieldType type;
};

/// Is given the value of each field of an event, in order.
class FieldWriter {
public:
    virtual ~FieldWriter() = default;
    virtual void null() = 0;
    virtual void boolean(bool value) = 0;
    virtual void integer(std::int64_t value) = 0;
    virtual void number(double value) = 0;
    virtual void string(std::string_view value) = 0;
    virtual void entity(const EntityId& value) = 0;
    virtual void list(std::span<const std::string_view> values) = 0;
    virtual void object(std::string_view json) = 0;
};

/// Is asked for the value of each field, in order: first next(), then the value if there is one.
class FieldReader {
public:
    virtual ~FieldReader() = default;
    /// Steps to the next field. False if it is absent or null.
    virtual bool next() = 0;
    virtual bool boolean() = 0;
    virtual std::int64_t integer(std::int64_t lowest, std::int64_t highest) = 0;
    virtual double number() = 0;
    virtual std::string_view string() = 0;
    virtual EntityId entity() = 0;
    /// The place in `choices` of a string, or of each in a list of strings.
    virtual std::size_t choice(std::span<const std::string_view> choices) = 0;
    virtual std::vector<std::size_t> choices(std::span<const std::string_view> choices) = 0;
    virtual std::string object() = 0;
};

/// Specialise this, with `type`, `write` and `read` like those below, to use a type of your own in an event.
template <typename T>
struct Field {
    static_assert(sizeof(T) == 0,
                  "an event's member must be a bool, integer, Fixed, Ticks, Degrees, Point, Vec2, Name, "
                  "EntityId, std::string or described enum, or have a Field of its own");
    // These keep the compiler from reporting the same mistake three more times.
    static constexpr auto type = FieldType::object;
    static void write(FieldWriter& /*out*/, const T& /*value*/) {}
    static T read(FieldReader& /*in*/) { return {}; }
};

template <>
struct Field<bool> {
    static constexpr auto type = FieldType::boolean;
    static void write(FieldWriter& out, bool value) { out.boolean(value); }
    static bool read(FieldReader& in) { return in.boolean(); }
};

template <std::integral Whole>
struct Field<Whole> {
    static constexpr auto type = FieldType::integer;
    static void write(FieldWriter& out, Whole value) { out.integer(value); }
    static Whole read(FieldReader& in) {
        return static_cast<Whole>(in.integer(std::numeric_limits<Whole>::min(), std::numeric_limits<Whole>::max()));
    }
};

/// For a type that only wraps a whole number.
template <typename Wrapper, auto Member>
struct WrappedField {
    using Whole = std::remove_cvref_t<decltype(Wrapper{}.*Member)>;
    static constexpr auto type = FieldType::integer;
    static void write(FieldWriter& out, Wrapper value) { out.integer(value.*Member); }
    static Wrapper read(FieldReader& in) { return {Field<Whole>::read(in)}; }
};

template <>
struct Field<Ticks> : WrappedField<Ticks, &Ticks::count> {};

template <>
struct Field<Degrees> : WrappedField<Degrees, &Degrees::value> {};

template <>
struct Field<Fixed> {
    static constexpr auto type = FieldType::number;
    static void write(FieldWriter& out, Fixed value) { out.number(value.to_double()); }
    static Fixed read(FieldReader& in) { return Fixed::nearest(in.number()); }
};

template <>
struct Field<std::string> {
    static constexpr auto type = FieldType::string;
    static void write(FieldWriter& out, const std::string& value) { out.string(value); }
    static std::string read(FieldReader& in) { return std::string(in.string()); }
};

template <>
struct Field<Name> {
    static constexpr auto type = FieldType::string;
    static void write(FieldWriter& out, const Name& value) { out.string(value.view()); }
    static Name read(FieldReader& in) { return Name(in.string()); }
};

template <>
struct Field<EntityId> {
    static constexpr auto type = FieldType::string;
    static void write(FieldWriter& out, const EntityId& value) { out.entity(value); }
    static EntityId read(FieldReader& in) { return in.entity(); }
};

/// The names and values of an enum that BOOST_DESCRIBE_ENUM has described.
template <typename Enum, typename = boost::describe::describe_enumerators<Enum>>
struct Enumerators;

template <typename Enum, template <typename...> class List, typename... Each>
struct Enumerators<Enum, List<Each...>> {
    static constexpr std::array<std::string_view, sizeof...(Each)> names{Each::name...};
    static constexpr std::array<Enum, sizeof...(Each)> values{Each::value...};
};

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    const auto& values = Enumerators<Enum>::values;
    return Enumerators<Enum>::names.at(static_cast<std::size_t>(std::ranges::find(values, value) - values.begin()));
}

template <typename Enum>
    requires boost::describe::has_describe_enumerators<Enum>::value
struct Field<Enum> {
    static constexpr auto type = FieldType::string;
    static void write(FieldWriter& out, Enum value) { out.string(name_of(value)); }
    static Enum read(FieldReader& in) { return Enumerators<Enum>::values[in.choice(Enumerators<Enum>::names)]; }
};

template <typename T>
struct Field<std::optional<T>> {
    static constexpr auto type = Field<T>::type;
    static void write(FieldWriter& out, const std::optional<T>& value) {
        value ? Field<T>::write(out, *value) : out.null();
    }
    static std::optional<T> read(FieldReader& in) { return Field<T>::read(in); }
};

/// Nested JSON, as text. Only the header and the events that carry a map or a config have any.
struct Json {
    std::string text = "{}";
};

template <>
struct Field<Json> {
    static constexpr auto type = FieldType::object;
    static void write(FieldWriter& out, const Json& value) { out.object(value.text); }
    static Json read(FieldReader& in) { return {in.object()}; }
};

/// Calls `visit(prefix, suffix, value)` for each flat field of a described struct. A Point or a Vec2 makes two:
/// the member `at` becomes `x` and `y`, and any other, such as `push`, becomes `push_x` and `push_y`.
template <typename Struct, typename Visit>
void for_each_field(Struct& object, Visit visit) {
    for_each_member(object, [&]<typename T>(std::string_view name, T& value) {
        if constexpr (std::same_as<const T, const Point> || std::same_as<const T, const Vec2>) {
            visit(name, "x", value.x);
            visit(name, "y", value.y);
        } else {
            visit(name, "", value);
        }
    });
}

std::string field_name(std::string_view member, std::string_view axis);

template <typename Struct>
std::vector<FieldInfo> fields_of() {
    std::vector<FieldInfo> fields;
    const Struct sample{};
    for_each_field(sample, [&]<typename T>(std::string_view member, std::string_view axis, const T&) {
        fields.push_back({field_name(member, axis), Field<T>::type});
    });
    return fields;
}

template <typename Struct>
void write_fields(const Struct& object, FieldWriter& out) {
    for_each_field(
        object, [&]<typename T>(std::string_view, std::string_view, const T& value) { Field<T>::write(out, value); });
}

/// Absent fields keep their defaults.
template <typename Struct>
Struct read_fields(FieldReader& in) {
    Struct object{};
    for_each_field(object, [&]<typename T>(std::string_view, std::string_view, T& value) {
        if (in.next()) {
            value = Field<T>::read(in);
        }
    });
    return object;
}

} // namespace signalfire
