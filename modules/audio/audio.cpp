// Audio: listens to the game, and once a frame tells the mixer what to play.
#include "core/config/units.hpp"
#include "core/events/frame.hpp"
#include "core/events/input.hpp"
#include "core/events/menu.hpp"
#include "core/events/mission.hpp"
#include "core/events/settings.hpp"
#include "core/level/theme.hpp"
#include "modules/audio/sounds.hpp"

#include <cmath>

namespace signalfire::audio {
namespace {

/// In one frame. The mixer has far fewer voices.
constexpr std::size_t most_noises = 256;
constexpr float seconds_between_rewind_sounds = 0.2F;

struct Tuning {
    Count<1, 2000> earshot;
    Factor<0, 1> stereo_width;
    Factor<0, 0.5> pitch_spread;
    Seconds<0, 10> music_fade;
    Factor<0, 1> paused_music;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (earshot, stereo_width, pitch_spread, music_fade, paused_music))

struct Scene {
    Name theme{};
    bool demo = false;
    bool boss_awake = false;
    bool decided = false;
};

/// What has gathered for the next frame.
struct Desk {
    bool heard = false; ///< A run that has no frames gathers nothing.
    std::vector<Noise> noises{};
    std::vector<Cue> cues{};
    bool reset = false;
    bool rewound = false;
    float rewind_sound_due = 0;
    Page page = Page::none;
    Random random{};
};

Name music_for(const Scene& scene, Page page) {
    if (page == Page::ending) {
        return "ending";
    }
    if (scene.demo) {
        return "title";
    }
    if (scene.decided) {
        return {};
    }
    return scene.boss_awake ? Name("boss") : scene.theme;
}

/// Squared, so that equal steps sound about equal.
float gain_of(int percent) {
    return static_cast<float>(percent * percent) / 10'000;
}

Cue placed(const Noise& noise, const Box& view, const Tuning& tuning, Random& random) {
    Cue cue = noise.cue;
    if (noise.at) {
        const Point beyond = *noise.at - view.nearest_to(*noise.at);
        cue.gain = static_cast<float>(1 - std::hypot(beyond.x, beyond.y) / tuning.earshot);
        const float across = 2 * static_cast<float>(noise.at->x - view.centre().x) / screen.width;
        cue.pan = std::clamp(across, -1.0F, 1.0F) * tuning.stereo_width.to_float();
    }
    if (noise.repeats) {
        cue.speed += tuning.pitch_spread.to_float() * static_cast<float>(random.between(-100, 100)) / 100;
    }
    return cue;
}

void forget_the_world(Desk& desk) {
    std::erase_if(desk.noises, [](const Noise& noise) { return noise.cue.in_world; });
}

void play_sounds(Desk& desk, const Frame& frame, const Tuning& tuning) {
    if (std::exchange(desk.reset, false) || desk.rewound) {
        frame.mixer.stop_world();
    }
    desk.rewind_sound_due -= frame.seconds;
    if (std::exchange(desk.rewound, false)) {
        // Each step back ends in a tick that runs forwards, which should not be heard.
        forget_the_world(desk);
        if (desk.rewind_sound_due <= 0) {
            desk.rewind_sound_due = seconds_between_rewind_sounds;
            desk.noises.push_back({{.sound = "rewind", .in_world = false}});
        }
    }
    desk.cues.clear();
    for (const Noise& noise : desk.noises) {
        if (const Cue cue = placed(noise, frame.view, tuning, desk.random); cue.gain > 0) {
            desk.cues.push_back(cue);
        }
    }
    desk.noises.clear();
    frame.mixer.pause_world(frame.paused);
    frame.mixer.play(desk.cues);
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& settings = hear_settings(m);
    auto& desk = m.lasting<Desk>();
    auto& scene = m.on_reset([](const Reset& reset) {
        return Scene{Name(themes[theme_index(reset.level->theme)]), reset.mode == Mode::demo};
    });

    wire_sounds(m, m.keep<Sounder>([&](const Noise& noise) {
        if (desk.heard && !m.muted() && !(scene.demo && noise.cue.in_world) && desk.noises.size() < most_noises) {
            desk.noises.push_back(noise);
        }
    }));
    m.on<Reset>([&](const Reset&) {
        forget_the_world(desk);
        desk.reset = true;
    });
    m.on<Rewind>([&](const Rewind&) { desk.rewound = true; });
    m.on<MenuShown>([&](const MenuShown& menu) { desk.page = menu.page; });
    m.on<BossChanged>([&](const BossChanged& boss) { scene.boss_awake = boss.life > 0; });
    m.on<GameOver>([&](const GameOver&) { scene.decided = true; });
    m.on<MissionComplete>([&](const MissionComplete&) { scene.decided = true; });
    m.on<Frame>([&](const Frame& frame) {
        desk.heard = true;
        const float duck = desk.page == Page::pause ? tuning.paused_music.to_float() : 1;
        frame.mixer.set_volumes(gain_of(settings.sound_percent), gain_of(settings.music_percent) * duck);
        if (const Name music = music_for(scene, desk.page); music != frame.mixer.music()) {
            frame.mixer.play_music(music, static_cast<float>(tuning.music_fade.count) / ticks_per_second);
        }
        play_sounds(desk, frame, tuning);
    });
}

} // namespace signalfire::audio
