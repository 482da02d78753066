// Notices: shows each Notified at the top of the screen, one at a time, for long enough to read it.
#include "core/bus/module.hpp"
#include "core/draw/wrap.hpp"
#include "core/events/frame.hpp"
#include "core/events/host.hpp"

#include <deque>

namespace signalfire::notices {
namespace {

constexpr float seconds_each = 9;
constexpr std::size_t longest_message = 400;
constexpr int line_width = 480;
constexpr int line_height = 12;

struct Board {
    std::deque<std::string> messages{};
    float shown_for = 0;
};

void draw_message(Canvas& canvas, const std::string& message) {
    constexpr Color amber = Color::rgb(0xffb83d);
    const auto lines = lines_within(line_width, message, canvas);
    const int height = std::max(2, static_cast<int>(lines.size())) * line_height + 14;
    const Box box{(screen.width - line_width - 44) / 2, 4, line_width + 44, height};
    canvas.fill(Layer::menu, box.grown(-2), Color::rgb(0x0b0a18));
    canvas.panel(Layer::menu, box);
    canvas.text(Layer::menu, "!", {box.x + 14, box.centre().y - 8}, {.color = amber, .big = true});
    Point at{box.x + 32, box.centre().y + 2 - static_cast<int>(lines.size()) * line_height / 2};
    for (const std::string_view line : lines) {
        canvas.text(Layer::menu, line, at);
        at.y += line_height;
    }
}

} // namespace

void wire(Module& m) {
    auto& board = m.lasting<Board>();

    m.on<Notified>(
        [&](const Notified& notice) { board.messages.push_back(notice.message.substr(0, longest_message)); });
    m.on<Frame>([&](const Frame& frame) {
        board.shown_for += frame.focused && !board.messages.empty() ? frame.seconds : 0;
        if (board.shown_for > seconds_each) {
            board.messages.pop_front();
            board.shown_for = 0;
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        if (!board.messages.empty()) {
            draw_message(draw.canvas, board.messages.front());
        }
    });
}

} // namespace signalfire::notices
