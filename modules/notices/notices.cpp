// Notices: shows what the host has to say at the top of the screen. That is each Notified, one at a time and for long
// enough to read it, and what came of reloading a file.
#include "core/bus/module.hpp"
#include "core/draw/palette.hpp"
#include "core/draw/wrap.hpp"
#include "core/events/frame.hpp"
#include "core/events/host.hpp"

#include <deque>

namespace signalfire::notices {
namespace {

constexpr float seconds_a_message = 9;
constexpr float seconds_a_success = 2;
constexpr std::size_t longest_text = 400;
constexpr int line_width = 480;
constexpr int line_height = 12;
constexpr int gap = 4;
constexpr int below_the_hud = 44;

struct Board {
    std::deque<std::string> messages{};
    float message_seconds = 0;                     ///< For which the first has shown.
    std::map<std::string, std::string> mistakes{}; ///< By subject. Each stays until it is mended.
    std::string success{};
    float success_seconds = 0; ///< For which it has yet to show.
};

/// Returns where the next one goes.
int draw_notice(Canvas& canvas, int top, std::string_view text, Color color) {
    const auto lines = lines_within(line_width, text.substr(0, longest_text), canvas);
    const int width = (lines.size() == 1 ? canvas.measure(lines.front()).width : line_width) + 24;
    const Box box{(screen.width - width) / 2, top, width, static_cast<int>(lines.size()) * line_height + 12};
    canvas.fill(Layer::menu, box, palette::shade);
    canvas.frame(Layer::menu, box, color);
    canvas.fill(Layer::menu, {box.x, box.y, 4, box.height}, color);
    for (Point pen = box.corner() + Point{14, 8}; const std::string_view line : lines) {
        canvas.text(Layer::menu, line, pen, {.color = palette::bright});
        pen.y += line_height;
    }
    return box.bottom() + gap;
}

void draw_board(Canvas& canvas, const Board& board) {
    int top = below_the_hud;
    if (!board.messages.empty()) {
        top = std::max(top, draw_notice(canvas, gap, board.messages.front(), palette::amber));
    }
    for (const auto& [subject, mistake] : board.mistakes) {
        top = draw_notice(canvas, top, mistake, palette::danger);
    }
    if (board.success_seconds > 0) {
        draw_notice(canvas, top, board.success, Color::rgb(0x8fe08a));
    }
}

void post(Board& board, const Reloaded& reloaded) {
    const auto& [subject, mistake] = reloaded;
    if (mistake.empty()) {
        board.mistakes.erase(subject);
        board.success = "Reloaded " + subject;
        board.success_seconds = seconds_a_success;
    } else {
        board.mistakes[subject] = "Cannot reload " + subject + "; the last good version stays. " + mistake;
        board.success_seconds = 0;
    }
}

void age(Board& board, const Frame& frame) {
    board.success_seconds -= frame.seconds;
    board.message_seconds += frame.focused && !board.messages.empty() ? frame.seconds : 0;
    if (board.message_seconds > seconds_a_message) {
        board.messages.pop_front();
        board.message_seconds = 0;
    }
}

} // namespace

void wire(Module& m) {
    auto& board = m.lasting<Board>();

    m.on<Notified>([&](const Notified& notice) { board.messages.push_back(notice.message); });
    m.on<Reloaded>([&](const Reloaded& reloaded) { post(board, reloaded); });
    m.on<Frame>([&](const Frame& frame) { age(board, frame); });
    m.on<Draw>([&](const Draw& draw) { draw_board(draw.canvas, board); });
}

} // namespace signalfire::notices
