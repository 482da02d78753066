// The fast way to read a line: by the layout of an earlier one that differed only in its digits.
//
// Most lines of a trace are a few hundred shapes, over and over. Changing digits cannot make good JSON bad or move a
// field, so simdjson need judge each shape only once.
#pragma once

#include "core/trace/entry.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <array>

namespace signalfire {

/// `seq`, `tick` and `cause` have at most this many digits.
inline constexpr std::size_t counter_digits = 12;

/// Where the fields that follow seq, tick and run lie.
struct LineLayout {
    FieldPlace event;
    FieldPlace module;
    FieldPlace cause;
    std::vector<FieldPlace> own;

    void apply(const char* values, TraceEntry& entry) const;
};

class ShapeMemory {
public:
    /// Fills `entry` if the line has a known shape.
    bool recall(std::string_view line, TraceEntry& entry);

    /// Learns the line that recall() has just failed on, if what follows its `run` is exactly `rest`.
    void learn(std::string_view rest, const LineLayout& layout);

private:
    struct Known {
        std::size_t size = 0;
        std::string shape; ///< In pieces of 16 bytes. The last overlaps the one before it.
        LineLayout layout;
        std::vector<std::uint32_t> fraction_ends;
    };

    bool read_opening(std::string_view& line, TraceEntry& entry);
    void take_shape();
    bool has_shape(const Known& known) const;

    static constexpr std::size_t longest_shape = 512;

    boost::unordered_flat_map<std::uint64_t, Known> known_;
    std::string run_;       ///< The last run id that was found to need no escapes, with its closing quote.
    std::string_view rest_; ///< Of the current line, after its `run`. Empty if it cannot be learnt.
    std::array<char, longest_shape> shape_{};
    std::uint64_t hash_ = 0;
};

} // namespace signalfire
