// The inspector, on F2: the latest events with their causes, the time that each module takes, pause and single step.
#include "core/bus/module.hpp"
#include "core/bus/recent.hpp"
#include "core/draw/palette.hpp"
#include "core/draw/wrap.hpp"
#include "core/events/frame.hpp"
#include "core/events/host.hpp"
#include "core/events/menu.hpp"
#include "core/trace/line_writer.hpp"

namespace signalfire::inspector {
namespace {

constexpr float seconds_averaged = 0.5F;
constexpr int line_height = 10;
constexpr int margin = 4;
constexpr int rows = 9;
constexpr int furthest_back = 200;
constexpr int times_width = 104;
constexpr int events_height = (rows + 3) * line_height + 3 * margin;
constexpr Box events_panel{0, screen.height - events_height, screen.width - times_width - 1, events_height};
constexpr Color backing = palette::shade.with_alpha(215);
constexpr Color heading = Color::rgb(0xffd45e);
constexpr Color faint = Color::rgb(0x9aa3c0);

struct Timing {
    Name module;
    int microseconds; ///< A frame.
};

struct Inspector {
    bool open = false;
    bool paused_here = false;
    int chosen = 0; ///< Counted back from the latest event.
    std::vector<Timing> timings{};
    float seconds = 0; ///< Since the timings were taken.
    int frames = 0;
};

void take_timings(Inspector& inspector, const std::vector<Stopwatch*>& stopwatches, float seconds) {
    inspector.seconds += seconds;
    ++inspector.frames;
    if (inspector.seconds < seconds_averaged) {
        return;
    }
    inspector.timings.clear();
    for (Stopwatch* stopwatch : stopwatches) {
        const double spent = std::exchange(stopwatch->seconds, 0);
        inspector.timings.push_back({stopwatch->module, static_cast<int>(spent * 1e6 / inspector.frames)});
    }
    inspector.seconds = 0;
    inspector.frames = 0;
}

void draw_timings(Canvas& canvas, const std::vector<Timing>& timings) {
    const int height = std::max(events_height, static_cast<int>(timings.size() + 1) * line_height + 2 * margin);
    const Box panel{screen.width - times_width, screen.height - height, times_width, height};
    canvas.fill(Layer::menu, panel, backing);
    int y = panel.y + margin;
    const auto row = [&](std::string_view left, std::string_view right, Color color) {
        canvas.text(Layer::menu, left, {panel.x + margin, y}, {.color = color, .shadow = false});
        canvas.text(Layer::menu, right, {panel.right() - margin, y}, {color, Align::right, false, false});
        y += line_height;
    };
    row("module", "us/frame", heading);
    for (const auto& [module, microseconds] : timings) {
        row(module.view(), std::to_string(microseconds), microseconds > 0 ? Color{} : faint);
    }
}

/// As much of the text as the events' panel has room for in so many lines.
void write(Canvas& canvas, std::string_view text, Point at, Color color, std::size_t most_lines = 1) {
    const auto lines = lines_within(events_panel.right() - margin - at.x, text, canvas);
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i, at.y += line_height) {
        canvas.text(Layer::menu, lines[i], at, {.color = color, .shadow = false});
    }
}

std::string causes_of(const Envelope& event, const RecentEvents& recent) {
    std::string text;
    for (const Envelope& cause : recent.chain(event.cause)) {
        text += "< " + cause.type->name + " ";
    }
    return text;
}

/// The fields as the trace has them, less the quotes.
std::string fields_of(const Envelope& event) {
    constexpr std::size_t longest = 400;
    std::string line;
    std::string text;
    for (const char letter : LineWriter().append(line, event, 0, "").substr(0, longest)) {
        if (letter == ',') {
            text += text.empty() ? "" : "  ";
        } else if (letter != '"' && letter != '}' && letter != '\n') {
            text += letter;
        }
    }
    return text;
}

void draw_events(Canvas& canvas, const RecentEvents& recent, int wanted) {
    canvas.fill(Layer::menu, events_panel, backing);
    Point pen = events_panel.corner() + Point{margin, margin};
    write(canvas, "Events and their causes     F3 pause   F4 step   PgUp PgDn choose   F2 close", pen, heading);

    const auto events = recent.latest(static_cast<std::size_t>(std::max(rows, wanted + 1)));
    const int count = static_cast<int>(events.size());
    const int chosen = std::min(wanted, count - 1);
    for (int back = count - 1; back >= std::max(0, count - rows); --back) {
        const Envelope& event = events[static_cast<std::size_t>(back)];
        pen.y += line_height;
        if (back == chosen) {
            canvas.fill(Layer::menu, {0, pen.y, events_panel.width, line_height}, Color::rgb(0x33406b));
            const Point below{margin, events_panel.bottom() - margin - 2 * line_height};
            write(canvas, fields_of(event), below, heading, 2);
        }
        write(canvas, std::to_string(event.seq.value), pen, faint);
        write(canvas, event.publisher.view(), pen + Point{44, 0}, faint);
        write(canvas, event.type->name, pen + Point{104, 0}, {});
        write(canvas, causes_of(event, recent), pen + Point{196, 0}, faint);
    }
}

void wire_keys(Module& m, Inspector& inspector) {
    const auto& pause = m.publisher<PauseRequested>();
    const auto& step = m.publisher<StepRequested>();

    // A page that opens takes the pause over. A game that starts straight from the title has none to end it.
    m.on<MenuShown>([&](const MenuShown& menu) {
        if (std::exchange(inspector.paused_here, false) && menu.page == Page::none) {
            pause({false});
        }
    });
    m.on<Frame>([&](const Frame& frame) {
        if (frame.pressed("f2")) {
            if (inspector.paused_here) {
                pause({false});
            }
            inspector = {.open = !inspector.open};
            for (Stopwatch* stopwatch : m.stopwatches()) {
                *stopwatch = {stopwatch->module, inspector.open};
            }
        }
        if (!inspector.open) {
            return;
        }
        inspector.paused_here = inspector.paused_here && frame.paused;
        const bool stops = !frame.paused && (frame.pressed("f3") || frame.pressed("f4"));
        const bool resumes = inspector.paused_here && frame.pressed("f3");
        if (stops || resumes) {
            inspector.paused_here = stops;
            pause({stops});
        }
        if (frame.pressed("f4")) {
            step({});
        }
        const int turn = static_cast<int>(frame.pressed("page up")) - static_cast<int>(frame.pressed("page down"));
        inspector.chosen = std::clamp(inspector.chosen + turn, 0, furthest_back);
        take_timings(inspector, m.stopwatches(), frame.seconds);
    });
}

} // namespace

void wire(Module& m) {
    const auto& recent = m.recent();
    auto& inspector = m.lasting<Inspector>();

    wire_keys(m, inspector);
    m.on<Draw>([&](const Draw& draw) {
        if (inspector.open) {
            draw_events(draw.canvas, recent, inspector.chosen);
            draw_timings(draw.canvas, inspector.timings);
        }
    });
}

} // namespace signalfire::inspector
