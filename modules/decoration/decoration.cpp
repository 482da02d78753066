// Decoration: draws the layers of a map that are only looked at, as Tiled shows them.
#include "core/bus/module.hpp"
#include "core/events/frame.hpp"
#include "modules/decoration/events.hpp"
#include "modules/decoration/layers.hpp"

namespace signalfire::decoration {

void wire(Module& m) {
    const auto& decorated = m.publisher<Decorated>();
    const auto& shown = m.on_reset([&](const Reset& reset) {
        if (reset.level->decoration != nullptr) {
            decorated({});
        }
        return reset.level->decoration;
    });

    m.on<Draw>([&](const Draw& frame) {
        if (shown != nullptr) {
            draw(frame.canvas, *shown, frame.time);
        }
    });
}

} // namespace signalfire::decoration
