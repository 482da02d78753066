// Atlas: every sprite sheet, packed into one image so that a frame needs few draw calls.
#pragma once

#include "core/draw/image.hpp"
#include "core/world/time.hpp"

#include <map>
#include <memory>

namespace signalfire {

/// One frame of a sprite, without its clear margin.
struct Cutout {
    Box source;   ///< In the atlas.
    Point offset; ///< Of its top left from the sprite's origin.
};

struct Sprite {
    Size size;
    Ticks frame_ticks{1};
    std::vector<Cutout> frames{};
    std::vector<Cutout> outlines{}; ///< A wireframe of each frame, if the sheet asks for one.

    int frame_count() const { return static_cast<int>(frames.size()); }
    Ticks length() const { return {frame_count() * frame_ticks.count}; }
    /// The frame that shows after `age` in an animation that loops.
    int frame_at(Ticks age) const { return age.count / frame_ticks.count; }
};

class Atlas {
public:
    /// Reads each SHEET.toml in `folder`, and the SHEET.png beside it. Throws InputError.
    explicit Atlas(const std::filesystem::path& folder);

    /// Reads the folder again. References to sprites stay good, and show the new pictures. Throws InputError, and
    /// changes nothing, if a sheet is broken or a sprite has gone.
    void reload();

    /// Besides those of the sheets, there are the white `pixel` and `disc`. Throws InputError for any other name.
    const Sprite& sprite(std::string_view name) const;
    /// Null if there is no such sprite.
    const Sprite* find(std::string_view name) const;

    const std::shared_ptr<const Image>& image() const { return image_; }

private:
    std::string folder_;
    std::map<std::string, Sprite, std::less<>> sprites_;
    std::shared_ptr<const Image> image_;
};

} // namespace signalfire
