// A program of its own, because it replaces operator new.
#include "core/app/setup.hpp"
#include "core/events/combat.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace signalfire {
namespace {

TEST_CASE("a steady tick allocates nothing, with every module and the snapshots for rewinding") {
    const GameSetup setup = load_setup(
        {.assignments = {"enemies.green_soldier.life=9999", "enemies.blue_soldier.life=9999"}}, shared_atlas());
    REQUIRE(setup.can_rewind);
    Game game(setup);
    int wounds = 0;
    game.host().on<Damaged>([&](const Damaged&) { ++wounds; });
    game.send(level_loaded(level_from_drawing("#..........# #.b.P....g.# ############")));
    game.send(Reset{{"room"}});
    game.send(ShieldSet{});
    game.send(Input{{Button::fire}});
    const auto allocations_in = [&](int seconds) {
        const std::size_t before = allocations;
        for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
            game.tick();
        }
        return allocations - before;
    };

    // Long enough for every buffer to have gone round.
    REQUIRE(allocations_in(300) > 0);
    wounds = 0;
    const std::size_t count = allocations_in(60);
    CHECK(count == 0);
    CHECK(wounds > 400);
}

} // namespace
} // namespace signalfire
