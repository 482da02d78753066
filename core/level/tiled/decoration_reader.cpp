#include "core/level/tiled/decoration_reader.hpp"

#include "core/level/back_walls.hpp"

namespace signalfire::tiled {
namespace {

/// Whichever way the stamp is flipped.
double overhang_of(const Stamp& stamp) {
    return std::max({stamp.size.x - tile_size, stamp.size.y - tile_size, 0.0}) +
           std::max(std::abs(stamp.offset.x), std::abs(stamp.offset.y));
}

} // namespace

void DecorationReader::add_tiles(const Layer& layer, const Cells& cells, bool in_front) {
    DecorationLayer result = styled(layer, in_front);
    result.cell_size = {tile_size, tile_size};
    result.corner = result.corner + Offset::of(cells.bounds.corner()) * result.cell_size;
    result.grid = cells.bounds.size();
    result.cells.reserve(cells.gids.size());
    bool painted = false;
    for (const std::uint32_t gid : cells.gids) {
        const Impression cell = result.cells.emplace_back(impression_of(gid, layer.element));
        if (cell.number() != 0) {
            result.overhang = std::max(result.overhang, overhang_of(decoration_.stamps[cell.number() - 1]));
            painted = true;
        }
    }
    if (painted) {
        decoration_.layers.push_back(std::move(result));
    }
}

void DecorationReader::add_image(const Layer& layer, bool in_front) {
    const Element image = layer.element.child("image");
    if (image.text("source").empty() && !image.child("data")) {
        return;
    }
    DecorationLayer result = styled(layer, in_front);
    result.cell_size = decoration_.stamps.emplace_back(cutter_.whole(image)).size;
    result.grid = {1, 1};
    result.cells = {{static_cast<std::uint32_t>(decoration_.stamps.size())}};
    result.repeats_across = layer.element.flag("repeatx", false);
    result.repeats_down = layer.element.flag("repeaty", false);
    decoration_.layers.push_back(std::move(result));
}

std::shared_ptr<const Decoration> DecorationReader::finish(Point shift, const TileGrid& terrain) {
    if (decoration_.layers.empty()) {
        return nullptr;
    }
    for (DecorationLayer& layer : decoration_.layers) {
        layer.corner = layer.corner + Offset::of(shift);
    }
    const Offset origin{map_.number("parallaxoriginx", 0), map_.number("parallaxoriginy", 0)};
    decoration_.parallax_origin = origin * scale_ + Offset::of(shift);
    decoration_.right_to_left = map_.text("renderorder").starts_with("left");
    decoration_.bottom_to_top = map_.text("renderorder").ends_with("up");
    decoration_.back_walls = find_back_walls(decoration_, terrain);
    return std::make_shared<Decoration>(std::move(decoration_));
}

DecorationLayer DecorationReader::styled(const Layer& layer, bool in_front) const {
    return {.name = std::string(layer.element.word("name")),
            .in_front = in_front,
            .corner = layer.offset * scale_,
            .parallax = layer.parallax,
            .tint = layer.tint.with_alpha(static_cast<int>(std::lround(layer.tint.alpha * layer.opacity)))};
}

Impression DecorationReader::impression_of(std::uint32_t gid, const Element& user) {
    if ((gid & gid_mask) == 0) {
        return {};
    }
    const TileRef tile = tilesets_.find(map_, gid, user);
    std::uint32_t& number = numbers_[tile.tileset][tile.id];
    if (number == 0) {
        decoration_.stamps.push_back(cutter_.tile(tile, user));
        number = static_cast<std::uint32_t>(decoration_.stamps.size());
    }
    return {number | (gid & ~gid_mask)};
}

} // namespace signalfire::tiled
