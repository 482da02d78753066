// The objects of a map, with what they inherit from their templates and tiles.
#pragma once

#include "core/level/tiled/layers.hpp"
#include "core/level/tiled/tilesets.hpp"

namespace signalfire::tiled {

/// An object as its file describes it, in the map's pixels.
struct Object {
    std::string_view kind;
    std::string_view name;
    Offset origin;
    Offset size;
    double degrees = 0;
    bool is_point = false;
    std::optional<TileRef> tile;
    std::vector<Offset> corners; ///< Of a polyline or polygon, from the origin.
    Properties properties;
};

class ObjectReader {
public:
    /// `scale` turns the map's pixels into the game's.
    ObjectReader(Element map, Offset scale, Documents& documents, Tilesets& tilesets)
        : map_(map), scale_(scale), documents_(documents), tilesets_(tilesets) {}

    /// The kind is empty if nothing gives the object one.
    Placement read(const Element& element, const Layer& layer);

private:
    const Object& template_of(const Element& element);
    Object with_changes(Object object, const Element& element, const Element& owner);

    Element map_;
    Offset scale_;
    Documents& documents_;
    Tilesets& tilesets_;
    std::map<Element, Object> templates_;
    Allowance inherited_{level_limits::object_bytes, "bytes of properties and paths from templates"};
};

} // namespace signalfire::tiled
