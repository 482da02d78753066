#include "core/level/tiled/document.hpp"

#include "core/level/tiled/json_syntax.hpp"
#include "core/text/byte_order_mark.hpp"
#include "core/text/error.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace signalfire::tiled {
namespace fs = std::filesystem;
namespace {

/// Only if all of `text` is the number.
std::optional<double> parse_all(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// Programs that know only one kind of number write 3 as 3.0.
std::optional<double> parse_whole(std::string_view text, double least, double most) {
    const auto value = parse_all(text);
    return value && *value == std::floor(*value) && *value >= least && *value <= most ? value : std::nullopt;
}

std::vector<std::uint32_t> line_ends_in(std::string_view text) {
    std::vector<std::uint32_t> ends;
    ends.reserve(static_cast<std::size_t>(std::ranges::count(text, '\n')));
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        ends.push_back(static_cast<std::uint32_t>(at));
    }
    return ends;
}

/// At least the number of elements and attributes, which is what a parsed file's memory goes by.
std::size_t markup_in(std::string_view text, bool json) {
    const char element = json ? '{' : '<';
    const char attribute = json ? ':' : '=';
    return static_cast<std::size_t>(std::ranges::count(text, element) + std::ranges::count(text, attribute));
}

void parse_xml(Document& document, std::string_view text, const char* tag) {
    const auto result =
        document.tree.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (result.status == pugi::status_no_document_element) {
        throw InputError(document.file.string(), fmt::format("not a Tiled {}: it is neither XML nor JSON", tag));
    }
    if (!result) {
        throw InputError(document.where(result.offset), fmt::format("broken XML: {}", result.description()));
    }
}

void check_attribute_counts(const Document& document) {
    const pugi::xml_node crowded = document.tree.find_node([](pugi::xml_node node) {
        return std::distance(node.attributes_begin(), node.attributes_end()) > level_limits::attributes;
    });
    if (!crowded.empty()) {
        Element(document, crowded)
            .refuse(fmt::format("an element may have at most {} attributes", level_limits::attributes));
    }
}

} // namespace

std::string Document::where(std::ptrdiff_t offset) const {
    return fmt::format("{}:{}", file.string(), std::ranges::lower_bound(line_ends, offset) - line_ends.begin() + 1);
}

std::optional<double> parse_number(std::string_view text) {
    const auto value = parse_all(text);
    return value && std::abs(*value) <= 1e9 ? value : std::nullopt;
}

std::string Element::where() const {
    return document_->where(offset_of(node_));
}

void Element::refuse(std::string_view cause) const {
    throw InputError(where(), cause);
}

std::vector<Element> Element::children() const {
    std::vector<Element> found;
    for (const pugi::xml_node node : node_) {
        found.emplace_back(*document_, node);
    }
    return found;
}

std::vector<Element> Element::children(std::string_view tag) const {
    std::vector<Element> found = children();
    std::erase_if(found, [&](const Element& element) { return element.tag() != tag; });
    return found;
}

std::string_view Element::checked(std::string_view text) const {
    if (!is_utf8(text)) {
        refuse("the text is not UTF-8");
    }
    return text;
}

std::string_view Element::content() const {
    return checked(node_.text().get());
}

std::string_view Element::text(const char* attribute, std::string_view otherwise) const {
    return has(attribute) ? checked(node_.attribute(attribute).value()) : otherwise;
}

std::string_view Element::word(const char* attribute) const {
    std::string_view word = text(attribute);
    word.remove_prefix(std::min(word.find_first_not_of(' '), word.size()));
    return word.substr(0, word.find_last_not_of(' ') + 1);
}

bool Element::flag(const char* attribute, bool otherwise) const {
    return node_.attribute(attribute).as_bool(otherwise);
}

double Element::number(const char* attribute, double otherwise) const {
    const auto value = has(attribute) ? parse_number(text(attribute)) : otherwise;
    if (!value) {
        refuse(fmt::format("the {}'s {} must be a number within a billion of zero, not '{:.40}'", tag(), attribute,
                           text(attribute)));
    }
    return *value;
}

int Element::integer(const char* attribute, int least, int most, std::optional<int> otherwise) const {
    if (!has(attribute)) {
        if (!otherwise) {
            refuse(fmt::format("the {} has no {}", tag(), attribute));
        }
        return *otherwise;
    }
    const auto value = parse_whole(text(attribute), least, most);
    if (!value) {
        refuse(fmt::format("the {}'s {} must be a whole number within the limits of {} to {}, not '{:.40}'", tag(),
                           attribute, least, most, text(attribute)));
    }
    return static_cast<int>(*value);
}

std::uint32_t Element::gid(const char* attribute) const {
    const auto value = parse_whole(text(attribute, "0"), 0, UINT32_MAX);
    if (!value) {
        refuse(fmt::format("'{:.40}' is not a tile id", text(attribute)));
    }
    return static_cast<std::uint32_t>(*value);
}

fs::path Element::path(const char* attribute) const {
    return (document_->file.parent_path() / text(attribute)).lexically_normal();
}

Element Documents::open(const fs::path& file, const char* tag) {
    const auto [place, is_new] = documents_.try_emplace(file);
    Document& document = place->second;
    if (is_new) {
        document.file = file;
        files_.spend(1, file.string());
        parse(document, read_file(file, level_limits::file_bytes), tag);
    }
    const Element root(document, document.tree.document_element());
    if (root.tag() != tag) {
        root.refuse(fmt::format("expected a Tiled {}, but this is a '{:.40}'", tag, root.tag()));
    }
    return root;
}

Element Documents::follow(const Element& user, const char* attribute, const char* tag) {
    try {
        return open(user.path(attribute), tag);
    } catch (const InputError& error) {
        user.refuse(fmt::format("{} {}", tag, error.what()));
    }
}

void Documents::parse(Document& document, std::string_view text, const char* tag) {
    bytes_.spend(text.size(), document.file.string());
    text = without_byte_order_mark(text);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        throw InputError(document.file.string(), "the file is empty");
    }
    const bool json = text[first] == '{';
    markup_.spend(markup_in(text, json), document.file.string());
    document.line_ends = line_ends_in(text);
    (json ? parse_json : parse_xml)(document, text, tag);
    check_attribute_counts(document);
}

} // namespace signalfire::tiled
