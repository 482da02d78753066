#include "core/platform/renderer.hpp"

#include "core/text/error.hpp"

#include <utility>

namespace signalfire {
namespace {

// Colours are multiplied by their alpha beforehand. One blend mode then does for everything: a quad whose alpha is
// set to 0 afterwards hides nothing of what is under it, and so is added to it.

Color premultiplied(Color color) {
    const auto scaled = [&](int channel) { return static_cast<std::uint8_t>((channel * color.alpha + 127) / 255); };
    return {scaled(color.red), scaled(color.green), scaled(color.blue), color.alpha};
}

void append_vertices(std::vector<sf::Vertex>& vertices, const Quad& quad) {
    const Color tint = premultiplied(quad.tint);
    const sf::Color color(tint.red, tint.green, tint.blue, quad.additive ? 0 : tint.alpha);
    for (const std::size_t index : {0U, 1U, 2U, 0U, 2U, 3U}) {
        const Quad::Corner& corner = quad.corners[index];
        vertices.emplace_back(sf::Vector2f(corner.x, corner.y), color, sf::Vector2f(corner.u, corner.v));
    }
}

} // namespace

Renderer::Renderer() {
    if (!target_.create(screen.width, screen.height)) {
        throw InputError("the display cannot draw into a texture; --headless needs no display");
    }
}

bool Renderer::render(const Canvas& canvas) {
    quads_.clear();
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        const auto quads = canvas.quads(static_cast<Layer>(layer));
        quads_.insert(quads_.end(), quads.begin(), quads.end());
    }
    if (quads_ == quads_shown_ && std::ranges::equal(canvas.images(), images_shown_)) {
        return false;
    }
    quads_.swap(quads_shown_);
    images_shown_.assign(canvas.images().begin(), canvas.images().end());
    uploads_.remove_if([](const Upload& upload) { return upload.image.expired(); });

    target_.clear();
    std::size_t image = 0;
    for (const Quad& quad : quads_shown_) {
        if (quad.image != image) {
            flush(images_shown_[std::exchange(image, quad.image)]);
        }
        append_vertices(vertices_, quad);
    }
    flush(images_shown_[image]);
    target_.display();
    return true;
}

void Renderer::flush(const std::shared_ptr<const Image>& image) {
    sf::RenderStates states(sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha));
    states.texture = &texture_of(image);
    target_.draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
    vertices_.clear();
}

const sf::Texture& Renderer::texture_of(const std::shared_ptr<const Image>& image) {
    const auto known =
        std::ranges::find_if(uploads_, [&](const Upload& upload) { return upload.image.lock() == image; });
    if (known != uploads_.end()) {
        return known->texture;
    }
    sf::Texture& texture = uploads_.emplace_back(Upload{image}).texture;
    if (!texture.create(static_cast<unsigned>(image->size.width), static_cast<unsigned>(image->size.height))) {
        throw InputError("an image is too large for this graphics card");
    }
    std::vector<Color> pixels(image->pixels.size());
    std::ranges::transform(image->pixels, pixels.begin(), premultiplied);
    texture.update(reinterpret_cast<const sf::Uint8*>(pixels.data()));
    return texture;
}

} // namespace signalfire
