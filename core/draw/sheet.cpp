#include "core/draw/sheet.hpp"

#include "core/config/units.hpp"
#include "core/text/error.hpp"

#include <set>

namespace signalfire {
namespace {

struct Entry {
    Count<0, largest_image_side> x;
    Count<0, largest_image_side> y;
    Count<1, 2000> width;
    Count<1, 2000> height;
    Count<1, 1000> frames;
    Count<1, 3600> frame_ticks;
    Count<-2000, 2000> origin_x;
    Count<-2000, 2000> origin_y;
    bool outline = false;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (x, y, width, height, frames, frame_ticks, origin_x, origin_y, outline))

Image cut(const Image& sheet, const Box& area) {
    Image frame = Image::blank(area.size());
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&sheet.at({area.x, area.y + y}), area.width, &frame.at({0, y}));
    }
    return frame;
}

/// The rim of a frame in white, and the dark lines inside it more faintly.
Image wireframe(const Image& frame) {
    const Box bounds{0, 0, frame.size.width, frame.size.height};
    const auto filled = [&](Point pixel) { return bounds.contains(pixel) && frame.at(pixel).alpha > 127; };
    Image lines = Image::blank(frame.size);
    for (int y = 0; y < bounds.height; ++y) {
        for (int x = 0; x < bounds.width; ++x) {
            if (!filled({x, y})) {
                continue;
            }
            const Color color = frame.at({x, y});
            if (!filled({x - 1, y}) || !filled({x + 1, y}) || !filled({x, y - 1}) || !filled({x, y + 1})) {
                lines.at({x, y}) = Color{};
            } else if (color.red + color.green + color.blue < 110) {
                lines.at({x, y}) = Color{}.with_alpha(120);
            }
        }
    }
    return lines;
}

Strip cut_strip(Strip strip, const Entry& entry, const Image& sheet) {
    if (entry.x + entry.frames * entry.width > sheet.size.width || entry.y + entry.height > sheet.size.height) {
        throw InputError(strip.file, "the sprite '" + strip.name + "' reaches outside its image");
    }
    strip.origin = {entry.origin_x, entry.origin_y};
    strip.frame_ticks = {entry.frame_ticks};
    for (int frame = 0; frame < entry.frames; ++frame) {
        strip.frames.push_back(cut(sheet, {entry.x + frame * entry.width, entry.y, entry.width, entry.height}));
        if (entry.outline) {
            strip.outlines.push_back(wireframe(strip.frames.back()));
        }
    }
    return strip;
}

} // namespace

std::vector<Strip> read_sheet(const std::filesystem::path& toml_file) {
    const Config config{{"sheet", read_section(toml_file)}};
    std::set<std::string> names;
    for (const auto& [key, setting] : config.at("sheet").settings) {
        names.insert(key.substr(0, key.find('.')));
    }
    TuningReader reader(config, "sheet");
    std::map<std::string, Entry> entries;
    for (const std::string& name : names) {
        entries[name] = read_member<Entry>(reader, name);
    }
    reader.finish();

    const Image sheet = load_image(std::filesystem::path(toml_file).replace_extension(".png"));
    std::vector<Strip> strips;
    strips.reserve(entries.size());
    for (const auto& [name, entry] : entries) {
        strips.push_back(cut_strip({name, toml_file.string()}, entry, sheet));
    }
    return strips;
}

} // namespace signalfire
