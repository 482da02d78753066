#include "core/platform/speakers.hpp"

#include "core/audio/block.hpp"
#include "core/text/messages.hpp"

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <sstream>

namespace signalfire {
namespace {

/// SFML queues three chunks and refills them every 10 ms, and OpenAL takes about 1024 samples at a time. Shorter
/// chunks answer sooner, but run dry on a busy machine.
constexpr std::size_t chunk_length = 12 * block_length;

/// While it lives, SFML's complaints are kept, and those that OpenAL and ALSA print for themselves are dropped.
class Hush {
public:
    Hush() : sfml_output_(sf::err().rdbuf(complaints_.rdbuf())), standard_error_(dup(STDERR_FILENO)) {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }

    ~Hush() {
        dup2(standard_error_, STDERR_FILENO);
        close(standard_error_);
        sf::err().rdbuf(sfml_output_);
    }

    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;

    bool sfml_complained() const { return !complaints_.view().empty(); }

private:
    std::ostringstream complaints_;
    std::streambuf* sfml_output_;
    int standard_error_;
};

} // namespace

class Speakers::Stream : public sf::SoundStream {
public:
    explicit Stream(Mixer& mixer) : mixer_(mixer) { initialize(2, mixer_rate); }

    // The base class would stop its thread only after this class's members are gone.
    ~Stream() override { stop(); }

private:
    bool onGetData(Chunk& chunk) override {
        mixer_.render(samples_);
        chunk = {samples_.data(), samples_.size()};
        return true;
    }

    void onSeek(sf::Time /*offset*/) override {}

    Mixer& mixer_;
    std::array<std::int16_t, 2 * chunk_length> samples_{};
};

Speakers::Speakers(Mixer& mixer) {
    {
        // SFML opens the device with its first sound, and reports failure only by printing.
        const Hush hush;
        stream_ = std::make_unique<Stream>(mixer);
        if (hush.sfml_complained()) {
            stream_.reset();
        }
    }
    if (stream_) {
        stream_->play();
    } else {
        tell_user("no audio device; playing without sound");
    }
}

Speakers::~Speakers() = default;

} // namespace signalfire
