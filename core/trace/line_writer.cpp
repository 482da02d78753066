#include "core/trace/line_writer.hpp"

#include "core/text/json.hpp"

#include <charconv>
#include <cmath>

namespace signalfire {
namespace {

/// Enough for any number, or for a usual key, which is then copied in one step.
constexpr std::size_t stride = 32;

/// Writes a line straight into a buffer, which takes half the time of appending its pieces to a string.
class Pen final : public FieldWriter {
public:
    Pen(std::string& page, const std::string* keys)
        : page_(page), at_(page.data()), end_(at_ + page.size()), key_(keys) {}

    std::string_view written() const { return {page_.data(), at_}; }

    Pen& put(std::string_view text) {
        make_room(text.size());
        at_ = std::copy(text.begin(), text.end(), at_);
        return *this;
    }

    template <typename Number>
    Pen& put_number(Number value) {
        make_room(stride);
        at_ = std::to_chars(at_, at_ + stride, value).ptr;
        return *this;
    }

    /// `padded` ends in `stride` bytes that are not part of the text.
    Pen& put_padded(const std::string& padded) {
        const std::size_t size = padded.size() - stride;
        make_room(padded.size());
        std::memcpy(at_, padded.data(), stride);
        if (size > stride) {
            padded.copy(at_, size);
        }
        at_ += size;
        return *this;
    }

    Pen& put_quoted(std::string_view text) {
        make_room(text.size() + 2);
        char* at = at_;
        *at++ = '"';
        for (const char letter : text) {
            if (!stands_for_itself(letter)) [[unlikely]] {
                return put(json_quoted(text));
            }
            *at++ = letter;
        }
        *at++ = '"';
        at_ = at;
        return *this;
    }

    void null() override { next().put("null"); }
    void boolean(bool value) override { value ? next().put("true") : next().put("false"); }
    void integer(std::int64_t value) override { next().put_number(value); }
    void string(std::string_view value) override { next().put_quoted(value); }
    void object(std::string_view json) override { next().put(json); }

    void number(double value) override {
        const bool is_whole = std::abs(value) < 1e9 && value == static_cast<int>(value);
        is_whole ? next().put_number(static_cast<int>(value)) : next().put_number(value);
    }

    void entity(const EntityId& value) override {
        next().put_quoted(value.owner.view());
        at_[-1] = ':';
        put_number(value.number).put("\"");
    }

    void list(std::span<const std::string_view> values) override {
        next().put("[");
        for (std::size_t i = 0; i < values.size(); ++i) {
            put(i == 0 ? "" : ",").put_quoted(values[i]);
        }
        put("]");
    }

private:
    Pen& next() { return put_padded(*key_++); }

    void make_room(std::size_t size) {
        if (static_cast<std::size_t>(end_ - at_) < size) [[unlikely]] {
            grow(size);
        }
    }

    [[gnu::noinline]] void grow(std::size_t size) {
        const std::size_t used = written().size();
        page_.resize(2 * (used + size));
        at_ = page_.data() + used;
        end_ = page_.data() + page_.size();
    }

    std::string& page_;
    char* at_;
    char* end_;
    const std::string* key_;
};

std::vector<std::string> keys_of(const EventType& type) {
    const std::string padding(stride, ' ');
    std::vector<std::string> keys{R"(","event":")" + type.name + R"(","module":)" + padding};
    for (const FieldInfo& field : type.fields) {
        keys.push_back("," + json_quoted(field.name) + ":" + padding);
    }
    return keys;
}

} // namespace

std::string_view LineWriter::append(std::string& text, const Envelope& envelope, std::int64_t tick,
                                    std::string_view run) {
    std::vector<std::string>& keys = keys_[envelope.type];
    if (keys.empty()) {
        keys = keys_of(*envelope.type);
    }
    Pen pen(page_, keys.data() + 1);
    pen.put(R"({"seq":)").put_number(envelope.seq.value).put(R"(,"tick":)").put_number(tick);
    pen.put(R"(,"run":")").put(run).put_padded(keys.front()).put_quoted(envelope.publisher.view());
    if (envelope.cause == Seq{}) {
        pen.put(R"(,"cause":null)");
    } else {
        pen.put(R"(,"cause":)").put_number(envelope.cause.value);
    }

    const std::size_t fields_start = text.size() + pen.written().size();
    envelope.type->write(envelope.event, pen);
    text += pen.put("}\n").written();
    return std::string_view(text).substr(fields_start);
}

} // namespace signalfire
