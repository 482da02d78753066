#include "core/audio/catalogue.hpp"
#include "core/audio/limiter.hpp"
#include "core/audio/sound_file.hpp"
#include "core/text/files.hpp"
#include "tests/core/audio/listening.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

constexpr float one_decibel_down = 0.892F;

std::filesystem::path resources() {
    return game_folder() / "resources";
}

Samples read_whole(const std::filesystem::path& path) {
    SoundFile file(path);
    Samples samples(file.length());
    REQUIRE(file.read(samples) == samples.size());
    return samples;
}

double offset(const Samples& samples) {
    double sum = 0;
    for (const Stereo& sample : samples) {
        sum += sample.left;
    }
    return std::abs(sum) / static_cast<double>(samples.size());
}

std::string refusal_of(std::string_view name, std::string_view bytes) {
    const Scratch scratch;
    scratch.write("sounds/good.wav", tone(100, 0.01));
    scratch.write("music/good.wav", tone(100, 0.01));
    scratch.write(name, bytes);
    return refusal([&] { const Mixer mixer(scratch.folder()); });
}

} // namespace

TEST_CASE("every shipped sound is audible, unclipped and centred, and starts and ends in silence") {
    for (const auto& entry : sounds_in(resources() / "sounds")) {
        CAPTURE(entry.second.string());
        const Samples samples = read_whole(entry.second);
        CHECK(peak(samples) > 0.05F);
        CHECK(peak(samples) < one_decibel_down);
        CHECK(offset(samples) < 0.001);
        CHECK(peak(std::span(samples).first(1)) < 0.001F);
        CHECK(peak(std::span(samples).last(16)) < 0.001F);
    }
}

TEST_CASE("every shipped piece of music is unclipped and centred, and joins its own start") {
    constexpr std::ptrdiff_t near = mixer_rate / 100;
    for (const auto& entry : sounds_in(resources() / "music")) {
        CAPTURE(entry.second.string());
        const Samples samples = read_whole(entry.second);
        CHECK(peak(samples) < one_decibel_down);
        CHECK(offset(samples) < 0.001);
        const std::span before = std::span(samples).last(near);
        const std::span after = std::span(samples).first(near);
        CHECK(peak(before) > 0.01F);
        CHECK(largest_step(Samples{before.back(), after.front()}) <=
              std::max(largest_step(before), largest_step(after)));
    }
}

TEST_CASE("the mixer plays an Ogg loop's second pass exactly as its first") {
    const std::filesystem::path file = resources() / "music/boss.ogg";
    Loop loop(file);
    loop.next();
    Samples first(5000);
    std::ranges::generate(first, [&] { return loop.next(); });
    for (std::size_t i = first.size(), length = SoundFile(file).length(); i < length; ++i) {
        loop.next();
    }
    CHECK(std::ranges::all_of(first, [&](Stereo sample) { return loop.next().left == sample.left; }));
}

TEST_CASE("every shipped sound at once, every tick, over music, does not clip") {
    Mixer mixer(resources());
    mixer.set_volumes(1, 1);
    mixer.play_music("boss", 0);
    std::vector<Cue> everything;
    for (const auto& [name, file] : sounds_in(resources() / "sounds")) {
        everything.push_back({.sound = name, .pan = 1});
    }
    float loudest = 0;
    for (int tick = 0; tick < 120; ++tick) {
        mixer.play(everything);
        loudest = std::max(loudest, peak(listen(mixer, 1.0 / 60)));
    }
    CHECK(loudest == doctest::Approx(Limiter::ceiling).epsilon(0.001));
}

TEST_CASE("a sound that cannot be played is refused by name") {
    const std::string wav = tone(100, 0.2);
    const std::string ogg = read_file(resources() / "music/boss.ogg", 2 * megabyte);
    CHECK(refusal_of("sounds/fine.wav", wav) == "accepted");
    CHECK(refusal_of("sounds/notes.txt", "not a sound") == "accepted");
    CHECK_MENTIONS(refusal_of("sounds/bad.wav", "not a sound"), "bad.wav: not a sound that can be played");
    CHECK_MENTIONS(refusal_of("music/bad.ogg", ""), "bad.ogg: not a sound that can be played");
    CHECK_MENTIONS(refusal_of("sounds/bad.wav", wav.substr(0, 5000)), "bad.wav: the sound is empty or cut short");
    CHECK_MENTIONS(refusal_of("music/bad.ogg", ogg.substr(0, 50000)), "bad.ogg: the sound is empty or cut short");
    CHECK_MENTIONS(refusal_of("sounds/bad.wav", tone(100, 0)), "bad.wav: the sound is empty or cut short");
    CHECK_MENTIONS(refusal_of("sounds/bad.wav", tone(100, 0.1, mixer_rate, 6)), "mono or stereo");
    CHECK_MENTIONS(refusal_of("sounds/bad.wav", tone(100, 31, 4000)), "shorter than 30 s");
    CHECK_MENTIONS(refusal_of("sounds/good.ogg", wav), "good.wav has the same name");
    CHECK_MENTIONS(refusal_of("sounds/a_name_that_is_far_too_long.wav", wav), "far_too_long.wav: a sound's name");
}

} // namespace signalfire
