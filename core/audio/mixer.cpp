#include "core/audio/mixer.hpp"

#include "core/audio/catalogue.hpp"
#include "core/audio/limiter.hpp"
#include "core/audio/voices.hpp"
#include "core/text/messages.hpp"

#include <limits>
#include <mutex>
#include <set>

namespace signalfire {
namespace {

constexpr float volume_glide = 0.15F;   // seconds
constexpr float music_entrance = 0.02F; // seconds; quick, so that the first beat is heard

struct Music {
    Loop loop;
    Gain level{};

    void add_to(Block& block) {
        for (std::size_t i = 0; i < block.size() && !level.silent(); ++i) {
            block[i].add(loop.next(), level.next());
        }
    }
};

std::int16_t to_16_bits(float sample) {
    return static_cast<std::int16_t>(std::lrint(sample * std::numeric_limits<std::int16_t>::max()));
}

} // namespace

struct Mixer::Parts {
    std::mutex mutex;
    std::map<Name, Clip> clips;
    std::map<Name, Music> pieces;
    Name playing;
    Voices voices;
    Gain sound_volume;
    Gain music_volume;
    Limiter limiter;
    std::set<Name> missed;

    /// Says so once for each name, unless this is a mixer that nobody hears.
    void miss(Name sound) {
        if (!clips.empty() && missed.insert(sound).second) {
            std::vector<std::string> known;
            known.reserve(clips.size());
            for (const auto& [name, clip] : clips) {
                known.push_back(name.string());
            }
            tell_user("there is no sound named '" + sound.string() + "'" + did_you_mean(sound.view(), known));
        }
    }

    Block next_block() {
        Block sounds{};
        voices.add_to(sounds);
        Block music{};
        for (auto& [name, piece] : pieces) {
            piece.add_to(music);
        }
        Block mix{};
        for (std::size_t i = 0; i < block_length; ++i) {
            mix[i].add(sounds[i], sound_volume.next());
            mix[i].add(music[i], music_volume.next());
        }
        return limiter.pass(mix);
    }
};

Mixer::Mixer() : parts_(std::make_unique<Parts>()) {}

Mixer::Mixer(const std::filesystem::path& resources) : Mixer() {
    load(resources);
}

Mixer::~Mixer() = default;

void Mixer::load(const std::filesystem::path& resources) {
    std::map<Name, Clip> clips;
    for (const auto& [name, file] : sounds_in(resources / "sounds")) {
        clips.emplace(name, load_clip(file));
    }
    std::map<Name, Music> pieces;
    for (const auto& [name, file] : sounds_in(resources / "music")) {
        pieces.emplace(name, Music{Loop(file)});
    }

    const std::scoped_lock lock(parts_->mutex);
    parts_->voices = Voices(); // they point into the old clips
    parts_->clips.swap(clips);
    parts_->pieces.swap(pieces);
    if (const auto playing = parts_->pieces.find(parts_->playing); playing != parts_->pieces.end()) {
        playing->second.level.aim(1, music_entrance);
    }
}

void Mixer::play(std::span<const Cue> cues) {
    const std::scoped_lock lock(parts_->mutex);
    for (const Cue& cue : cues) {
        if (const auto clip = parts_->clips.find(cue.sound); clip != parts_->clips.end()) {
            parts_->voices.start(clip->second, cue);
        } else {
            parts_->miss(cue.sound);
        }
    }
}

void Mixer::play_music(Name music, float fade_seconds) {
    const std::scoped_lock lock(parts_->mutex);
    parts_->playing = music;
    for (auto& [name, piece] : parts_->pieces) {
        if (name != music) {
            piece.level.aim(0, fade_seconds);
            continue;
        }
        if (piece.level.silent()) {
            piece.loop.restart();
        }
        piece.level.aim(1, music_entrance);
    }
}

void Mixer::set_volumes(float sounds, float music) {
    const std::scoped_lock lock(parts_->mutex);
    parts_->sound_volume.aim(sounds, volume_glide);
    parts_->music_volume.aim(music, volume_glide);
}

void Mixer::pause_world(bool paused) {
    const std::scoped_lock lock(parts_->mutex);
    parts_->voices.pause_world(paused);
}

void Mixer::stop_world() {
    const std::scoped_lock lock(parts_->mutex);
    parts_->voices.stop_world();
}

void Mixer::render(std::span<std::int16_t> samples) {
    const std::scoped_lock lock(parts_->mutex);
    for (std::size_t done = 0; done + 2 * block_length <= samples.size();) {
        for (const Stereo& sample : parts_->next_block()) {
            samples[done++] = to_16_bits(sample.left);
            samples[done++] = to_16_bits(sample.right);
        }
    }
}

std::size_t Mixer::busy_voices() const {
    const std::scoped_lock lock(parts_->mutex);
    return parts_->voices.busy();
}

Name Mixer::music() const {
    const std::scoped_lock lock(parts_->mutex);
    return parts_->playing;
}

} // namespace signalfire
