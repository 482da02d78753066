// The pictures that decoration is made of: cut from tilesets, or whole images.
#pragma once

#include "core/level/decoration.hpp"
#include "core/level/tiled/tilesets.hpp"

namespace signalfire::tiled {

/// Loads each image once, and no more of them than the limits allow.
class StampCutter {
public:
    /// `cell` is the size of the map's cells, in its own pixels.
    explicit StampCutter(Size cell) : cell_(Offset::of(cell)) {}

    /// An error names `user`.
    Stamp tile(TileRef tile, const Element& user);
    Stamp whole(const Element& image);

private:
    Stamp::Frame frame(TileRef tile, const Element& user);
    std::shared_ptr<const Image> load(const Element& image);
    std::shared_ptr<const Image> read(const Element& image);

    Offset cell_;
    std::map<Element, std::shared_ptr<const Image>> by_element_;
    /// By the file and the color that is to be clear.
    std::map<std::pair<std::filesystem::path, std::string_view>, std::shared_ptr<const Image>> by_file_;
    Allowance files_{level_limits::files, "images"};
    Allowance pixels_{level_limits::image_pixels, "pixels in its images"};
    Allowance frames_{level_limits::stamp_frames, "different tiles and frames of animation"};
};

} // namespace signalfire::tiled
