#include "core/platform/renderer.hpp"

#include "core/text/error.hpp"

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/OpenGL.hpp>

#include <utility>

namespace signalfire {
namespace {

// Colours are multiplied by their alpha beforehand. One blend mode then does for everything: a quad whose alpha is
// set to 0 afterwards hides nothing of what is under it, and so is added to it.

Color premultiplied(Color color) {
    const auto scaled = [&](int channel) { return static_cast<std::uint8_t>((channel * color.alpha + 127) / 255); };
    return {scaled(color.red), scaled(color.green), scaled(color.blue), color.alpha};
}

/// Gives a texture new pixels, or none, in the order blue, green, red, alpha, which SFML has no word for. Mesa's
/// software renderer is several times faster with that order and a plain shader, and a GPU does not mind.
void store_as_bgra(const sf::Texture& texture, const Color* pixels) {
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    const sf::Vector2i size(texture.getSize());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
}

void load_shader(sf::Shader& shader, const std::string& color) {
    shader.loadFromMemory("uniform sampler2D image; void main() { gl_FragColor = " + color + "; }",
                          sf::Shader::Fragment);
    shader.setUniform("image", sf::Shader::CurrentTexture);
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
    target_.setActive();
    store_as_bgra(target_.getTexture(), nullptr);
    load_shader(tinting_, "texture2D(image, gl_TexCoord[0].xy) * gl_Color");
    load_shader(copying_, "texture2D(image, gl_TexCoord[0].xy)");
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
    make_batches(quads_shown_, batches_);
    for (const Batch& batch : batches_) {
        draw(batch);
    }
    target_.display();
    return true;
}

void Renderer::copy_to(sf::RenderTarget& window, const Box& place) const {
    sf::Sprite sprite(picture());
    sprite.setPosition(sf::Vector2f(sf::Vector2i(place.x, place.y)));
    sprite.setScale(static_cast<float>(place.width) / screen.width, static_cast<float>(place.height) / screen.height);
    window.draw(sprite, {sf::BlendNone, sf::Transform::Identity, nullptr, &copying_});
}

void Renderer::draw(const Batch& batch) {
    vertices_.clear();
    for (const Quad& quad : batch.quads) {
        append_vertices(vertices_, cut_to_screen(quad));
    }
    sf::RenderStates states(sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha));
    states.shader = batch.plain ? &copying_ : &tinting_;
    states.texture = &texture_of(images_shown_[batch.image]);
    target_.draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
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
    std::ranges::transform(image->pixels, pixels.begin(), [](Color color) {
        std::swap(color.red, color.blue);
        return premultiplied(color);
    });
    store_as_bgra(texture, pixels.data());
    return texture;
}

} // namespace signalfire
