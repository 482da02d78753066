#include "core/draw/wording.hpp"
#include "core/draw/wrap.hpp"
#include "core/events/bindings.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/hud/hud.hpp"

namespace signalfire::hud {
namespace {

/// A level may bring text of any length.
constexpr std::size_t longest_text = 160;
constexpr int widest_line = 560;
constexpr int line_height = 12;
constexpr Ticks fade_time{12};

struct Message {
    std::string text{};
    Timer shown{};
    std::string icon{}; ///< A sprite's name. One that is not there is left out.

    int alpha() const { return 255 * std::min(shown.left(), fade_time).count / fade_time.count; }
};

struct Messages {
    Message title{};
    Message hint{};
    Message notice{};
    int footing = 0; ///< The height in the world at which the player last stood under a hint.
};

/// As one paragraph, which shows where it has been cut.
std::string tidied(std::string_view text) {
    std::string tidy(text.substr(0, longest_text));
    std::ranges::replace_if(tidy, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
    return text.size() > longest_text ? tidy + "..." : tidy;
}

/// The middle of the hint's panel: under the player, or above when the floor is too near the screen's foot.
int hint_height(const Messages& messages, const Box& view) {
    constexpr int low = 310;
    constexpr int high = 140;
    return messages.footing - view.y > low - 2 * line_height ? high : low;
}

void draw_title(Canvas& canvas, const Message& title) {
    if (!title.shown.running() || title.text.empty()) {
        return;
    }
    TextStyle style{.color = palette::bright.with_alpha(title.alpha()), .align = Align::centre, .big = true};
    style.big = canvas.measure(title.text, style).width <= widest_line;
    const auto lines = lines_within(widest_line, title.text, canvas);
    int width = 0;
    for (int y = 84 - (static_cast<int>(lines.size()) - 1) * line_height; const std::string_view line : lines) {
        width = std::max(width, canvas.measure(line, style).width + 24);
        canvas.text(Layer::hud, line, {screen.width / 2, y}, style);
        y += line_height;
    }
    canvas.fill(Layer::hud, {(screen.width - width) / 2, 105, width, 1}, palette::amber.with_alpha(title.alpha()));
}

void draw_panel(Canvas& canvas, const Message& message, const std::string& text, int y, Color color) {
    const Sprite* icon = canvas.atlas().find(message.icon);
    const int indent = icon != nullptr ? icon->size.width + 5 : 0;
    const auto lines = lines_within(widest_line, text, canvas);
    int width = 0;
    for (const std::string_view line : lines) {
        width = std::max(width, canvas.measure(line).width);
    }
    const int height = static_cast<int>(lines.size()) * line_height + 12;
    const Box box = Box::around({screen.width / 2, y}, {width + indent + 20, height});
    const Color fading = Color{}.with_alpha(message.alpha());
    canvas.panel(Layer::hud, box, fading);
    if (icon != nullptr) {
        canvas.sprite(Layer::hud, *icon, {box.x + 10 + icon->size.width / 2, y}, {.tint = fading});
    }
    for (Point pen = box.corner() + Point{10 + indent, 8}; const std::string_view line : lines) {
        canvas.text(Layer::hud, line, pen, {.color = color.with_alpha(message.alpha())});
        pen.y += line_height;
    }
}

void wire_notices(Module& m, Message& notice, const Tuning& tuning) {
    const auto& say = m.keep([&](std::string text, std::string icon) {
        notice = {std::move(text), Timer(tuning.notice_time), std::move(icon)};
    });
    auto& way_was_shut = m.on_reset([](const Reset&) { return false; });

    m.on<Refused>([&](const Refused& refused) {
        if (refused.color.empty()) {
            say("Sealed until every drum is destroyed", "icon_drum");
        } else {
            say("Locked: find the " + refused.color.string() + " keycard", "keycard_" + refused.color.string());
        }
    });
    m.on<Collected>([&](const Collected& collected) {
        if (!collected.color.empty()) {
            say("You have the " + collected.color.string() + " keycard", "keycard_" + collected.color.string());
        }
    });
    m.on<GoalsChanged>([&](const GoalsChanged& changed) {
        if (std::exchange(way_was_shut, !changed.way_open) && changed.way_open) {
            say("The way is open. Follow the arrow", "icon_skull");
        }
    });
}

} // namespace

void wire_messages(Module& m, const Visibility& visible, const Tuning& tuning) {
    const auto& bindings = hear_bindings(m);
    auto& messages = m.on_reset([&](const Reset& reset) {
        return Messages{
            .title = {capitals(tidied(property(reset.level->properties, "title"))), Timer(tuning.title_time)}};
    });

    m.on<Entered>([&](const Entered& entered) {
        if (!entered.hint.empty()) {
            messages.hint = {tidied(entered.hint), Timer(tuning.hint_time)};
        }
    });
    m.on<Settled>([&](const Settled& world) {
        if (messages.hint.shown.running() && world.player != nullptr && world.ground.bears(world.player->box)) {
            messages.footing = world.player->box.bottom();
        }
        for (Message* message : {&messages.title, &messages.hint, &messages.notice}) {
            message->shown.tick();
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        if (!visible) {
            return;
        }
        draw_title(draw.canvas, messages.title);
        if (messages.notice.shown.running()) {
            draw_panel(draw.canvas, messages.notice, messages.notice.text, 54, palette::amber);
        }
        if (messages.hint.shown.running()) {
            draw_panel(draw.canvas, messages.hint, bindings.fill(messages.hint.text),
                       hint_height(messages, draw.canvas.view()), palette::bright);
        }
    });
    wire_notices(m, messages.notice, tuning);
}

} // namespace signalfire::hud
