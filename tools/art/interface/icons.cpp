#include "tools/art/grid.hpp"
#include "tools/art/interface/interface.hpp"

namespace signalfire::art {
namespace {

Picture with_outline(const Picture& picture) {
    return outlined(cropped(picture, {-1, -1, picture.width() + 2, picture.height() + 2}));
}

Sprite centred(const std::string& name, const Picture& picture) {
    return {name, {picture}, centre_of(picture)};
}

Sprite arrow(std::vector<Picture> frames) {
    for (std::size_t index = 2; index < 8; ++index) {
        frames.push_back(turned(frames[index - 2]));
    }
    for (Picture& frame : frames) {
        frame = with_outline(frame);
    }
    return {"arrow", frames, centre_of(frames.front())};
}

Sprite panel(const Picture& whole) {
    Sprite slices{"panel", {}};
    each_pixel({0, 0, 3, 3}, [&](int x, int y) { slices.frames.push_back(cropped(whole, {x * 8, y * 8, 8, 8})); });
    return slices;
}

} // namespace

Sheet interface_sheet() {
    const Grids grids("interface/icons.txt");
    Sheet sheet{centred("logo", logo()), centred("cursor", with_outline(grids["cursor"])), arrow(grids.frames("arrow")),
                panel(grids["panel"])};
    for (const auto& [name, frames] : grids.all()) {
        if (name.starts_with("icon_")) {
            sheet.push_back(centred(name, with_outline(frames.front())));
        }
    }
    return sheet;
}

} // namespace signalfire::art
