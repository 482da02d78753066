// Builds a sprite's frames from parts: pixel grids that know where they sit on the figure.
#pragma once

#include "tools/art/sheet.hpp"

#include <map>
#include <string_view>

namespace signalfire::art {

struct Part {
    Picture picture;
    Point at; ///< Its top left, from the figure's origin.
};

/// The grids of files in tools/art/actors/ whose headings read `[name x y]`.
class Parts {
public:
    Parts(std::initializer_list<std::string> files);

    Part operator()(const std::string& name) const;
    /// The part `name_NUMBER`. Frames side by side in a grid are numbered from 0.
    Part operator()(const std::string& name, int number) const;

private:
    std::map<std::string, Part> parts_;
};

Part moved(Part part, Point by);
/// About x = 0.
Part mirrored(const Part& part);
/// With an ink line all round, to set it off from what lies behind.
Part inked(const Part& part);
Part shaded(const Part& part, int steps);
/// Swaps the colours that the letters of `from` name for those of `to`.
Part dyed(const Part& part, std::string_view from, std::string_view to);
/// One part made of many, given back to front.
Part joined(const std::vector<Part>& parts);

/// The smallest sprite that holds every frame.
Sprite sprite_of(std::string name, const std::vector<Part>& frames, int frame_ticks, bool outline);

/// The parts that `frame(0)` to `frame(count - 1)` return.
template <class Frame>
std::vector<Part> frames_of(int count, Frame frame) {
    std::vector<Part> frames;
    frames.reserve(count);
    for (int index = 0; index < count; ++index) {
        frames.push_back(frame(index));
    }
    return frames;
}

/// Two legs from legs.grid under a hip that is `drop` pixels lower than when standing.
Part legs(const Part& near, const Part& far, int drop = 0);
/// Inks the trunk and sets it on the legs, with no line across the waist.
Part standing_on(const Part& limbs, const Part& trunk);

} // namespace signalfire::art
