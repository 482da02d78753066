#include "modules/gameover/epitaph.hpp"

#include "core/draw/wording.hpp"
#include "core/events/combat.hpp"
#include "core/text/counted.hpp"
#include "core/world/tiles.hpp"

namespace signalfire::gameover {
namespace {

template <typename Event>
const Event* first_in(std::span<const Envelope> chain) {
    const auto found = std::ranges::find(chain, &event_type<Event>(), &Envelope::type);
    return found == chain.end() ? nullptr : found->template as<Event>();
}

std::string one(Name kind) {
    return (kind.view().find_first_of("aeiou") == 0 ? "an " : "a ") + spoken(kind);
}

/// "7 tiles to your right and 2 up".
std::string bearing(Point from_player) {
    const auto tiles = [](int pixels) { return (std::abs(pixels) + tile_size / 2) / tile_size; };
    const int across = tiles(from_player.x);
    const int down = tiles(from_player.y);
    if (across == 0) {
        return down == 0 ? "right beside you"
                         : counted(down, "tile") + (from_player.y < 0 ? " above you" : " below you");
    }
    const std::string sideways = counted(across, "tile") + (from_player.x < 0 ? " to your left" : " to your right");
    return down == 0 ? sideways : sideways + " and " + std::to_string(down) + (from_player.y < 0 ? " up" : " down");
}

Epitaph for_blast(const Died& death, const Blasted& blast, const Fired* shot) {
    const std::string where = "It went off " + bearing(blast.at - death.at);
    const std::string what =
        blast.weapon == "blast" ? one(blast.source_kind) : one(blast.source_kind) + "'s " + spoken(blast.weapon);
    const bool own_doing = shot != nullptr && shot->team == Team::player;
    return {"Blown up by " + what, own_doing ? where + ", set off by your own " + spoken(shot->weapon) : where};
}

} // namespace

Epitaph epitaph_for(std::span<const Envelope> chain) {
    const Died& death = *chain.front().as<Died>();
    const auto* shot = first_in<Fired>(chain);
    if (death.source_kind == "fall") {
        return {"You fell out of the world"};
    }
    if (death.source_kind == "spikes") {
        return {"You came down on spikes"};
    }
    if (death.weapon == "touch") {
        return {"You ran into " + one(death.source_kind)};
    }
    if (const auto* blast = first_in<Blasted>(chain)) {
        return for_blast(death, *blast, shot);
    }
    if (shot != nullptr) {
        return {"Shot by " + one(shot->kind),
                "It fired its " + spoken(shot->weapon) + " from " + bearing(shot->at - death.at)};
    }
    return {"Killed by " + one(death.source_kind) + "'s " + spoken(death.weapon)};
}

} // namespace signalfire::gameover
