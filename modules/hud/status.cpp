#include "core/draw/wording.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/hud/hud.hpp"

namespace signalfire::hud {
namespace {

constexpr int margin = 6;
constexpr int row = 15;
constexpr int most_hearts = 10;
constexpr std::size_t score_digits = 6;

struct Status {
    LifeChanged life{};
    Name weapon{};
    std::vector<Name> keycards{};
    std::int64_t score = 0;
    Ticks time{};
    bool decided = false;
    bool shield = false;
};

/// Draws an icon and its label at `at`, and returns where the next one goes.
Point labelled(Canvas& canvas, const Sprite* icon, const std::string& label, Point at) {
    if (icon != nullptr) {
        canvas.sprite(Layer::hud, *icon, at + Point{icon->size.width / 2, 5});
        at.x += icon->size.width + 3;
    }
    canvas.text(Layer::hud, label, at + Point{0, 1}, {.color = palette::bright});
    return at + Point{canvas.measure(label).width + (label.empty() ? 0 : 8), 0};
}

void draw_hearts(Canvas& canvas, const LifeChanged& life, Point at, Ticks time) {
    const Sprite& full = canvas.atlas().sprite("icon_life");
    if (life.full_life > most_hearts) {
        labelled(canvas, &full, std::to_string(life.life) + "/" + std::to_string(life.full_life), at);
        return;
    }
    const int heartbeat = life.life == 1 && time.count % 40 < 8 ? 1 : 0;
    for (int heart = 0; heart < life.full_life; ++heart) {
        const bool is_full = heart < life.life;
        canvas.sprite(Layer::hud, is_full ? full : canvas.atlas().sprite("icon_life_empty"),
                      at + Point{5 + 12 * heart, 5 - (is_full ? heartbeat : 0)});
    }
}

void draw_player(Canvas& canvas, const Status& status) {
    const Atlas& atlas = canvas.atlas();
    const std::string weapon = capitals(spoken(status.weapon));
    const int hearts_width = status.life.full_life > most_hearts ? 72 : 12 * status.life.full_life + 6;
    const int gear_width =
        canvas.measure(weapon).width + 22 + 19 * static_cast<int>(status.keycards.size()) + (status.shield ? 16 : 0);
    plate(canvas, {margin, margin, std::max(hearts_width + 32, gear_width) + 8, 2 * row + 3});

    const Point first{margin + 4, margin + 4};
    draw_hearts(canvas, status.life, first, status.time);
    labelled(canvas, &atlas.sprite("icon_lives"), "x" + std::to_string(status.life.lives),
             first + Point{hearts_width, 0});
    Point next = labelled(canvas, atlas.find("icon_" + status.weapon.string()), weapon, first + Point{0, row});
    for (const Name& color : status.keycards) {
        next = labelled(canvas, atlas.find("keycard_" + color.string()), "", next);
    }
    if (status.shield) {
        labelled(canvas, &atlas.sprite("icon_shield"), "", next);
    }
}

void draw_score(Canvas& canvas, const Status& status) {
    std::string score = std::to_string(status.score);
    score.insert(0, score_digits - std::min(score_digits, score.size()), '0');
    const int width = std::max(56, 8 * static_cast<int>(score.size()) + 8);
    const Box box{screen.width - margin - width, margin, width, 2 * row + 3};
    plate(canvas, box);
    canvas.text(Layer::hud, score, {box.right() - 5, box.y + 5}, {.color = palette::amber, .align = Align::right});
    canvas.sprite(Layer::hud, canvas.atlas().sprite("icon_clock"), {box.x + 10, box.y + 9 + row});
    canvas.text(Layer::hud, clock_text(status.time), {box.right() - 5, box.y + 5 + row},
                {.color = palette::bright, .align = Align::right});
}

} // namespace

void wire_status(Module& m, const Visibility& visible) {
    auto& status = m.on_reset([](const Reset& reset) { return Status{.score = reset.score}; });

    m.on<LifeChanged>([&](const LifeChanged& changed) { status.life = changed; });
    m.on<Equipped>([&](const Equipped& equipped) { status.weapon = equipped.weapon; });
    m.on<ScoreChanged>([&](const ScoreChanged& changed) { status.score = changed.score; });
    m.on<GameOver>([&](const GameOver&) { status.decided = true; });
    m.on<MissionComplete>([&](const MissionComplete&) { status.decided = true; });
    m.on<Collected>([&](const Collected& collected) {
        if (!collected.color.empty() && std::ranges::count(status.keycards, collected.color) == 0) {
            status.keycards.push_back(collected.color);
        }
    });
    m.on<Settled>([&](const Settled& world) {
        status.shield = world.controls.shield;
        status.time.count += status.decided ? 0 : 1;
    });
    m.on<Draw>([&](const Draw& draw) {
        if (visible) {
            draw_player(draw.canvas, status);
            draw_score(draw.canvas, status);
        }
    });
}

} // namespace signalfire::hud
