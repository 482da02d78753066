#include "core/draw/wrap.hpp"
#include "core/events/frame.hpp"
#include "core/events/host.hpp"
#include "modules/inspector/inspector.hpp"

namespace signalfire::inspector {
namespace {

constexpr float seconds_shown = 2;
constexpr int width = 520;
constexpr int top = 44;
constexpr std::size_t longest_mistake = 400;

struct Notices {
    std::map<std::string, std::string> mistakes{}; ///< By subject. Each stays until it is mended.
    std::string success{};
    float success_seconds = 0;
};

/// Returns where the next one goes.
int draw_notice(Canvas& canvas, int y, Color color, const std::string& title, std::string_view text) {
    const auto lines = lines_within(width - 2 * margin, text.substr(0, longest_mistake), canvas);
    const int wide = lines.empty() ? canvas.measure(title).width + 2 * margin : width;
    const Box box{(screen.width - wide) / 2, y, wide, static_cast<int>(lines.size() + 1) * line_height + 2 * margin};
    canvas.fill(Layer::menu, box, backing);
    canvas.frame(Layer::menu, box, color);
    Point pen = box.corner() + Point{margin, margin};
    canvas.text(Layer::menu, title, pen, {.color = color});
    for (const std::string_view line : lines) {
        pen.y += line_height;
        canvas.text(Layer::menu, line, pen);
    }
    return box.bottom() + margin;
}

} // namespace

void wire_notices(Module& m) {
    auto& notices = m.lasting<Notices>();

    m.on<Reloaded>([&](const Reloaded& reloaded) {
        if (reloaded.mistake.empty()) {
            notices.mistakes.erase(reloaded.subject);
            notices.success = "Reloaded " + reloaded.subject;
            notices.success_seconds = seconds_shown;
        } else {
            notices.mistakes[reloaded.subject] = reloaded.mistake;
            notices.success_seconds = 0;
        }
    });
    m.on<Frame>([&](const Frame& frame) { notices.success_seconds -= frame.seconds; });
    m.on<Draw>([&](const Draw& draw) {
        int y = top;
        for (const auto& [subject, mistake] : notices.mistakes) {
            y = draw_notice(draw.canvas, y, Color::rgb(0xff7a66),
                            "Cannot reload " + subject + "; the last good version stays", mistake);
        }
        if (notices.success_seconds > 0) {
            draw_notice(draw.canvas, y, Color::rgb(0x8fe08a), notices.success, "");
        }
    });
}

} // namespace signalfire::inspector
