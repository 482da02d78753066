// Voices: the fixed pool in which sound effects play. It never allocates, and never cuts a sound off with a click.
#pragma once

#include "core/audio/cue.hpp"
#include "core/audio/sound_file.hpp"

#include <optional>

namespace signalfire {

class Voices {
public:
    static constexpr std::size_t size = 24;
    static constexpr std::size_t most_of_one_clip = 4;

    /// A clip started twice at once plays once, as the louder. When the pool is full, the voice with least left to
    /// say fades out and makes way, unless the new sound has less still. `clip` must outlive its playing.
    void start(const Clip& clip, const Cue& cue);

    void pause_world(bool paused) { paused_ = paused; }
    void stop_world();
    void add_to(Block& block);

    /// Paused voices count.
    std::size_t busy() const;

private:
    struct Sound {
        const Clip* clip;
        Cue cue;
        double position = 0; ///< In the clip's samples.

        float weight() const;
    };

    struct Voice {
        std::optional<Sound> sound;   ///< What it plays, or will as soon as `leaving` has faded.
        std::optional<Sound> leaving; ///< What it was taken from.
        Gain level;

        void replace(const std::optional<Sound>& next);
        void add_to(Block& block, bool paused);
        bool plays(const Clip& clip) const { return sound && sound->clip == &clip; }
        float weight() const { return sound ? sound->weight() : 0; }
    };

    Voice& choose(const Clip& clip);

    std::array<Voice, size> voices_;
    bool paused_ = false;
};

} // namespace signalfire
