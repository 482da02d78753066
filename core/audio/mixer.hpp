// Mixer: plays sounds and music by name, into one stream of samples. It needs no audio device.
#pragma once

#include "core/audio/cue.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace signalfire {

/// Any thread may call any function. A name that the mixer does not have plays as silence.
class Mixer {
public:
    /// A mixer with nothing to play, for runs that nobody hears.
    Mixer();

    /// Throws as load() does.
    explicit Mixer(const std::filesystem::path& resources);
    ~Mixer();

    /// Takes every sound in `resources`/sounds and `resources`/music, named by its file less the extension, in place of
    /// those that it had. Sounds end, and the music starts again. Throws InputError, naming the file, and changes
    /// nothing, if one cannot be played.
    void load(const std::filesystem::path& resources);

    /// The cues start on the same sample.
    void play(std::span<const Cue> cues);

    /// Fades out all other music over `fade_seconds`. Music that is already playing carries on.
    void play_music(Name music, float fade_seconds);

    /// Gains, from 0 to 1. Both start at 0, so that nothing is heard before the player's settings are known.
    void set_volumes(float sounds, float music);
    void pause_world(bool paused);
    void stop_world();

    /// The next samples, left and right in turn. Takes a whole number of Blocks.
    void render(std::span<std::int16_t> samples);

    std::size_t busy_voices() const;
    Name music() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace signalfire
