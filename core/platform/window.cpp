#include "core/platform/window.hpp"

#include "core/platform/devices.hpp"
#include "core/platform/display.hpp"
#include "core/platform/renderer.hpp"
#include "core/text/files.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>

#include <cstring>

namespace signalfire {
namespace {

/// SFML does not say when a window has been uncovered, so even a still picture is shown again now and then.
constexpr int frames_between_repaints = 30;

int require_display() {
    const auto rate = refresh_rate();
    if (!rate) {
        throw InputError("there is no display to open a window on; run with --headless to play without one");
    }
    return *rate;
}

/// About two thirds of a large desktop, and as much of a small one as a whole scale fills.
sf::VideoMode windowed_mode(const sf::VideoMode& desktop) {
    const unsigned fits = std::min(desktop.width / screen.width, desktop.height / screen.height);
    const unsigned scale = std::max(std::clamp(fits, 1U, 2U), fits * 2 / 3);
    return {scale * screen.width, scale * screen.height};
}

void open(sf::RenderWindow& window, bool fullscreen) {
    const Image icon = load_image(game_folder() / "resources/icon/signalfire-64.png");
    // The host keeps time by itself, so a display without vertical sync is not worth SFML's warning.
    std::streambuf* const warnings = sf::err().rdbuf(nullptr);
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::VideoMode mode = fullscreen ? desktop : windowed_mode(desktop);
    window.create(mode, "Signalfire", fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
    window.setVerticalSyncEnabled(true);
    sf::err().rdbuf(warnings);
    if (!fullscreen) {
        // SFML 2.5 centres a window's height by the desktop's width, which can push it off the bottom.
        window.setPosition(
            (sf::Vector2i(sf::Vector2u(desktop.width, desktop.height)) - sf::Vector2i(window.getSize())) / 2);
    }
    window.setIcon(static_cast<unsigned>(icon.size.width), static_cast<unsigned>(icon.size.height),
                   reinterpret_cast<const sf::Uint8*>(icon.pixels.data()));
    window.setKeyRepeatEnabled(false);
    window.setMouseCursorVisible(!fullscreen);
}

} // namespace

struct Window::Parts {
    sf::RenderWindow window;
    Renderer renderer;
    HeldKeys keys;
    std::vector<PadReading> pads;
    std::optional<Point> pointer; ///< In the window's pixels.
    bool dragging = false;
    bool focused = true;
    bool fullscreen = false;
    bool reopened = false;
    int frames_until_repaint = 0;

    void read_mouse(const sf::Event& event) {
        if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left) {
            dragging = true;
            pointer = {event.mouseButton.x, event.mouseButton.y};
        } else if (event.type == sf::Event::MouseMoved && dragging) {
            pointer = {event.mouseMove.x, event.mouseMove.y};
        } else if (event.type == sf::Event::MouseButtonReleased || event.type == sf::Event::LostFocus) {
            dragging = false;
        }
    }
};

Window::Window() : refresh_rate_(require_display()), parts_(std::make_unique<Parts>()) {
    open(parts_->window, false);
}

Window::~Window() = default;

Window::Happenings Window::poll() {
    Parts& parts = *parts_;
    parts.keys.next_frame();
    if (std::exchange(parts.reopened, false)) {
        parts.keys.release_keyboard();
    }
    if (!parts.dragging) {
        parts.pointer.reset();
    }
    bool closed = false;
    for (sf::Event event{}; parts.window.pollEvent(event);) {
        read_keyboard(event, parts.keys);
        parts.read_mouse(event);
        closed = closed || event.type == sf::Event::Closed;
        if (event.type == sf::Event::LostFocus) {
            parts.focused = false;
            parts.keys.release_keyboard();
        } else if (event.type == sf::Event::GainedFocus) {
            parts.focused = true;
        } else if (event.type == sf::Event::Resized) {
            parts.frames_until_repaint = 0;
        }
    }
    read_pads(parts.pads);
    // Pads report to every program, whichever has the focus.
    parts.keys.set_pads(parts.focused ? parts.pads : std::span<const PadReading>());
    return {parts.keys.changes(), parts.focused, closed, static_cast<int>(parts.pads.size())};
}

std::optional<Point> Window::pointer() const {
    const sf::Vector2i size(parts_->window.getSize());
    const Box place = letterbox({size.x, size.y});
    if (!parts_->pointer || place.height == 0) {
        return std::nullopt;
    }
    const Point within = *parts_->pointer - place.corner();
    return Point{within.x * screen.width / place.width, within.y * screen.height / place.height};
}

void Window::set_fullscreen(bool on) {
    if (std::exchange(parts_->fullscreen, on) != on) {
        open(parts_->window, on);
        parts_->reopened = true;
        parts_->frames_until_repaint = 0;
    }
}

void Window::show(const Canvas& canvas) {
    Parts& parts = *parts_;
    if (!parts.renderer.render(canvas) && parts.frames_until_repaint-- > 0) {
        return;
    }
    parts.frames_until_repaint = frames_between_repaints;
    const sf::Vector2i size(parts.window.getSize());
    const Box place = letterbox({size.x, size.y});
    parts.window.setView(sf::View(sf::FloatRect({}, sf::Vector2f(size))));
    if (place.size() != Size{size.x, size.y}) {
        parts.window.clear();
    }
    parts.renderer.copy_to(parts.window, place);
    parts.window.display();
}

Image Window::screenshot() const {
    Image image = Image::blank(screen.size());
    const sf::Image pixels = parts_->renderer.picture().copyToImage();
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.getPixelsPtr(), image.pixels.size() * sizeof(Color));
    return image;
}

} // namespace signalfire
