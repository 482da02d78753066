#include "core/audio/sound_file.hpp"

#include "core/text/error.hpp"

#include <sndfile.h>

#include <cmath>

namespace signalfire {
namespace {

constexpr int lowest_rate = 4000;
constexpr int highest_rate = 192000;
constexpr std::size_t edge_length = 32; // samples faded at each end of a clip, in case its maker left a step there

float tamed(float sample) {
    return std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
}

/// libsndfile opens what is left of a file that was cut short: a WAV then promises more data than the whole file
/// holds, and an Ogg has no known length.
bool is_cut_short(SNDFILE* handle, const SF_INFO& info) {
    SF_CHUNK_INFO chunk{.id = "data", .id_size = 4, .datalen = 0, .data = nullptr};
    const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(handle, &chunk);
    SF_EMBED_FILE_INFO extent{};
    sf_command(handle, SFC_GET_EMBED_FILE_INFO, &extent, sizeof extent);
    const bool promises_more =
        found != nullptr && sf_get_chunk_size(found, &chunk) == 0 && chunk.datalen > extent.length;
    return promises_more || info.frames == SF_COUNT_MAX;
}

} // namespace

SoundFile::SoundFile(const std::filesystem::path& file) : handle_(nullptr, sf_close) {
    if (!std::filesystem::is_regular_file(file)) {
        throw InputError(file.string(), "no such sound file");
    }
    SF_INFO info{};
    handle_.reset(sf_open(file.c_str(), SFM_READ, &info));
    if (!handle_) {
        throw InputError(file.string(), std::string("not a sound that can be played: ") + sf_strerror(nullptr));
    }
    if (info.frames <= 0 || is_cut_short(handle_.get(), info)) {
        throw InputError(file.string(), "the sound is empty or cut short");
    }
    if (info.channels > 2 || info.samplerate < lowest_rate || info.samplerate > highest_rate) {
        throw InputError(file.string(), "a sound must be mono or stereo, at " + std::to_string(lowest_rate) + " to " +
                                            std::to_string(highest_rate) + " Hz");
    }
    rate_ = info.samplerate;
    channels_ = static_cast<std::size_t>(info.channels);
    length_ = static_cast<std::size_t>(info.frames);
}

std::size_t SoundFile::read(std::span<Stereo> samples) {
    std::array<float, 1024> raw{};
    std::size_t done = 0;
    while (done < samples.size()) {
        const auto wanted = static_cast<sf_count_t>(std::min(samples.size() - done, raw.size() / channels_));
        const sf_count_t count = sf_readf_float(handle_.get(), raw.data(), wanted);
        if (count <= 0) {
            break;
        }
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
            samples[done++] = {tamed(raw[i * channels_]), tamed(raw[(i + 1) * channels_ - 1])};
        }
    }
    return done;
}

void SoundFile::restart() {
    sf_seek(handle_.get(), 0, SEEK_SET);
}

Clip load_clip(const std::filesystem::path& file) {
    SoundFile source(file);
    if (source.length() / static_cast<std::size_t>(source.rate()) >= longest_clip_seconds) {
        throw InputError(file.string(), "a sound must be shorter than " + std::to_string(longest_clip_seconds) + " s");
    }
    std::vector<Stereo> stereo(source.length());
    if (source.read(stereo) < stereo.size()) {
        throw InputError(file.string(), "the sound is damaged: part of it cannot be read");
    }
    Clip clip{.samples = std::vector<float>(stereo.size()), .rate = source.rate()};
    for (std::size_t i = 0; i < stereo.size(); ++i) {
        const float edge = static_cast<float>(std::min({i, stereo.size() - 1 - i, edge_length})) / edge_length;
        clip.samples[i] = edge * (stereo[i].left + stereo[i].right) / 2;
        clip.peak = std::max(clip.peak, std::abs(clip.samples[i]));
    }
    return clip;
}

Stereo Loop::next() {
    for (between_ += file_.rate(); between_ >= mixer_rate; between_ -= mixer_rate) {
        before_ = after_;
        after_ = next_in_file();
    }
    const float share = static_cast<float>(between_) / mixer_rate;
    return {std::lerp(before_.left, after_.left, share), std::lerp(before_.right, after_.right, share)};
}

void Loop::restart() {
    file_.restart();
    buffered_ = used_ = 0;
    before_ = after_ = {};
}

Stereo Loop::next_in_file() {
    if (used_ >= buffered_) {
        used_ = 0;
        buffered_ = file_.read(buffer_);
    }
    if (buffered_ == 0) {
        file_.restart();
        buffered_ = file_.read(buffer_);
    }
    return buffered_ == 0 ? Stereo{} : buffer_[used_++];
}

} // namespace signalfire
