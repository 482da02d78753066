#include "tests/support/room.hpp"

#include "core/app/setup.hpp"
#include "core/events/combat.hpp"
#include "core/level/sketch.hpp"

#include <iterator>
#include <sstream>

namespace signalfire {
namespace {

std::map<char, Placement> legend() {
    const Properties red{{"color", "red"}};
    return {{'P', {"player"}},
            {'g', {"green_soldier"}},
            {'b', {"blue_soldier"}},
            {'s', {"splitter"}},
            {'y', {"grey_drone"}},
            {'r', {"red_drone"}},
            {'B', {"bomber"}},
            {'d', {"drum"}},
            {'D', {"door"}},
            {'W', {"weak_door"}},
            {'L', {.kind = "locked_door", .properties = red}},
            {'k', {.kind = "keycard", .properties = red}},
            {'h', {"health"}},
            {'S', {"spread_gun"}}};
}

Placement placed(Placement thing, Cell cell) {
    thing.feet = cell.box().feet();
    thing.area = thing.area.moved(thing.feet);
    for (Point& corner : thing.path) {
        corner = corner + thing.feet;
    }
    return thing;
}

} // namespace

std::shared_ptr<const Atlas> shared_atlas() {
    static const auto atlas = load_atlas();
    return atlas;
}

Level level_from_drawing(std::string_view drawing, const std::map<char, Placement>& more_letters) {
    std::istringstream words{std::string(drawing)};
    const std::vector<std::string> rows{std::istream_iterator<std::string>(words), {}};
    auto letters = more_letters;
    letters.merge(legend());

    const std::size_t width = std::ranges::max(rows, {}, &std::string::size).size();
    Level level{.name = "room", .tiles = TileGrid(static_cast<int>(width), static_cast<int>(rows.size()))};
    for (Cell cell; const std::string& row : rows) {
        for (cell.column = 0; const char letter : row) {
            if (const auto tile = tile_of(letter)) {
                level.tiles.set(cell, *tile);
            } else {
                level.objects.push_back(placed(letters.at(letter), cell));
                level.start = letter == 'P' ? level.objects.back().feet : level.start;
            }
            ++cell.column;
        }
        ++cell.row;
    }
    return level;
}

Room::Room(const std::vector<std::string>& modules, std::string_view drawing, const RoomOptions& options)
    : Room(modules, level_from_drawing(drawing, options.legend), options) {}

Room::Room(const std::vector<std::string>& modules, Level level, const RoomOptions& options)
    : canvas_(shared_atlas()), game_(setup(modules, options)) {
    game_.host().on_any([this](const Envelope& envelope) {
        if (!game_.host().muted()) {
            log_.push_back({now(), Letter(envelope)});
        }
    });
    const Reset first{{level.name}, options.seed, "start"};
    game_.send(level_loaded(std::move(level)));
    send(first).run(1);
}

GameSetup Room::setup(const std::vector<std::string>& modules, const RoomOptions& options) {
    GameSetup setup = load_setup({.assignments = options.settings}, shared_atlas());
    if (!modules.empty()) {
        std::erase_if(setup.modules,
                      [&](const ModuleEntry& entry) { return std::ranges::count(modules, entry.name.view()) == 0; });
        if (setup.modules.size() != modules.size()) {
            throw std::logic_error("a room names a module that is not registered");
        }
    }
    setup.profile = options.profile;
    setup.config.insert(options.own_config.begin(), options.own_config.end());
    setup.modules.insert(setup.modules.end(), options.own_modules.begin(), options.own_modules.end());
    setup.modules.push_back({"test", ModuleKind::gameplay, [this](Module& probe) { wire_probe(probe); }});
    return setup;
}

void Room::wire_probe(Module& probe) {
    probe_ = &probe;
    probe.on<Strike>([this](const Strike&) {
        if (in_next_strike_) {
            std::exchange(in_next_strike_, nullptr)();
        }
    });
    probe.on<Settled>([this](const Settled& world) {
        bodies_.assign(world.bodies.all().begin(), world.bodies.all().end());
        tiles_ = world.ground.tiles;
    });
}

Room& Room::run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        game_.tick();
    }
    return *this;
}

Room& Room::hit(Name kind, int amount) {
    const Body target = body(kind);
    return publish(Hit{target.id, {1, "test"}, "test", "test", amount, target.box.centre()});
}

const Delivered& Room::run_until(const EventType& type, int limit) {
    std::size_t next = log_.size();
    for (int tick = 0; tick < limit; ++tick) {
        for (run(1); next < log_.size(); ++next) {
            if (log_[next].letter.type == &type) {
                return log_[next];
            }
        }
    }
    throw std::runtime_error("no " + type.name + " within " + std::to_string(limit) + " ticks");
}

const Letter& Room::numbered(Seq seq) const {
    const auto found = std::ranges::find(log_, seq, [](const Delivered& each) { return each.letter.seq; });
    if (found == log_.end()) {
        throw std::runtime_error("no event has the number " + std::to_string(seq.value));
    }
    return found->letter;
}

std::vector<Body> Room::bodies(Name kind) const {
    std::vector<Body> found = bodies_;
    std::erase_if(found, [&](const Body& body) { return body.kind != kind; });
    return found;
}

Body Room::body(Name kind) const {
    const std::vector<Body> found = bodies(kind);
    if (found.empty()) {
        throw std::runtime_error("there is no " + kind.string() + " in the room");
    }
    return found.front();
}

Room& Room::frame(const std::vector<KeyChange>& keys) {
    game_.simulation().frame(
        {.mixer = mixer_, .view = canvas_.view(), .keys = keys, .seconds = 1.0F / ticks_per_second});
    return *this;
}

const Canvas& Room::draw(Blend blend) {
    game_.simulation().draw(canvas_, blend);
    return canvas_;
}

std::vector<Quad> Room::drawn(std::string_view sprite, bool outline) const {
    const Sprite& wanted = canvas_.atlas().sprite(sprite);
    std::vector<Quad> found;
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        std::ranges::copy_if(
            canvas_.quads(static_cast<Layer>(layer)), std::back_inserter(found), [&](const Quad& quad) {
                const Point source{static_cast<int>(quad.corners[0].u), static_cast<int>(quad.corners[0].v)};
                return quad.image == 0 &&
                       std::ranges::any_of(outline ? wanted.outlines : wanted.frames,
                                           [&](const Cutout& frame) { return frame.source.contains(source); });
            });
    }
    return found;
}

} // namespace signalfire
