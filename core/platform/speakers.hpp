// Speakers: sends a Mixer's output to the audio device, from a thread of its own, for as long as it lives.
#pragma once

#include "core/audio/mixer.hpp"

#include <memory>

namespace signalfire {

class Speakers {
public:
    /// With no audio device, tells the user in one line and stays silent. `mixer` must outlive the speakers.
    explicit Speakers(Mixer& mixer);
    ~Speakers();

private:
    class Stream;
    std::unique_ptr<Stream> stream_;
};

} // namespace signalfire
