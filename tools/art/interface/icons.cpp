#include "tools/art/grid.hpp"
#include "tools/art/interface/interface.hpp"

namespace signalfire::art {
namespace {

Sprite centred(const std::string& name, const Picture& picture) {
    return {name, {picture}, centre_of(picture)};
}

Sprite arrow(std::vector<Picture> frames) {
    for (std::size_t index = 2; index < 8; ++index) {
        frames.push_back(turned(frames[index - 2]));
    }
    for (Picture& frame : frames) {
        frame = inked(frame);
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
    const Grids grids("interface/icons.grid");
    Sheet sheet{centred("logo", logo()), centred("cursor", inked(grids["cursor"])), arrow(grids.frames("arrow")),
                panel(grids["panel"])};
    for (const auto& [name, frames] : grids.all()) {
        if (name.starts_with("icon_")) {
            sheet.push_back(centred(name, inked(frames.front())));
        }
    }
    return sheet;
}

} // namespace signalfire::art
