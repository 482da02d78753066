#include "core/trace/command_reader.hpp"

#include "core/text/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <charconv>

namespace signalfire {
namespace {

namespace dom = simdjson::dom;

constexpr std::int64_t latest_tick = 1'000'000'000;
constexpr double largest_number = 500'000;

class JsonFieldReader final : public FieldReader {
public:
    JsonFieldReader(dom::object line, std::span<const FieldInfo> fields) : line_(line), fields_(fields) {}

    bool next() override {
        key_ = fields_[next_++].name;
        return line_[key_].get(value_) == simdjson::SUCCESS && !value_.is_null();
    }

    bool boolean() override { return get<bool>(value_, "true or false"); }
    std::string_view string() override { return get<std::string_view>(value_, "text in quotes"); }
    std::string object() override { return simdjson::minify(get<dom::object>(value_, "an object")); }

    std::int64_t integer(std::int64_t lowest, std::int64_t highest) override {
        // Tools that know only one kind of number write 90 as 90.0.
        const double value = value_.is_number() ? value_.get_double().value() : 0.5;
        const bool exact = value == std::floor(value) && std::abs(value) < 0x1p53;
        if (!exact || value < static_cast<double>(lowest) || value > static_cast<double>(highest)) {
            refuse(fmt::format("a whole number from {} to {}", lowest, highest));
        }
        return static_cast<std::int64_t>(value);
    }

    double number() override {
        const auto value = get<double>(value_, "a number");
        if (std::abs(value) > largest_number) {
            refuse(fmt::format("a number from -{0} to {0}", largest_number));
        }
        return value;
    }

    EntityId entity() override {
        const std::string_view text = string();
        const std::size_t colon = text.find(':');
        int number = 0;
        const auto [end, error] = std::from_chars(text.data() + (colon + 1), text.data() + text.size(), number);
        if (colon == std::string_view::npos || error != std::errc{} || end != text.data() + text.size()) {
            refuse("an id like \"player:1\"");
        }
        return {number, Name(text.substr(0, colon))};
    }

    std::size_t choice(std::span<const std::string_view> choices) override { return place_of(string(), choices); }

    std::vector<std::size_t> choices(std::span<const std::string_view> choices) override {
        constexpr std::string_view expected = R"(a list of words, like ["right","fire"])";
        std::vector<std::size_t> places;
        for (const dom::element item : get<dom::array>(value_, expected)) {
            places.push_back(place_of(get<std::string_view>(item, expected), choices));
        }
        return places;
    }

private:
    template <typename T>
    T get(dom::element element, std::string_view expected) const {
        T value{};
        if (element.get(value) != simdjson::SUCCESS) {
            refuse(expected);
        }
        return value;
    }

    std::size_t place_of(std::string_view word, std::span<const std::string_view> choices) const {
        const auto found = std::ranges::find(choices, word);
        if (found == choices.end()) {
            throw InputError(fmt::format("'{}' cannot be '{}'; it takes {}", key_, word, fmt::join(choices, ", ")));
        }
        return static_cast<std::size_t>(found - choices.begin());
    }

    [[noreturn]] void refuse(std::string_view expected) const {
        throw InputError(fmt::format("'{}' must be {}, not {:.60}", key_, expected, simdjson::minify(value_)));
    }

    dom::object line_;
    std::span<const FieldInfo> fields_;
    std::size_t next_ = 0;
    std::string_view key_;
    dom::element value_;
};

void refuse_unknown_fields(dom::object line, const EventType& type) {
    std::vector<std::string> known{"tick", "event", "seq", "run", "module", "cause"};
    std::ranges::transform(type.fields, std::back_inserter(known), &FieldInfo::name);
    std::vector<std::string_view> seen;
    for (const auto [key, value] : line) {
        if (std::ranges::find(known, key) == known.end()) {
            throw InputError(fmt::format("{} has no field '{}'{}", type.name, key, did_you_mean(key, known)));
        }
        if (std::ranges::find(seen, key) != seen.end()) {
            throw InputError(fmt::format("'{}' is given twice", key));
        }
        seen.push_back(key);
    }
}

} // namespace

struct CommandReader::Parser : dom::parser {};

CommandReader::CommandReader(const Vocabulary& vocabulary) : parser_(std::make_unique<Parser>()) {
    for (const auto& [type, event_class] : vocabulary) {
        if (event_class == EventClass::command) {
            commands_.push_back(type);
            names_.push_back(type->name);
        }
    }
}

CommandReader::~CommandReader() = default;

TimedCommand CommandReader::read(std::string_view line, UnknownFields unknown) {
    // However short its line, a command takes about this much memory.
    constexpr std::size_t least_cost = 128;
    bytes_read_ += std::max(line.size(), least_cost);
    if (bytes_read_ > most_command_bytes) {
        throw InputError(fmt::format("the commands pass the limit of {} MB", most_command_bytes / megabyte));
    }
    dom::object object;
    if (const auto error = parser_->parse(line.data(), line.size()).get(object)) {
        throw InputError(fmt::format(R"(expected one JSON object a line, like {{"tick":0,"event":"Reset"}} ({}))",
                                     simdjson::error_message(error)));
    }
    const std::array<FieldInfo, 2> required{{{"tick", FieldType::integer}, {"event", FieldType::string}}};
    JsonFieldReader head(object, required);
    const std::int64_t tick = head.next() ? head.integer(0, latest_tick) : throw InputError("'tick' is missing");
    const std::string_view name = head.next() ? head.string() : throw InputError("'event' is missing");

    const auto found = std::ranges::find(commands_, name, &EventType::name);
    if (found == commands_.end()) {
        throw InputError(name == "TraceStarted"
                             ? "this is a trace, not a script; play it with 'signalfire replay'"
                             : fmt::format("'{}' is not a command{}", name, did_you_mean(name, names_)));
    }
    const EventType& type = **found;
    if (unknown == UnknownFields::refuse) {
        refuse_unknown_fields(object, type);
    }
    JsonFieldReader fields(object, type.fields);
    return {tick, Letter({&type, nullptr, EventClass::command, core_name}, type.read(fields))};
}

} // namespace signalfire
