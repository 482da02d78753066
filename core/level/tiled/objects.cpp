#include "core/level/tiled/objects.hpp"

#include "core/level/tiled/cells.hpp"
#include "core/level/tiled/properties.hpp"

#include <fmt/core.h>

#include <numbers>

namespace signalfire::tiled {
namespace {

Offset parse_corner(std::string_view pair, const Element& shape) {
    const std::size_t comma = pair.find(',');
    const auto x = parse_number(pair.substr(0, comma));
    const auto y = parse_number(pair.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y) {
        shape.refuse(fmt::format("'{:.40}' is not a point", pair));
    }
    return {*x, *y};
}

/// XML lists the corners in an attribute, and JSON one by one.
std::vector<Offset> corners_of(const Element& shape) {
    std::vector<Offset> corners;
    for (const Element& corner : shape.children("corner")) {
        corners.push_back({corner.number("x", 0), corner.number("y", 0)});
    }
    const std::string_view points = shape.text("points");
    for (std::size_t at = points.find_first_not_of(' '); at < points.size();) {
        const std::size_t end = points.find(' ', at);
        if (corners.size() * sizeof(Point) > level_limits::object_bytes) {
            shape.refuse("the path is longer than the limit");
        }
        corners.push_back(parse_corner(points.substr(at, end - at), shape));
        at = points.find_first_not_of(' ', end);
    }
    if (shape.tag() == "polygon" && !corners.empty()) {
        corners.push_back(corners.front());
    }
    return corners;
}

/// The corners of the object's shape, from its origin and before it is turned.
std::vector<Offset> outline_of(const Object& object) {
    if (!object.corners.empty()) {
        return object.corners;
    }
    Offset size = object.is_point ? Offset{} : object.size;
    Offset corner;
    if (object.tile) {
        const Size pixels = object.tile->size();
        const Offset natural = Offset::of(Size{std::max(pixels.width, 1), std::max(pixels.height, 1)});
        size = {size.x == 0 ? natural.x : size.x, size.y == 0 ? natural.y : size.y};
        corner = (object.tile->tileset->offset / natural - object.tile->tileset->anchor) * size;
    }
    return {corner, corner + Offset{size.x, 0}, corner + Offset{0, size.y}, corner + size};
}

Offset turned(Offset point, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(radians) - point.y * std::sin(radians),
            point.x * std::sin(radians) + point.y * std::cos(radians)};
}

/// A line starts at its first corner. Any other shape stands on the bottom centre of the box around it.
Placement place(const Object& object, Offset offset, Offset scale) {
    std::vector<Point> outline;
    Box covered;
    for (const Offset corner : outline_of(object)) {
        outline.push_back(((turned(corner, object.degrees) + object.origin + offset) * scale).round());
        covered = covering(covered, Box::spanning(outline.back(), outline.back()));
    }
    const Box area{covered.x, covered.y, covered.width - 1, covered.height - 1};
    Placement placement{std::string(object.kind), std::string(object.name), area.feet(), area, {}, object.properties};
    if (!object.corners.empty()) {
        placement.feet = outline.front();
        placement.path = std::move(outline);
    }
    return placement;
}

} // namespace

Placement ObjectReader::read(const Element& element, const Layer& layer) {
    Object object = with_changes(element.has("template") ? template_of(element) : Object{}, element, map_);
    if (const TileEntry* tile = object.tile ? object.tile->entry() : nullptr) {
        object.kind = object.kind.empty() ? tile->kind : object.kind;
        object.properties.insert(tile->properties.begin(), tile->properties.end());
    }
    return place(object, layer.offset, scale_);
}

const Object& ObjectReader::template_of(const Element& element) {
    const Element root = documents_.follow(element, "template", "template");
    if (!templates_.contains(root)) {
        if (!root.child("object")) {
            root.refuse("the template holds no object");
        }
        templates_.emplace(root, with_changes({}, root.child("object"), root));
    }
    const Object& object = templates_.at(root);
    inherited_.spend(weight(object.properties) + object.corners.size() * sizeof(Point), element.where());
    return object;
}

/// `owner` is the map or template whose tilesets the element's tile id refers to.
Object ObjectReader::with_changes(Object object, const Element& element, const Element& owner) {
    object.kind = kind_of(element).empty() ? object.kind : kind_of(element);
    object.name = element.text("name", object.name);
    object.origin = {element.number("x", 0), element.number("y", 0)};
    object.size = {element.number("width", object.size.x), element.number("height", object.size.y)};
    object.degrees = element.number("rotation", object.degrees);
    object.is_point = object.is_point || element.child("point");
    if (const std::uint32_t gid = element.gid("gid"); (gid & gid_mask) != 0) {
        object.tile = tilesets_.find(owner, gid, element);
    }
    for (const char* tag : {"polyline", "polygon"}) {
        if (const Element shape = element.child(tag)) {
            object.corners = corners_of(shape);
        }
    }
    read_properties(element, object.properties);
    return object;
}

} // namespace signalfire::tiled
