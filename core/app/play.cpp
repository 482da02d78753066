#include "core/app/play.hpp"

#include "core/app/pacer.hpp"
#include "core/app/reloader.hpp"
#include "core/app/requests.hpp"
#include "core/app/screen.hpp"
#include "core/app/session.hpp"
#include "core/app/setup.hpp"
#include "core/app/stop_signals.hpp"
#include "core/text/files.hpp"

namespace signalfire {
namespace {

void save_last_frame(Simulation& simulation, Canvas& canvas, Window& window, const std::filesystem::path& file) {
    simulation.draw(canvas, {});
    window.show(canvas);
    save_png(window.screenshot(), file);
}

void play_headless(Session& session, const PlayOptions& options, const std::shared_ptr<const Atlas>& atlas) {
    constexpr int ticks_between_looks = 1024;
    std::optional<Window> window;
    if (options.screenshot) {
        window.emplace();
    }
    session.start();
    while (!session.done() && (session.game().now() % ticks_between_looks != 0 || !stop_requested())) {
        session.tick();
    }
    if (window) {
        Canvas canvas(atlas);
        save_last_frame(session.game().simulation(), canvas, *window, *options.screenshot);
    }
    session.finish();
}

void play_in_window(Session& session, const PlayOptions& options, const std::shared_ptr<Atlas>& atlas) {
    Simulation& simulation = session.game().simulation();
    const Requests& requests = hear_requests(simulation.host());
    Reloader reloader(session.game(), options, atlas);
    Screen screen(atlas);
    reloader.watch_sounds(screen.mixer(), game_folder() / "resources");
    Pacer pacer;
    session.start();
    session.tick();
    while (!session.done() && !requests.quit) {
        const auto frame = screen.next_frame(requests.paused);
        if (!frame) {
            break;
        }
        simulation.frame(*frame);
        const int due = requests.paused ? int{requests.step} : pacer.ticks_due(frame->seconds, requests.pace());
        for (int tick = 0; tick < due && !session.done() && (tick == 0 || !requests.paused); ++tick) {
            session.tick();
        }
        reloader.poll(frame->seconds);
        session.after_frame();
        screen.window().set_fullscreen(requests.fullscreen);
        simulation.draw(screen.canvas(), pacer.blend());
        screen.show();
    }
    if (options.screenshot) {
        save_last_frame(simulation, screen.canvas(), screen.window(), *options.screenshot);
    }
    session.finish();
}

} // namespace

ExitStatus play(const PlayOptions& options) {
    const auto atlas = load_atlas();
    Session session(options, atlas);
    defer_stop_signals();
    if (options.headless) {
        play_headless(session, options, atlas);
    } else {
        play_in_window(session, options, atlas);
    }
    return ExitStatus::done;
}

} // namespace signalfire
