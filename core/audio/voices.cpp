#include "core/audio/voices.hpp"

#include <cmath>
#include <tuple>

namespace signalfire {

float Voices::Sound::weight() const {
    const double seconds_left = (static_cast<double>(clip->samples.size()) - position) / clip->rate;
    return cue.gain * clip->peak * static_cast<float>(seconds_left);
}

void Voices::Voice::replace(const std::optional<Sound>& next) {
    if (sound && sound->position > 0) {
        leaving = sound;
    }
    sound = next;
}

void Voices::Voice::add_to(Block& block, bool paused) {
    std::optional<Sound>& current = leaving ? leaving : sound;
    if (!current) {
        return;
    }
    const auto& [name, gain, pan, speed, in_world] = current->cue;
    const float target = leaving || (paused && in_world) ? 0 : 1;
    if (current->position == 0) {
        level = Gain(target); // a clip starts from silence, so its attack needs no fade
    }
    level.aim(target);

    const std::vector<float>& samples = current->clip->samples;
    const Stereo sides{gain * std::sqrt(1 - pan), gain * std::sqrt(1 + pan)};
    const double stride = static_cast<double>(speed) * current->clip->rate / mixer_rate;
    for (std::size_t i = 0; i < block.size() && !level.silent(); ++i) {
        const auto at = static_cast<std::size_t>(current->position);
        if (at + 1 >= samples.size()) {
            current.reset();
            return;
        }
        const auto share = static_cast<float>(current->position - static_cast<double>(at));
        block[i].add(sides, (samples[at] + (samples[at + 1] - samples[at]) * share) * level.next());
        current->position += stride;
    }
    if (level.silent()) {
        leaving.reset();
    }
}

Voices::Voice& Voices::choose(const Clip& clip) {
    const auto playing = std::ranges::count_if(voices_, [&](const Voice& voice) { return voice.plays(clip); });
    const bool crowded = static_cast<std::size_t>(playing) >= most_of_one_clip;
    return *std::ranges::min_element(voices_, {}, [&](const Voice& voice) {
        const bool twin = voice.plays(clip) && voice.sound->position == 0;
        return std::tuple(!twin, crowded && !voice.plays(clip), voice.weight());
    });
}

void Voices::start(const Clip& clip, const Cue& cue) {
    Sound sound{&clip, cue};
    sound.cue.pan = std::clamp(cue.pan, -1.0F, 1.0F);
    sound.cue.speed = std::clamp(cue.speed, 0.25F, 4.0F);
    Voice& voice = choose(clip);
    if (sound.weight() > voice.weight()) {
        voice.replace(sound);
    }
}

void Voices::stop_world() {
    for (Voice& voice : voices_) {
        if (voice.sound && voice.sound->cue.in_world) {
            voice.replace(std::nullopt);
        }
    }
}

void Voices::add_to(Block& block) {
    for (Voice& voice : voices_) {
        voice.add_to(block, paused_);
    }
}

std::size_t Voices::busy() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(voices_, [](const Voice& voice) { return voice.sound || voice.leaving; }));
}

} // namespace signalfire
