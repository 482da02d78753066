// Sheets, the atlas, the canvas and its batches.
#include "core/draw/batches.hpp"
#include "core/draw/wrap.hpp"
#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

constexpr Color red = Color::rgb(0xff0000);
constexpr Color blue = Color::rgb(0x0000ff);

/// Two frames of 8 x 8, with the origin at the bottom centre. The first has a square of 4 x 4 from (1, 2).
void write_sheet(const Scratch& folder, const std::string& sheet, const std::string& sprite, Color color,
                 const std::string& frames = "2") {
    Image image = Image::blank({16, 8});
    for (int i = 0; i < 16; ++i) {
        image.at({1 + i % 4, 2 + i / 4}) = color;
    }
    save_png(image, folder / (sheet + ".png"));
    folder.write(sheet + ".toml", "[" + sprite + "]\nx = 0\ny = 0\nwidth = 8\nheight = 8\nframes = " + frames +
                                      "\nframe_ticks = 5\norigin_x = 4\norigin_y = 8\noutline = true\n");
}

Color pixel_of(const Atlas& atlas, const Cutout& cutout, Point pixel = {}) {
    return atlas.image()->at(cutout.source.corner() + pixel);
}

Box covered_by(const Quad& quad) {
    const auto whole = [](const Quad::Corner& corner) {
        return Vec2{Fixed::nearest(corner.x), Fixed::nearest(corner.y)}.round();
    };
    const Box span = Box::spanning(whole(quad.corners[0]), whole(quad.corners[2]));
    return {span.x, span.y, span.width - 1, span.height - 1};
}

} // namespace

TEST_CASE("a sheet's frames are packed without their clear margins, each with its wireframe") {
    const Scratch folder;
    write_sheet(folder, "things", "crate", red);
    const Atlas atlas(folder.folder());
    const Sprite& crate = atlas.sprite("crate");
    REQUIRE(crate.frame_count() == 2);
    CHECK(crate.size == Size{8, 8});
    CHECK(crate.length() == Ticks{10});
    CHECK(crate.frame_at({5}) == 1);
    CHECK(crate.frames[0].source.size() == Size{4, 4});
    CHECK(crate.frames[0].offset == Point{-3, -6});
    CHECK(crate.frames[1].source.width == 0);
    CHECK(pixel_of(atlas, crate.frames[0], {3, 3}) == red);
    CHECK(pixel_of(atlas, crate.outlines[0]) == Color{});
    CHECK(pixel_of(atlas, crate.outlines[0], {1, 1}).alpha == 0);
}

TEST_CASE("a broken sheet is refused, naming the file and the cause") {
    const Scratch folder;
    const auto mistake = [&] { return refusal([&] { Atlas{folder.folder()}; }); };
    write_sheet(folder, "things", "crate", red, "3");
    CHECK_MENTIONS(mistake(), "things.toml: the sprite 'crate' reaches outside its image");
    write_sheet(folder, "things", "crate", red, "0");
    CHECK_MENTIONS(mistake(), "things.toml:6: 'crate.frames' must be a whole number from 1 to 1000");
    write_sheet(folder, "things", "crate", red);
    folder.write("things.png", "\x89PNG");
    CHECK_MENTIONS(mistake(), "things.png: broken, or not an image");
    remove(folder / "things.png");
    CHECK_MENTIONS(mistake(), "things.png: No such file");
    write_sheet(folder, "things", "crate", red);
    write_sheet(folder, "more", "crate", red);
    CHECK_MENTIONS(mistake(), "things.toml: there is a sprite named 'crate' in ");
}

TEST_CASE("a reload changes sprites in place, and one that fails changes nothing") {
    const Scratch folder;
    write_sheet(folder, "things", "crate", red);
    Atlas atlas(folder.folder());
    const Sprite& crate = atlas.sprite("crate");
    write_sheet(folder, "things", "crate", blue, "1");
    write_sheet(folder, "more", "barrel", red);
    atlas.reload();
    CHECK(crate.frame_count() == 1);
    CHECK(pixel_of(atlas, crate.frames[0]) == blue);
    CHECK(pixel_of(atlas, atlas.sprite("barrel").frames[0]) == red);

    write_sheet(folder, "things", "crate", red);
    folder.write("more.toml", "");
    CHECK_MENTIONS(refusal([&] { atlas.reload(); }), "no sheet has the sprite 'barrel' any more");
    CHECK(pixel_of(atlas, crate.frames[0]) == blue);
}

TEST_CASE("a sprite is placed by its origin, and mirrored, scaled and turned about it") {
    const Sprite sprite{{8, 8}, {1}, {{{0, 0, 4, 2}, {1, -2}}, {{10, 0, 4, 2}, {1, -2}}}, {{{20, 0, 4, 2}, {1, -2}}}};
    Canvas canvas(shared_atlas());
    const auto drawn = [&](const Style& style, Layer layer = Layer::foreground) {
        canvas.begin({50, 20});
        canvas.sprite(layer, sprite, {100, 100}, style);
        REQUIRE(canvas.quads(layer).size() == 1);
        return canvas.quads(layer).front();
    };
    CHECK(covered_by(drawn({})) == Box{51, 78, 4, 2});
    CHECK(covered_by(drawn({}, Layer::hud)) == Box{101, 98, 4, 2});
    CHECK(covered_by(drawn({}, Layer::sky)) == Box{101, 98, 4, 2});
    CHECK(covered_by(drawn({.facing = Facing::left})) == Box{45, 78, 4, 2});
    CHECK(covered_by(drawn({.scale = 2})) == Box{52, 76, 8, 4});
    CHECK(covered_by(drawn({.degrees = 90})) == Box{50, 81, 2, 4});
    CHECK(drawn({.frame = 3}).corners[0].u == 10);
    CHECK(drawn({.outline = true}).corners[0].u == 20);
}

