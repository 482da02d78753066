#include "core/platform/display.hpp"

#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <memory>

namespace signalfire {

std::optional<int> refresh_rate() {
    // Virtual displays report 0.
    constexpr int slowest = 60;
    // It stays open: a server that loses its only client restarts, and meanwhile turns the window away.
    static const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
    if (!display) {
        return std::nullopt;
    }
    const std::unique_ptr<XRRScreenConfiguration, void (*)(XRRScreenConfiguration*)> screen(
        XRRGetScreenInfo(display.get(), XDefaultRootWindow(display.get())), XRRFreeScreenConfigInfo);
    return screen ? std::max<int>(slowest, XRRConfigCurrentRate(screen.get())) : slowest;
}

} // namespace signalfire
