#include "core/level/tiled/json_syntax.hpp"

#include "core/text/error.hpp"

#include <simdjson.h>

#include <array>

namespace signalfire::tiled {
namespace {
namespace json = simdjson::ondemand;
using pugi::xml_node;

/// No XML file can hold an attribute of this name.
constexpr const char* offset_attribute = "@";

/// A key that holds a list: the element around the items, if there is one, and the element of each.
struct List {
    std::string_view key;
    const char* wrapper;
    const char* item;
};

constexpr std::array lists{
    List{"animation", "animation", "frame"}, List{"chunks", "data", "chunk"},
    List{"layers", nullptr, "layer"},        List{"objects", nullptr, "object"},
    List{"polygon", "polygon", "corner"},    List{"polyline", "polyline", "corner"},
    List{"tiles", nullptr, "tile"},          List{"properties", "properties", "property"},
    List{"tilesets", nullptr, "tileset"},
};

/// An attribute that XML keeps on a child, and its name there.
struct Move {
    const char* key;
    const char* child;
    const char* attribute;
};

constexpr std::array moves{
    Move{"encoding", "data", "encoding"},   Move{"compression", "data", "compression"},
    Move{"image", "image", "source"},       Move{"imagewidth", "image", "width"},
    Move{"imageheight", "image", "height"}, Move{"transparentcolor", "image", "trans"},
};

xml_node child_of(xml_node parent, const char* tag) {
    if (parent.child(tag).empty()) {
        parent.append_child(tag).append_copy(parent.attribute(offset_attribute));
    }
    return parent.child(tag);
}

/// The differences between the formats that show only once all of an object's keys are read.
void reshape(xml_node element) {
    for (const Move& move : moves) {
        if (const pugi::xml_attribute value = element.attribute(move.key)) {
            child_of(element, move.child).append_attribute(move.attribute) = value.value();
        }
    }
    const std::string_view tag = element.name();
    const std::string_view type = element.attribute("type").value();
    if (tag == "layer" && (type == "objectgroup" || type == "imagelayer" || type == "group")) {
        element.set_name(element.attribute("type").value());
    } else if (tag == "layer" && element.attribute("encoding").empty()) {
        child_of(element, "data").append_attribute("encoding") = "csv";
    }
    if (element.attribute("point").as_bool()) {
        child_of(element, "point");
    }
}

/// A string's text, or any other scalar as it is written.
std::string scalar(json::value value) {
    if (value.type() == json::json_type::string) {
        return std::string(value.get_string().value());
    }
    const std::string_view token = value.raw_json_token();
    return std::string(token.substr(0, token.find_first_of(" \t\r\n")));
}

/// A program that keeps its cells as floats writes 3 as 3.0.
std::string tile_id(json::value cell) {
    std::string text = scalar(cell);
    text.resize(text.size() - (text.ends_with(".0") ? 2 : 0));
    return text;
}

class Translator {
public:
    Translator(const Document& document, const char* start) : document_(document), start_(start) {}

    void fill(xml_node element, json::value object, int depth) const {
        mark(element, object, depth);
        for (json::field field : object.get_object()) {
            const std::string key(field.unescaped_key().value());
            add(element, key, field.value(), depth);
        }
        reshape(element);
    }

private:
    void mark(xml_node element, json::value value, int depth) const {
        const std::ptrdiff_t offset = value.raw_json_token().data() - start_;
        element.append_attribute(offset_attribute) = offset;
        // Room for the deepest groups around the deepest properties.
        if (depth > 3 * level_limits::nesting) {
            throw InputError(document_.where(offset), "the JSON is nested deeper than the limit");
        }
    }

    void add(xml_node element, const std::string& key, json::value value, int depth) const {
        const json::json_type type = value.type();
        if (key == "data") {
            add_data(element, value);
        } else if (key == "value" && type == json::json_type::object) {
            add_members(element, value, depth + 1);
        } else if (type == json::json_type::object) {
            fill(element.append_child(key.c_str()), value, depth + 1);
        } else if (type == json::json_type::array) {
            add_list(element, key, value, depth + 1);
        } else if (type != json::json_type::null) {
            element.append_attribute(key.c_str()) = scalar(value).c_str();
        }
    }

    /// Cells are base64 text, or a list that becomes CSV.
    static void add_data(xml_node element, json::value value) {
        std::string text;
        if (value.type() == json::json_type::array) {
            for (const json::value cell : value.get_array()) {
                text += tile_id(cell) + ',';
            }
        } else {
            text = scalar(value);
        }
        xml_node data = std::string_view(element.name()) == "chunk" ? element : element.append_child("data");
        data.append_child(pugi::node_pcdata).set_value(text.c_str());
    }

    void add_list(xml_node element, std::string_view key, json::value items, int depth) const {
        const auto* list = std::ranges::find(lists, key, &List::key);
        if (list == lists.end()) {
            return;
        }
        xml_node parent = list->wrapper == nullptr ? element : element.append_child(list->wrapper);
        for (const json::value item : items.get_array()) {
            fill(parent.append_child(list->item), item, depth);
        }
    }

    /// The value of a property whose type is a class.
    void add_members(xml_node property, json::value members, int depth) const {
        xml_node list = property.append_child("properties");
        for (json::field field : members.get_object()) {
            xml_node member = list.append_child("property");
            member.append_attribute("name") = std::string(field.unescaped_key().value()).c_str();
            mark(member, field.value(), depth);
            add(member, "value", field.value(), depth);
        }
    }

    const Document& document_;
    const char* start_;
};

} // namespace

void parse_json(Document& document, std::string_view text, const char* tag) {
    const simdjson::padded_string padded(text);
    json::parser parser;
    json::document source;
    if (const auto error = parser.iterate(padded).get(source)) {
        throw InputError(document.file.string(), std::string("broken JSON: ") + simdjson::error_message(error));
    }
    const auto refuse = [&](std::string_view cause) {
        const char* place = padded.data() + padded.size();
        const bool within_text = source.current_location().get(place) == simdjson::SUCCESS;
        throw InputError(document.where(within_text ? place - padded.data() : std::ssize(text)),
                         "broken JSON: " + std::string(cause));
    };
    xml_node root = document.tree.append_child(tag);
    try {
        // Checks that the file ends with a brace, which keeps the parser from running off a truncated one.
        source.get_object().value();
        source.rewind();
        Translator(document, padded.data()).fill(root, source.get_value(), 0);
    } catch (const simdjson::simdjson_error& error) {
        refuse(error.what());
    }
    if (source.current_location().error() == simdjson::SUCCESS) {
        refuse("there is more after the closing brace");
    }
    root.set_name(root.attribute("type").as_string(tag));
}

std::ptrdiff_t offset_of(xml_node element) {
    for (xml_node node = element; !node.empty(); node = node.parent()) {
        if (const pugi::xml_attribute offset = node.attribute(offset_attribute)) {
            return offset.as_int();
        }
    }
    return element.offset_debug();
}

bool is_utf8(std::string_view text) {
    return simdjson::validate_utf8(text);
}

} // namespace signalfire::tiled
