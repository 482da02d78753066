#include "core/level/tiled.hpp"

#include "core/level/tiled/decoration_reader.hpp"
#include "core/level/tiled/objects.hpp"
#include "core/level/tiled/properties.hpp"

#include <fmt/core.h>

namespace signalfire {
namespace tiled {
namespace {

struct TerrainLayer {
    Tile tile;
    Cells cells;
};

/// In the map's own pixels.
Size cell_size_of(const Element& map) {
    if (const std::string_view orientation = map.text("orientation", "orthogonal"); orientation != "orthogonal") {
        map.refuse(fmt::format("this map is {:.40}, and the game plays only orthogonal maps", orientation));
    }
    return {map.integer("tilewidth", 1, level_limits::side), map.integer("tileheight", 1, level_limits::side)};
}

Box cells_under(const Placement& object) {
    const Cell first = Cell::at({object.area.x, std::min(object.area.y, object.area.bottom() - 1)});
    const Cell last = Cell::at({std::max(object.area.x, object.area.right() - 1), object.area.bottom() - 1});
    return Box::spanning({first.column, first.row}, {last.column, last.row});
}

void move(Placement& object, Point by) {
    object.feet = object.feet + by;
    object.area = object.area.moved(by);
    for (Point& corner : object.path) {
        corner = corner + by;
    }
}

class MapReader {
public:
    explicit MapReader(const std::filesystem::path& file) : file_(file), map_(documents_.open(file, "map")) {}

    Level level() && {
        level_.name = file_.stem().string();
        read_properties(map_, level_.properties);
        object_allowance_.bytes.spend(weight(level_.properties), map_.where());
        level_.theme = std::string(property(level_.properties, "theme", level_.theme));
        if (!infinite_) {
            check_map_size(declared_.width, declared_.height, map_.where());
        }
        for (const Layer& layer : layers_of(map_)) {
            read(layer);
        }
        settle(infinite_ ? used_bounds() : declared_);
        level_.start = player_start(level_.objects, file_.string());
        return std::move(level_);
    }

private:
    void read(const Layer& layer) {
        if (layer.element.tag() == "objectgroup") {
            read_objects(layer);
        } else if (const Tile tile = layer.terrain(); tile != Tile::empty) {
            Cells cells = read_cells(layer.element, infinite_, cell_allowance_);
            cells.bounds = cells.bounds.moved((layer.offset / Offset::of(cell_size_)).round());
            terrain_.push_back({tile, std::move(cells)});
        } else if (layer.visible && layer.element.tag() == "imagelayer") {
            decoration_.add_image(layer, !terrain_.empty());
        } else if (layer.visible) {
            decoration_.add_tiles(layer, read_cells(layer.element, infinite_, cell_allowance_), !terrain_.empty());
        }
    }

    void read_objects(const Layer& layer) {
        for (const Element& element : layer.element.children("object")) {
            Placement object = objects_.read(element, layer);
            object_allowance_.spend(object, element.where());
            if (!object.kind.empty()) {
                level_.objects.push_back(std::move(object));
                object_elements_.push_back(element);
            }
        }
    }

    /// An infinite map keeps the size that it was made with until something is placed outside. Then it is as wide as
    /// its contents, and no lower than it was made, so that it keeps its sky.
    Box used_bounds() const {
        Box used;
        for (const TerrainLayer& layer : terrain_) {
            layer.cells.for_each_painted([&](Point cell, auto) { used = covering(used, {cell.x, cell.y, 1, 1}); });
        }
        for (const Placement& object : level_.objects) {
            used = covering(used, cells_under(object));
        }
        if (covering(used, declared_) == declared_) {
            return declared_;
        }
        const int rows = std::max(used.height, declared_.height);
        return {used.x, used.bottom() - rows, used.width, rows};
    }

    /// Makes the corner of `bounds`, which is in cells, the level's origin.
    void settle(const Box& bounds) {
        check_map_size(bounds.width, bounds.height, map_.where());
        level_.tiles = TileGrid(bounds.width, bounds.height);
        for (const TerrainLayer& layer : terrain_) {
            layer.cells.for_each_painted([&](Point cell, auto) {
                if (bounds.contains(cell)) {
                    level_.tiles.set({cell.x - bounds.x, cell.y - bounds.y}, layer.tile);
                }
            });
        }
        const Point shift{-bounds.x * tile_size, -bounds.y * tile_size};
        for (std::size_t i = 0; i < level_.objects.size(); ++i) {
            move(level_.objects[i], shift);
            check_reach(level_.objects[i], object_elements_[i].where());
        }
        level_.decoration = decoration_.finish(shift, level_.tiles);
    }

    std::filesystem::path file_;
    Documents documents_;
    Element map_;
    Size cell_size_ = cell_size_of(map_);
    bool infinite_ = map_.flag("infinite", false);
    Box declared_{0, 0, map_.integer("width", 0, level_limits::side), map_.integer("height", 0, level_limits::side)};
    Tilesets tilesets_{documents_};
    ObjectReader objects_{map_, Offset{tile_size, tile_size} / Offset::of(cell_size_), documents_, tilesets_};
    DecorationReader decoration_{map_, cell_size_, tilesets_};
    Allowance cell_allowance_{level_limits::layer_cells, "cells in all its layers"};
    ObjectAllowance object_allowance_;
    std::vector<TerrainLayer> terrain_;
    std::vector<Element> object_elements_; ///< One for each of the level's objects.
    Level level_;
};

} // namespace
} // namespace tiled

Level load_tiled(const std::filesystem::path& file) {
    return tiled::MapReader(file).level();
}

} // namespace signalfire
