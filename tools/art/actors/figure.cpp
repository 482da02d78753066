#include "tools/art/actors/figure.hpp"

#include "tools/art/grid.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace signalfire::art {
namespace {

constexpr int hip_height = 12;

Rect bounds_of(const std::vector<Part>& parts) {
    Point first = parts.front().at;
    Point last = first;
    for (const auto& [picture, at] : parts) {
        first = {std::min(first.x, at.x), std::min(first.y, at.y)};
        last = {std::max(last.x, at.x + picture.width()), std::max(last.y, at.y + picture.height())};
    }
    return {first.x, first.y, last.x - first.x, last.y - first.y};
}

Picture seen_through(const Part& part, Rect window) {
    return cropped(part.picture, {window.x - part.at.x, window.y - part.at.y, window.width, window.height});
}

std::vector<Colour> colours_of(std::string_view letters) {
    std::vector<Colour> colours(letters.size());
    std::ranges::transform(letters, colours.begin(), [](char letter) { return tone(letter); });
    return colours;
}

} // namespace

Parts::Parts(std::initializer_list<std::string> files) {
    for (const auto& file : files) {
        const Grids grids("actors/" + file);
        for (const auto& [heading, frames] : grids.all()) {
            std::string name;
            Point at;
            if (!(std::istringstream(heading) >> name >> at.x >> at.y)) {
                throw std::runtime_error("[" + heading + "] should read [name x y]");
            }
            for (std::size_t frame = 0; frame < frames.size(); ++frame) {
                parts_[frames.size() == 1 ? name : name + "_" + std::to_string(frame)] = {frames[frame], at};
            }
        }
    }
}

Part Parts::operator()(const std::string& name) const {
    const auto found = parts_.find(name);
    if (found == parts_.end()) {
        throw std::runtime_error("there is no part called " + name);
    }
    return found->second;
}

Part Parts::operator()(const std::string& name, int number) const {
    return (*this)(name + "_" + std::to_string(number));
}

Part moved(Part part, Point by) {
    part.at = {part.at.x + by.x, part.at.y + by.y};
    return part;
}

Part mirrored(const Part& part) {
    return {mirrored(part.picture), {-part.at.x - part.picture.width(), part.at.y}};
}

Part inked(const Part& part) {
    return {inked(part.picture), {part.at.x - 1, part.at.y - 1}};
}

Part shaded(const Part& part, int steps) {
    return {shaded(part.picture, steps), part.at};
}

Part dyed(const Part& part, std::string_view from, std::string_view to) {
    return {recoloured(part.picture, colours_of(from), colours_of(to)), part.at};
}

Part joined(const std::vector<Part>& parts) {
    const Rect bounds = bounds_of(parts);
    Picture picture(bounds.width, bounds.height);
    for (const Part& part : parts) {
        blit(picture, part.picture, {part.at.x - bounds.x, part.at.y - bounds.y});
    }
    return {picture, {bounds.x, bounds.y}};
}

Sprite sprite_of(std::string name, const std::vector<Part>& frames, int frame_ticks, bool outline) {
    const Rect bounds = bounds_of(frames);
    Sprite sprite{std::move(name), {}, {-bounds.x, -bounds.y}, frame_ticks, outline};
    for (const Part& frame : frames) {
        sprite.frames.push_back(seen_through(frame, bounds));
    }
    return sprite;
}

Part legs(const Part& near, const Part& far, int drop) {
    return moved(joined({inked(shaded(far, -1)), inked(near)}), {0, drop - hip_height});
}

Part standing_on(const Part& limbs, const Part& trunk) {
    return joined({inked(trunk), limbs, trunk});
}

} // namespace signalfire::art