TEST_CASE("only what is on the screen is kept") {
    Canvas canvas(shared_atlas());
    for (const Box& outside :
         {Box{-4, 0, 4, 4}, Box{640, 0, 4, 4}, Box{0, -4, 4, 4}, Box{0, 360, 4, 4}, Box{9, 9, 0, 4}}) {
        canvas.fill(Layer::map, outside, red);
    }
    CHECK(canvas.quads(Layer::map).empty());
    canvas.fill(Layer::map, {-3, 359, 4, 4}, red);
    CHECK(canvas.quads(Layer::map).size() == 1);
}

TEST_CASE("text is as wide as it measures, is aligned by that, and shows one mark for a foreign letter") {
    Canvas canvas(shared_atlas());
    const int width = canvas.measure("Hi there").width;
    canvas.text(Layer::hud, "Hi there", {300, 10}, {.align = Align::right, .shadow = false});
    const auto quads = canvas.quads(Layer::hud);
    REQUIRE(quads.size() == 7);
    CHECK(covered_by(quads.front()).x == 300 - width);
    CHECK(covered_by(quads.back()).right() == 300);
    CHECK(canvas.measure("Hi there", {.scale = 2}).width == 2 * width);
    CHECK(canvas.measure("é€\n") == canvas.measure("???"));
}

TEST_CASE("lines break at a space, or inside a word that is too wide") {
    const Canvas canvas(shared_atlas());
    using Lines = std::vector<std::string_view>;
    CHECK(lines_within(canvas.measure("oo oo").width, "oo oo oo", canvas) == Lines{"oo oo", "oo"});
    CHECK(lines_within(canvas.measure("ooo").width, "o ooooo", canvas) == Lines{"o", "ooo", "oo"});
    CHECK(lines_within(0, "oo", canvas) == Lines{"o", "o"});
}

TEST_CASE("a quad that is cut to the screen shows the same pixels there") {
    CHECK(cut_to_screen(Quad::showing({100, 50, 20, 10}, {-8, 350, 40, 20}, red)) ==
          Quad::showing({104, 50, 16, 5}, {0, 350, 32, 10}, red));
    CHECK(cut_to_screen(Quad::showing({100, 50, 20, 10}, {650, -4, -20, 10})) ==
          Quad::showing({110, 54, 10, 6}, {640, 0, -10, 6}));

    Quad transposed = Quad::showing({0, 0, 16, 16}, {-4, 0, 16, 16});
    std::swap(transposed.corners[1].u, transposed.corners[3].u);
    std::swap(transposed.corners[1].v, transposed.corners[3].v);
    CHECK(cut_to_screen(transposed).corners[0] == Quad::Corner{0, 0, 0, 4});

    Quad turned = Quad::showing({0, 0, 16, 16}, {-4, 0, 16, 16});
    turned.corners[1].y = 3;
    CHECK(cut_to_screen(turned) == turned);
}

TEST_CASE("batches hold every quad in order, and only untinted ones are plain") {
    Random random(1);
    std::vector<Quad> quads;
    while (quads.size() < 20'000) {
        Quad quad = Quad::showing({}, {0, 0, 16, 16}, random.one_in(3) ? red : Color{});
        quad.additive = random.one_in(5);
        quad.image = random.one_in(5) ? 1 : 0;
        quads.insert(quads.end(), 1 + random.below(random.one_in(10) ? 1500 : 30), quad);
    }
    std::vector<Batch> batches;
    make_batches(quads, batches);

    const Quad* next = quads.data();
    for (const Batch& batch : batches) {
        REQUIRE(batch.quads.data() == std::exchange(next, batch.quads.data() + batch.quads.size()));
        CHECK(batch.quads.size() <= Batch::most_quads);
        CHECK(std::ranges::all_of(batch.quads, [&](const Quad& quad) {
            return quad.image == batch.image && (!batch.plain || (quad.tint == Color{} && !quad.additive));
        }));
    }
    CHECK(next == quads.data() + quads.size());
    CHECK(std::ranges::count(batches, true, &Batch::plain) > 10);
}

TEST_CASE("a small untinted quad among tinted ones costs no draw call") {
    const Quad tinted = Quad::showing({}, screen, red);
    const std::array quads{tinted, Quad::showing({}, {0, 0, 16, 16}), tinted, Quad::showing({}, screen)};
    std::vector<Batch> batches;
    make_batches(quads, batches);
    REQUIRE(batches.size() == 2);
    CHECK(batches[0].quads.size() == 3);
    CHECK(batches[1].plain);
}

} // namespace signalfire
