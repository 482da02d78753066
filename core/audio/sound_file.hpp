// Sound files (WAV, Ogg, FLAC; mono or stereo; any rate): read whole as a Clip, or a little at a time as a Loop.
#pragma once

#include "core/audio/block.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

struct sf_private_tag;

namespace signalfire {

inline constexpr int longest_clip_seconds = 30;

class SoundFile {
public:
    /// Throws InputError if the file is missing, broken, cut short or empty.
    explicit SoundFile(const std::filesystem::path& file);

    int rate() const { return rate_; }
    std::size_t length() const { return length_; }

    /// Fills `samples` with values from -1 to 1, and returns how many the file still had.
    std::size_t read(std::span<Stereo> samples);
    void restart();

private:
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> handle_;
    int rate_ = 0;
    std::size_t channels_ = 0;
    std::size_t length_ = 0;
};

/// A sound effect: mono, so that it can be panned, and silent at both ends.
struct Clip {
    std::vector<float> samples;
    int rate = mixer_rate;
    float peak = 0;
};

/// Throws InputError as SoundFile does, and for a sound that is too long.
Clip load_clip(const std::filesystem::path& file);

/// A piece of music, repeated without a gap, at the mixer's rate.
class Loop {
public:
    explicit Loop(const std::filesystem::path& file) : file_(file) {}

    Stereo next();
    void restart();

private:
    Stereo next_in_file();

    SoundFile file_;
    std::array<Stereo, 512> buffer_{};
    std::size_t buffered_ = 0;
    std::size_t used_ = 0;
    Stereo before_; ///< The file's samples either side of the moment being played.
    Stereo after_;
    int between_ = 0; ///< How far past `before_`, of mixer_rate.
};

} // namespace signalfire
