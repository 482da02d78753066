// Renderer: draws a Canvas into one texture of 640 x 360. It needs a display.
#pragma once

#include "core/draw/batches.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <list>

namespace signalfire {

class Renderer {
public:
    Renderer();

    /// False if the picture is the one that it already has.
    bool render(const Canvas& canvas);

    const sf::Texture& picture() const { return target_.getTexture(); }
    /// Stretches the picture over `place`.
    void copy_to(sf::RenderTarget& window, const Box& place) const;

private:
    struct Upload {
        std::weak_ptr<const Image> image;
        sf::Texture texture{};
    };

    const sf::Texture& texture_of(const std::shared_ptr<const Image>& image);
    void draw(const Batch& batch);

    sf::RenderTexture target_;
    sf::Shader tinting_;
    sf::Shader copying_;
    std::list<Upload> uploads_;
    std::vector<Quad> quads_;
    std::vector<Quad> quads_shown_;
    std::vector<std::shared_ptr<const Image>> images_shown_;
    std::vector<Batch> batches_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace signalfire
