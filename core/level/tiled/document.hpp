// Tiled's files as trees of elements. JSON is given the shape of TMX, so the readers know one syntax.
#pragma once

#include "core/level/limits.hpp"

#include <pugixml.hpp>

#include <filesystem>
#include <map>
#include <optional>

namespace signalfire::tiled {

/// A file, parsed.
struct Document {
    std::filesystem::path file;
    std::vector<std::uint32_t> line_ends; ///< The offset of each newline.
    pugi::xml_document tree;

    /// "file:line".
    std::string where(std::ptrdiff_t offset) const;
};

/// A view of an element, or of none. Whatever does not parse is an InputError with the file and line.
class Element {
public:
    Element() = default;
    Element(const Document& document, pugi::xml_node node) : document_(&document), node_(node) {}

    friend bool operator<(const Element& a, const Element& b) { return a.node_ < b.node_; }
    explicit operator bool() const { return !node_.empty(); }
    std::string_view tag() const { return node_.name(); }
    std::string where() const;
    [[noreturn]] void refuse(std::string_view cause) const;

    Element child(const char* tag) const { return {*document_, node_.child(tag)}; }
    std::vector<Element> children() const;
    std::vector<Element> children(std::string_view tag) const;
    /// The text between the tags.
    std::string_view content() const;

    bool has(const char* attribute) const { return !node_.attribute(attribute).empty(); }
    std::string_view text(const char* attribute, std::string_view otherwise = {}) const;
    /// Without spaces at its ends, which cannot be seen in Tiled.
    std::string_view word(const char* attribute) const;
    bool flag(const char* attribute, bool otherwise) const;
    /// Within a billion of zero.
    double number(const char* attribute, double otherwise) const;
    /// With no `otherwise`, the attribute must be there.
    int integer(const char* attribute, int least, int most, std::optional<int> otherwise = {}) const;
    /// A tile's id with its flag bits, or 0 for none.
    std::uint32_t gid(const char* attribute) const;
    /// A path that is relative to this element's file.
    std::filesystem::path path(const char* attribute) const;

private:
    std::string_view checked(std::string_view text) const;

    const Document* document_ = nullptr;
    pugi::xml_node node_;
};

/// A number within a billion of zero, whatever the locale.
std::optional<double> parse_number(std::string_view text);

/// The files of one level. Each is read once, and together they keep to the limits.
class Documents {
public:
    /// The root of a file, which must be a `tag`: map, tileset or template.
    Element open(const std::filesystem::path& file, const char* tag);

    /// The same for a file that `user` names in an attribute.
    Element follow(const Element& user, const char* attribute, const char* tag);

private:
    void parse(Document& document, std::string_view text, const char* tag);

    std::map<std::filesystem::path, Document> documents_;
    Allowance files_{level_limits::files, "files"};
    Allowance bytes_{level_limits::file_bytes, "bytes in its files"};
    Allowance markup_{level_limits::markup, "elements and attributes in its files"};
};

} // namespace signalfire::tiled
