#include "tools/art/sheet.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <fstream>
#include <numeric>
#include <sstream>
#include <stdexcept>

namespace signalfire::art {
namespace {

constexpr int usual_width = 512;

Rect strip_of(const Sprite& sprite) {
    if (sprite.frames.empty()) {
        throw std::runtime_error(sprite.name + " has no frames");
    }
    const Picture& first = sprite.frames.front();
    for (const Picture& frame : sprite.frames) {
        if (frame.width() != first.width() || frame.height() != first.height()) {
            throw std::runtime_error("the frames of " + sprite.name + " differ in size");
        }
    }
    return {0, 0, first.width() * static_cast<int>(sprite.frames.size()), first.height()};
}

/// Lays the strips on shelves, tallest first, and returns the bounds of them all.
Rect pack(std::vector<Rect>& strips) {
    std::vector<std::size_t> order(strips.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return strips[index].height; });
    const int limit = std::max(usual_width, std::ranges::max(strips, {}, &Rect::width).width);
    Rect bounds;
    Point next;
    for (const std::size_t index : order) {
        Rect& strip = strips[index];
        if (next.x + strip.width > limit) {
            next = {0, bounds.height};
        }
        strip.x = next.x;
        strip.y = next.y;
        next.x += strip.width;
        bounds.width = std::max(bounds.width, next.x);
        bounds.height = std::max(bounds.height, strip.y + strip.height);
    }
    return bounds;
}

void describe(std::ostream& out, const Sprite& sprite, Rect strip) {
    out << "\n[" << sprite.name << "]\n"
        << "x = " << strip.x << "\ny = " << strip.y << '\n'
        << "width = " << sprite.frames.front().width() << "\nheight = " << strip.height << '\n'
        << "frames = " << sprite.frames.size() << "\nframe_ticks = " << sprite.frame_ticks << '\n'
        << "origin_x = " << sprite.origin.x << "\norigin_y = " << sprite.origin.y << '\n'
        << "outline = " << std::boolalpha << sprite.outline << '\n';
}

} // namespace

Point centre_of(const Picture& picture) {
    return {picture.width() / 2, picture.height() / 2};
}

Point feet_of(const Picture& picture) {
    return {picture.width() / 2, picture.height()};
}

void write_sheet(const Sheet& sheet, const std::filesystem::path& stem) {
    std::vector<Rect> strips(sheet.size());
    std::ranges::transform(sheet, strips.begin(), strip_of);
    const Rect bounds = pack(strips);
    Picture picture(bounds.width, bounds.height);
    std::ostringstream index;
    index << "# The sprites in " << stem.filename().string() << ".png. docs/art.md explains the keys.\n";
    for (std::size_t each = 0; each < sheet.size(); ++each) {
        Point at{strips[each].x, strips[each].y};
        for (const Picture& frame : sheet[each].frames) {
            blit(picture, frame, at);
            at.x += frame.width();
        }
        describe(index, sheet[each], strips[each]);
    }
    write_png(picture, stem.string() + ".png");
    write_text(index.str(), stem.string() + ".toml");
}

void write_png(const Picture& picture, const std::filesystem::path& file) {
    std::filesystem::create_directories(file.parent_path());
    if (stbi_write_png(file.c_str(), picture.width(), picture.height(), 4, picture.pixels().data(), 0) == 0) {
        throw std::runtime_error(file.string() + ": cannot be written");
    }
}

void write_text(const std::string& text, const std::filesystem::path& file) {
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file) << text << std::flush)) {
        throw std::runtime_error(file.string() + ": cannot be written");
    }
}

} // namespace signalfire::art
