#include "core/trace/line_writer.hpp"

#include "core/text/json.hpp"

#include <charconv>

namespace signalfire {
namespace {

template <typename Number>
void append_number(std::string& text, Number value) {
    std::array<char, 32> digits; // NOLINT(cppcoreguidelines-pro-type-member-init): to_chars fills it
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
}

class JsonFields final : public FieldWriter {
public:
    JsonFields(std::string& text, const std::vector<std::string>& keys) : text_(text), key_(keys.data()) {}

    void null() override { next() += "null"; }
    void boolean(bool value) override { next() += value ? "true" : "false"; }
    void integer(std::int64_t value) override { append_number(next(), value); }
    void number(double value) override { append_number(next(), value); }
    void string(std::string_view value) override { append_quoted(next(), value); }
    void object(std::string_view json) override { next() += json; }

    void entity(const EntityId& value) override {
        append_quoted(next(), value.owner.view());
        text_.back() = ':';
        append_number(text_, value.number);
        text_ += '"';
    }

    void list(std::span<const std::string_view> values) override {
        next() += '[';
        for (const std::string_view value : values) {
            append_separator(text_);
            append_quoted(text_, value);
        }
        text_ += ']';
    }

private:
    std::string& next() { return text_ += *key_++; }

    std::string& text_;
    const std::string* key_;
};

} // namespace

std::string_view LineWriter::append(std::string& text, const Envelope& envelope, std::int64_t tick,
                                    std::string_view run) {
    const auto [keys, is_new] = keys_.try_emplace(envelope.type);
    for (std::size_t i = 0; is_new && i < envelope.type->fields.size(); ++i) {
        keys->second.push_back("," + json_quoted(envelope.type->fields[i].name) + ":");
    }

    append_number(text += R"({"seq":)", envelope.seq.value);
    append_number(text += R"(,"tick":)", tick);
    text.append(R"(,"run":")").append(run).append(R"(","event":")").append(envelope.type->name);
    append_quoted(text += R"(","module":)", envelope.publisher.view());
    if (envelope.cause == Seq{}) {
        text += R"(,"cause":null)";
    } else {
        append_number(text += R"(,"cause":)", envelope.cause.value);
    }

    const std::size_t fields_start = text.size();
    JsonFields fields(text, keys->second);
    envelope.type->write(envelope.event, fields);
    text += "}\n";
    return std::string_view(text).substr(fields_start);
}

} // namespace signalfire
