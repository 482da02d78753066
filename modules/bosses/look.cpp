#include "modules/bosses/look.hpp"

#include "core/draw/palette.hpp"

namespace signalfire::bosses {
namespace {

constexpr Color unlit = Color::rgb(0x8088a8);

/// Calls `visit` for points `step` apart that creep along a line, for as far as it is in the arena.
template <typename Visit>
void creep(const Boss& boss, const Warning& line, int step, Ticks time, Visit visit) {
    const Vec2 path = Vec2::of(line.to - line.from);
    const Vec2 way = with_length(path, 1);
    for (int gone = time.count % step; gone < length(path); gone += step) {
        if (const Point at = line.from + (way * gone).round(); boss.arena.box.contains(at)) {
            visit(at);
        }
    }
}

/// A column of light that fades upward, so that a mark shows from behind whoever stands on it.
void draw_beacon(Canvas& canvas, Point ground) {
    for (int height = 8; height <= 56; height += 8) {
        canvas.fill(Layer::bullets, Box::standing(ground, {24, height}), palette::danger.with_alpha(22));
    }
}

} // namespace

Point Painter::place(std::size_t part) const {
    const int shudder = boss.stance == Stance::dying ? boss.age.count / 2 % 3 - 1 : 0;
    return draw.blend.place(boss.centre(part), boss.parts[part].moved) + Point{2 * shudder, 0};
}

float Painter::tell(Name weapon) const {
    return boss.stance == Stance::telling && boss.weapon == weapon ? boss.progress().to_float() : 0;
}

void Painter::piece(const Sprite& sprite, Point at, Style style) const {
    const bool asleep = boss.stance < Stance::resting;
    style.frame = asleep ? 0 : sprite.frame_at(draw.time);
    if (asleep) {
        style.tint = unlit;
    }
    draw.canvas.sprite(layer, sprite, at, style);
    if (boss.stance == Stance::dying && !draw.canvas.reduced_flashing()) {
        style.tint = Color::rgb(0xffd9a0).with_alpha((boss.progress() * 255).floor());
        style.additive = true;
        draw.canvas.sprite(layer, sprite, at, style);
    }
}

void Painter::part(std::size_t index, const Sprite& sprite, Point at, const Style& style) const {
    if (index == core || boss.has(index)) {
        piece(sprite, at, style);
    }
    if (boss.has(index) && boss.parts[index].health.safe()) {
        Style worn = style;
        worn.outline = true;
        piece(sprite, at, worn);
    }
}

void Painter::heart(const Sprite& bare, const Sprite& cover, Style style) const {
    style.flash = Flash::flicker;
    part(core, bare, place(core), style);
    if (boss.phase == 1) {
        part(core, cover, place(core), style);
    }
}

Signs::Signs(const Module& m)
    : mark_(m.sprite("boss_mark")), chevron_(m.sprite("boss_chevron")), rubble_(m.sprite("boss_rubble")),
      fire_(m.sprite("boss_fire")), glow_(m.sprite("glow")), blast_(m.sprite("blast")), ray_(m.sprite("boss_ray")),
      shield_(m.sprite("icon_shield")) {}

void Signs::draw(const Boss& boss, const Draw& draw) const {
    const Painter painter{boss, draw};
    for (const Warning& warning : boss.warnings) {
        draw_warning(boss, warning, draw);
    }
    draw_fires(painter);
    if (boss.stance == Stance::telling) {
        draw_charge(painter);
    } else if (boss.stance == Stance::dying) {
        draw_death(painter);
    } else if (boss.fighting() && boss.shuttered && boss.parts[core].exposed) {
        draw.canvas.sprite(Layer::bullets, glow_, painter.place(core),
                           {.tint = Color::rgb(0x60a8ff), .additive = true, .scale = 3});
        draw.canvas.sprite(Layer::bullets, shield_, painter.place(core), {.scale = 2});
    }
}

void Signs::draw_warning(const Boss& boss, const Warning& warning, const Draw& draw) const {
    Canvas& canvas = draw.canvas;
    const Style blinking{.frame = mark_.frame_at(draw.time), .flash = Flash::flicker};
    switch (warning.shape) {
    case Warning::Shape::rubble:
        draw_beacon(canvas, warning.from);
        canvas.sprite(Layer::bullets, rubble_, warning.from, {.frame = rubble_.frame_at(draw.time)});
        canvas.sprite(Layer::bullets, mark_, warning.from - Point{0, 12}, blinking);
        break;
    case Warning::Shape::mark:
        draw_beacon(canvas, warning.from);
        canvas.sprite(Layer::bullets, mark_, warning.from, blinking);
        break;
    case Warning::Shape::line:
        creep(boss, warning, 10, draw.time, [&](Point at) {
            canvas.fill(Layer::bullets, Box::around(at, {4, 4}), palette::danger.with_alpha(110));
            canvas.fill(Layer::bullets, Box::around(at, {2, 2}), Color::rgb(0xffd0dc));
        });
        break;
    case Warning::Shape::lane:
        creep(boss, warning, 24, draw.time, [&](Point at) {
            canvas.sprite(Layer::bullets, chevron_, at, {.facing = facing_toward(warning.to, warning.from)});
        });
        break;
    }
}

/// Light gathers on the part that is about to attack.
void Signs::draw_charge(const Painter& painter) const {
    const std::size_t part = painter.boss.armed;
    const Fixed progress = painter.boss.progress();
    if (!painter.boss.parts[part].exposed) {
        return;
    }
    const Point at = painter.place(part);
    Canvas& canvas = painter.draw.canvas;
    canvas.sprite(Layer::bullets, glow_, at,
                  {.tint = palette::danger, .additive = true, .scale = 1 + progress.to_float()});
    for (int angle = 0; angle < 360; angle += 45) {
        const Vec2 out = direction({angle + painter.boss.age.count * 2}) * (6 + 36 * (1 - progress));
        canvas.fill(Layer::bullets, Box::around(at + out.round(), {2, 2}), {});
    }
}

/// A stump burns, and so does the core in the last phase.
void Signs::draw_fires(const Painter& painter) const {
    const Boss& boss = painter.boss;
    for (std::size_t part = 0; part < boss.parts.size(); ++part) {
        const bool burns = part == core ? boss.phase == phase_count : !boss.has(part);
        if (burns && boss.arena.box.contains(boss.centre(part))) {
            const int above = part == core ? boss.parts[part].body.box.height / 2 : 0;
            painter.piece(fire_, painter.place(part) - Point{0, above});
        }
    }
}

/// Shafts of light break out of the core one by one, while blasts run over the hull.
void Signs::draw_death(const Painter& painter) const {
    constexpr int rays = 9;
    constexpr int ticks_between_blasts = 5;
    const Boss& boss = painter.boss;
    Canvas& canvas = painter.draw.canvas;
    const float progress = boss.progress().to_float();
    for (int ray = 0; ray < boss.progress() * rays; ++ray) {
        canvas.sprite(Layer::bullets, ray_, painter.place(core),
                      {.additive = true,
                       .scale = 1 + progress,
                       .degrees = static_cast<float>(ray * 160) + progress * 50,
                       .flash = Flash::burst});
    }
    for (int born = 0; born <= boss.age.count; born += ticks_between_blasts) {
        Random scatter(static_cast<std::uint64_t>(born));
        const Box& box = boss.parts[scatter.below(boss.parts.size())].body.box;
        const Point at{scatter.between(box.x, box.right()), scatter.between(box.y, box.bottom())};
        if (const Ticks age = boss.age - Ticks{born}; age < blast_.length() && boss.arena.box.contains(at)) {
            canvas.sprite(Layer::bullets, blast_, at, {.frame = blast_.frame_at(age), .flash = Flash::burst});
        }
    }
}

} // namespace signalfire::bosses
