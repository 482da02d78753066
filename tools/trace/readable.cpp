#include "tools/trace/readable.hpp"

#include "core/text/hash.hpp"
#include "core/text/json.hpp"
#include "core/text/messages.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>

namespace signalfire::analysis {
namespace {

constexpr std::string_view dim = "\x1b[2m";
constexpr std::string_view strong = "\x1b[1m";
constexpr std::string_view plain = "\x1b[0m";
constexpr std::size_t event_width = 16;
constexpr std::size_t module_width = 10;

std::string_view colour_of(std::string_view event) {
    constexpr std::array<std::string_view, 4> others{"\x1b[32m", "\x1b[34m", "\x1b[35m", "\x1b[36m"};
    if (event == "Died" || event == "GameOver") {
        return "\x1b[1;31m";
    }
    if (event == "Damaged" || event == "Hit") {
        return "\x1b[33m";
    }
    return event == "Reset" || event == "Rewind" ? strong : others.at(stable_hash(event) % others.size());
}

bool is_one_word(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~' && c != '"'; });
}

std::size_t width_of(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

void append_printable(std::string& text, std::string_view word) {
    text += is_one_word(word) ? word : std::string_view(printable(word));
}

void append_column(std::string& text, std::string_view word, std::size_t indent, std::size_t width) {
    const std::size_t start = text.size();
    append_printable(text.append(indent, ' '), word);
    text.append(width - std::min(width, width_of(std::string_view(text).substr(start))) + 1, ' ');
}

std::string set_row(const std::vector<std::string>& row, std::span<const std::size_t> widths, std::size_t words) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string gap(widths[column] - width_of(row[column]), ' ');
        line += "  " + (column < words ? row[column] + gap : gap + row[column]);
    }
    return line;
}

} // namespace

std::string clock_time(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    return seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                          : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string percent(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? "-" : fmt::format("{}%", (part * 100 + whole / 2) / whole);
}

std::string brief_value(const EntryField& field) {
    constexpr std::size_t longest_nested = 80;
    if (field.type == JsonType::string) {
        return is_one_word(field.value) ? std::string(field.value) : json_quoted(field.value);
    }
    if (field.value.size() > longest_nested) {
        return field.type == JsonType::list ? "[...]" : "{...}";
    }
    return std::string(field.value);
}

std::string readable_heading(bool colour) {
    const std::string titles = fmt::format("{:>8} {:>8} {:>8}  {:{}} {:{}} fields", "seq", "tick", "cause", "module",
                                           module_width, "event", event_width);
    return bold(titles, colour) + "\n";
}

void append_readable(std::string& text, const TraceEntry& entry, bool colour, std::size_t depth) {
    const auto ink = [&](std::string_view code) { text += colour ? code : ""; };
    ink(dim);
    fmt::format_to(std::back_inserter(text), FMT_COMPILE("{:8} {:8} {:>8}  "), entry.seq, entry.tick,
                   entry.cause ? std::to_string(*entry.cause) : "-");
    ink(plain);
    append_column(text, entry.module, 0, module_width);
    ink(colour_of(entry.event));
    append_column(text, entry.event, depth, event_width);
    ink(plain);
    for (const EntryField& field : entry.fields()) {
        ink(dim);
        append_printable(text, field.key);
        text += '=';
        ink(plain);
        append_printable(text, brief_value(field));
        text += ' ';
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
}

std::string readable(const TraceEntry& entry, bool colour, std::size_t depth) {
    std::string text;
    append_readable(text, entry, colour, depth);
    return text;
}

std::string bold(std::string_view text, bool colour) {
    return colour ? fmt::format("{}{}{}", strong, text, plain) : std::string(text);
}

std::string table(std::vector<std::vector<std::string>> rows, std::size_t word_columns, bool colour) {
    if (rows.size() < 2) {
        return "";
    }
    std::vector<std::size_t> widths(rows.front().size());
    for (auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = printable(row[column]);
            widths[column] = std::max(widths[column], width_of(row[column]));
        }
    }
    std::string text = "\n" + bold(set_row(rows.front(), widths, word_columns), colour) + "\n";
    for (const auto& row : std::span(rows).subspan(1)) {
        text += set_row(row, widths, word_columns) + "\n";
    }
    return text;
}

} // namespace signalfire::analysis
