#include "core/level/tiled/layers.hpp"

#include "core/level/sketch.hpp"

#include <fmt/core.h>

#include <charconv>

namespace signalfire::tiled {
namespace {

Color multiplied(Color a, Color b) {
    const auto channel = [](int one, int other) { return static_cast<std::uint8_t>((one * other + 127) / 255); };
    return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue), channel(a.alpha, b.alpha)};
}

Layer inside(const Layer& group, const Element& element) {
    const auto parallax = [&](double outer, const char* attribute) {
        constexpr double fastest = 1000;
        return std::clamp(outer * element.number(attribute, 1), -fastest, fastest);
    };
    return {
        .element = element,
        .offset = group.offset + Offset{element.number("offsetx", 0), element.number("offsety", 0)},
        .parallax = {parallax(group.parallax.x, "parallaxx"), parallax(group.parallax.y, "parallaxy")},
        .tint = multiplied(group.tint, color_of(element, "tintcolor")),
        .opacity = group.opacity * std::clamp(element.number("opacity", 1), 0.0, 1.0),
        .visible = group.visible && element.flag("visible", true),
    };
}

void collect(const Layer& group, int depth, Allowance& allowance, std::vector<Layer>& layers) {
    if (depth > level_limits::nesting) {
        group.element.refuse(fmt::format("groups are nested deeper than the limit of {}", level_limits::nesting));
    }
    for (const Element& element : group.element.children()) {
        const std::string_view tag = element.tag();
        if (tag == "layer" && element.text("type", "tilelayer") != "tilelayer") {
            element.refuse(
                fmt::format("a layer's type must be tilelayer, objectgroup, imagelayer or group, not '{:.40}'",
                            element.text("type")));
        }
        if (tag == "group") {
            collect(inside(group, element), depth + 1, allowance, layers);
        } else if (tag == "layer" || tag == "objectgroup" || tag == "imagelayer") {
            allowance.spend(1, element.where());
            layers.push_back(inside(group, element));
        }
    }
}

} // namespace

Tile Layer::terrain() const {
    return element.tag() == "layer" ? terrain_named(element.word("name")) : Tile::empty;
}

std::vector<Layer> layers_of(const Element& map) {
    Allowance allowance(level_limits::layers, "layers");
    std::vector<Layer> layers;
    collect(Layer{map}, 0, allowance, layers);
    return layers;
}

Color color_of(const Element& element, const char* attribute) {
    std::string_view digits = element.text(attribute, "ffffff");
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
    const char* end = digits.data() + digits.size();
    std::uint32_t hex = 0;
    if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(&digits.front(), end, hex, 16).ptr != end) {
        element.refuse(fmt::format("'{:.40}' is not a color", element.text(attribute)));
    }
    return Color::rgb(hex).with_alpha(digits.size() == 8 ? static_cast<int>(hex >> 24) : 255);
}

} // namespace signalfire::tiled
