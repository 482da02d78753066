// Window: shows a Canvas, and reports the keys and pads. Its header keeps SFML from the rest of the program.
#pragma once

#include "core/events/frame.hpp"

namespace signalfire {

class Window {
public:
    /// Throws InputError if there is no display.
    Window();
    ~Window();

    struct Happenings {
        std::span<const KeyChange> keys; ///< Good until the next poll().
        bool focused = true;
        bool closed = false;
        int pads = 0;
    };
    Happenings poll();

    /// The pixel of the canvas at which the mouse's left button is down, or was during the last poll().
    std::optional<Point> pointer() const;

    void set_fullscreen(bool on);

    /// Scaled by a whole number where the window is large enough, and centred between black bars.
    void show(const Canvas& canvas);

    /// The last canvas that was shown, at its own size.
    Image screenshot() const;

    /// The display's frames a second.
    int refresh_rate() const { return refresh_rate_; }

private:
    struct Parts;
    int refresh_rate_;
    std::unique_ptr<Parts> parts_;
};

/// Where the picture goes in a window of this size.
constexpr Box letterbox(Size window) {
    const int scale = std::min(window.width / screen.width, window.height / screen.height);
    const int width =
        scale > 0 ? scale * screen.width : std::min(window.width, window.height * screen.width / screen.height);
    return Box::around({window.width / 2, window.height / 2}, {width, width * screen.height / screen.width});
}

} // namespace signalfire
