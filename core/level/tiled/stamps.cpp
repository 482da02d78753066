#include "core/level/tiled/stamps.hpp"

#include "core/level/tiled/cells.hpp"
#include "core/level/tiled/layers.hpp"
#include "core/text/error.hpp"

#include <fmt/core.h>

namespace signalfire::tiled {
namespace {

constexpr int longest_frame = 1'000'000'000;

Box bounds_of(const Image& image) {
    return {0, 0, image.size.width, image.size.height};
}

/// Of no size if the sheet has no such tile. Like Tiled, this goes by the size that the image has now.
Box place_in_sheet(TileRef tile, Size sheet) {
    const Tileset& tileset = *tile.tileset;
    const Size step{std::max(1, tileset.tile_size.width + tileset.spacing),
                    std::max(1, tileset.tile_size.height + tileset.spacing)};
    const int columns = (sheet.width - tileset.margin + tileset.spacing) / step.width;
    const int rows = (sheet.height - tileset.margin + tileset.spacing) / step.height;
    if (columns < 1 || tile.id / columns >= rows) {
        return {};
    }
    return {tileset.margin + tile.id % columns * step.width, tileset.margin + tile.id / columns * step.height,
            tileset.tile_size.width, tileset.tile_size.height};
}

Box place_in_own_image(const TileEntry& tile, const Image& image) {
    const bool is_part = tile.element.has("width") && tile.source.overlaps(bounds_of(image));
    return is_part ? Box::spanning(tile.source.corner(),
                                   bounds_of(image).nearest_to({tile.source.right() - 1, tile.source.bottom() - 1}))
                   : bounds_of(image);
}

} // namespace

Stamp StampCutter::tile(TileRef tile, const Element& user) {
    const Stamp::Frame still = frame(tile, user);
    const Offset natural = Offset::of(still.source.size());
    Offset stretch = tile.tileset->fills_cell ? cell_ / natural : Offset{1, 1};
    const Offset room = natural * stretch;
    if (tile.tileset->keeps_shape) {
        stretch.x = stretch.y = std::min(stretch.x, stretch.y);
    }
    const Offset centring = (room - natural * stretch) * Offset{0.5, -0.5};
    const Offset scale = Offset{tile_size, tile_size} / cell_;
    Stamp stamp{{}, (tile.tileset->offset * stretch + centring) * scale, natural * stretch * scale};

    std::int64_t elapsed = 0;
    const Element animation = tile.entry() == nullptr ? Element{} : tile.entry()->element.child("animation");
    for (const Element& step : animation.children("frame")) {
        stamp.frames.push_back(frame({tile.tileset, step.integer("tileid", 0, gid_mask)}, step));
        elapsed += step.integer("duration", 0, longest_frame);
        stamp.frames.back().ends_at = elapsed;
    }
    if (elapsed == 0) {
        stamp.frames = {still};
    }
    return stamp;
}

Stamp StampCutter::whole(const Element& image) {
    const std::shared_ptr<const Image> loaded = load(image);
    return {{{loaded, bounds_of(*loaded)}}, {}, Offset::of(loaded->size) * Offset{tile_size, tile_size} / cell_};
}

Stamp::Frame StampCutter::frame(TileRef tile, const Element& user) {
    frames_.spend(1, user.where());
    Stamp::Frame frame;
    if (tile.tileset->image) {
        frame.image = load(tile.tileset->image);
        frame.source = place_in_sheet(tile, frame.image->size);
    } else if (const TileEntry* entry = tile.entry(); entry != nullptr && entry->image) {
        frame.image = load(entry->image);
        frame.source = place_in_own_image(*entry, *frame.image);
    }
    if (frame.source.width == 0 || frame.source.height == 0) {
        user.refuse(fmt::format("the tileset '{:.40}' has no tile {}", tile.tileset->element.text("name"), tile.id));
    }
    return frame;
}

std::shared_ptr<const Image> StampCutter::load(const Element& image) {
    auto& known = by_element_[image];
    if (known == nullptr) {
        if (image.text("source").empty()) {
            image.refuse("the image must be a file of its own, and not be embedded");
        }
        auto& shared = by_file_[{image.path("source"), image.text("trans")}];
        shared = shared == nullptr ? read(image) : shared;
        known = shared;
    }
    return known;
}

std::shared_ptr<const Image> StampCutter::read(const Element& image) {
    const std::filesystem::path file = image.path("source");
    files_.spend(1, image.where());
    Image pixels;
    try {
        const Size size = image_size(file);
        const auto count = static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
        // A small picture in a huge file takes as long to read as a huge one.
        pixels_.spend(std::max<std::size_t>(count, file_size(file) / sizeof(Color)), file.string());
        pixels = load_image(file);
    } catch (const InputError& error) {
        image.refuse(fmt::format("image {}", error.what()));
    }
    if (image.has("trans")) {
        std::ranges::replace(pixels.pixels, color_of(image, "trans"), Color{0, 0, 0, 0});
    }
    return std::make_shared<Image>(std::move(pixels));
}

} // namespace signalfire::tiled
