#include "core/audio/limiter.hpp"
#include "core/audio/voices.hpp"
#include "core/text/files.hpp"
#include "tests/core/audio/listening.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <unistd.h>

#include <random>

namespace signalfire {
namespace {

constexpr int tone_count = 30;
constexpr float tone_step = 0.004F; // the steepest slope of a 100 Hz test tone, a sample

Name tone_name(int number) {
    return Name("tone" + std::to_string(number));
}

/// A mixer with more half-second tones than it has voices, a long tone, and two pieces of music.
struct Studio {
    Scratch scratch;
    Mixer mixer{stock(scratch)};

    Studio() {
        mixer.set_volumes(1, 1);
        listen(mixer, 0.2);
    }

    static std::filesystem::path stock(const Scratch& scratch) {
        const std::string bytes = tone(100, 0.5);
        for (int i = 0; i < tone_count; ++i) {
            scratch.write("sounds/" + tone_name(i).string() + ".wav", bytes);
        }
        scratch.write("sounds/long.wav", tone(100, 3, 8000, 2));
        scratch.write("music/day.wav", tone(100, 0.1));
        scratch.write("music/night.wav", tone(50, 0.1, 48000, 2));
        return scratch.folder();
    }

    void play(const Cue& cue) { mixer.play({&cue, 1}); }
};

} // namespace

TEST_CASE_FIXTURE(Studio, "a sound plays once, on its side, and frees its voice") {
    play({.sound = "tone0", .pan = -1});
    const Stereo heard = peaks(listen(mixer, 0.49));
    CHECK(heard.left > tone_peak);
    CHECK(heard.right == 0);
    CHECK(mixer.busy_voices() == 1);
    listen(mixer, 0.02);
    CHECK(mixer.busy_voices() == 0);
    CHECK(peak(listen(mixer, 0.1)) == 0);
}

TEST_CASE_FIXTURE(Studio, "a sound at another rate keeps its length") {
    play({"long"});
    listen(mixer, 2.99);
    CHECK(mixer.busy_voices() == 1);
    listen(mixer, 0.02);
    CHECK(mixer.busy_voices() == 0);
}

TEST_CASE_FIXTURE(Studio, "one sound started twice at once plays once, as the louder") {
    play({.sound = "tone0", .gain = 0.5F});
    play({.sound = "tone0", .gain = 1});
    play({.sound = "tone0", .gain = 0.2F});
    CHECK(mixer.busy_voices() == 1);
    CHECK(peak(listen(mixer, 0.1)) == doctest::Approx(tone_peak).epsilon(0.001));
}

TEST_CASE_FIXTURE(Studio, "one sound cannot take the whole pool") {
    for (int i = 0; i < 20; ++i) {
        play({"tone0"});
        listen(mixer, 0.01);
    }
    CHECK(mixer.busy_voices() == Voices::most_of_one_clip);
}

TEST_CASE_FIXTURE(Studio, "a full pool gives up the voice with least left") {
    // Only the voice to be taken is on the left, so that side shows what becomes of it.
    play({.sound = "tone0", .pan = -1});
    listen(mixer, 0.1);
    play({.sound = "long", .gain = 0.02F, .pan = 1});
    for (int i = 1; i < static_cast<int>(Voices::size) - 1; ++i) {
        play({.sound = tone_name(i), .pan = 1});
    }
    listen(mixer, 0.1);
    CHECK(mixer.busy_voices() == Voices::size);
    play({.sound = "tone28", .pan = 1});
    play({.sound = "tone29", .pan = 1});
    CHECK(peaks(listen(mixer, 0.01)).left > 0);
    CHECK(peaks(listen(mixer, 0.05)).left == 0);
    CHECK(mixer.busy_voices() == Voices::size);
}

TEST_CASE_FIXTURE(Studio, "no order of stealing, pausing, stopping and fading makes a click") {
    std::mt19937 random(7);
    Samples heard;
    for (int i = 0; i < 1500; ++i) {
        switch (random() % 8) {
        case 0:
            mixer.pause_world(random() % 3 == 0);
            break;
        case 1:
            mixer.play_music(random() % 2 == 0 ? Name("day") : Name("night"), 0);
            break;
        case 2:
            mixer.set_volumes(random() % 4 == 0 ? 0 : 1, static_cast<float>(random() % 2));
            break;
        case 3:
            if (random() % 8 == 0) {
                mixer.stop_world();
            }
            break;
        default:
            play({"tone0"});
        }
        const Samples more = listen(mixer, static_cast<double>(random() % 8) / 1000);
        heard.insert(heard.end(), more.begin(), more.end());
    }
    CHECK(peak(heard) > tone_peak);
    CHECK(largest_step(heard) < tone_peak / 8); // cutting one tone off would make a step of up to tone_peak
}

TEST_CASE_FIXTURE(Studio, "the world's sounds wait out a pause, and a menu's play through it") {
    play({"tone0"});
    listen(mixer, 0.1);
    mixer.pause_world(true);
    listen(mixer, 0.02);
    CHECK(peak(listen(mixer, 1)) == 0);
    play({.sound = "tone1", .in_world = false});
    CHECK(peak(listen(mixer, 0.6)) > 0.2F);
    CHECK(mixer.busy_voices() == 1);
    mixer.pause_world(false);
    listen(mixer, 0.3);
    CHECK(peak(listen(mixer, 0.05)) > 0.2F);
}

TEST_CASE_FIXTURE(Studio, "stopping the world frees paused voices too, and spares a menu's") {
    play({"tone0"});
    play({.sound = "long", .in_world = false});
    listen(mixer, 0.1);
    mixer.pause_world(true);
    listen(mixer, 0.1);
    mixer.stop_world();
    listen(mixer, 0.01);
    CHECK(mixer.busy_voices() == 1);
}

TEST_CASE_FIXTURE(Studio, "music repeats with no gap at any rate, and fades out") {
    for (const Name music : {Name("day"), Name("night")}) {
        mixer.play_music(music, 0.1F);
        listen(mixer, 0.15);
        mixer.play_music(music, 0.1F);
        const Samples heard = listen(mixer, 0.5);
        CHECK(peak(std::span(heard).last(1000)) == doctest::Approx(tone_peak).epsilon(0.001));
        CHECK(largest_step(heard) < tone_step);
    }
    mixer.play_music({}, 0.1F);
    CHECK(peak(listen(mixer, 0.11)) > 0.1F);
    CHECK(peak(listen(mixer, 0.1)) == 0);
}

TEST_CASE_FIXTURE(Studio, "each volume scales its own kind") {
    mixer.play_music("day", 0);
    play({"long"});
    mixer.set_volumes(0, 0.5F);
    listen(mixer, 0.2);
    CHECK(peak(listen(mixer, 0.1)) == doctest::Approx(tone_peak / 2).epsilon(0.001));
    mixer.set_volumes(0.2F, 0);
    listen(mixer, 0.2);
    CHECK(peak(listen(mixer, 0.1)) == doctest::Approx(tone_peak / 5).epsilon(0.001));
}

TEST_CASE_FIXTURE(Studio, "a full pool in phase is turned down, not clipped, and the level comes back") {
    for (int i = 0; i < tone_count; ++i) {
        play({tone_name(i)});
    }
    const Samples heard = listen(mixer, 0.45);
    CHECK(peak(heard) == doctest::Approx(Limiter::ceiling).epsilon(0.001));
    CHECK(largest_step(std::span(heard).last(10000)) < tone_step * Limiter::ceiling / tone_peak);
    listen(mixer, 1);
    play({"tone0"});
    CHECK(peak(listen(mixer, 0.1)) == doctest::Approx(tone_peak).epsilon(0.001));
}

TEST_CASE("a sound that is not there is named once, with the nearest that is") {
    Studio studio;
    const int standard_error = dup(STDERR_FILENO);
    const int file = creat((studio.scratch / "errors").c_str(), S_IRUSR | S_IWUSR);
    dup2(file, STDERR_FILENO);
    studio.play({"lung"});
    studio.play({"lung"});
    studio.play({"long"});
    dup2(standard_error, STDERR_FILENO);
    close(file);
    close(standard_error);
    CHECK(read_file(studio.scratch / "errors", megabyte) ==
          "signalfire: there is no sound named 'lung'; did you mean 'long'?\n");
}

} // namespace signalfire
