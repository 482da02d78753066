#include "core/app/stop_signals.hpp"

#include <algorithm>
#include <array>
#include <csignal>

namespace signalfire {
namespace {
constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};
}

void defer_stop_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : stop_signals) {
        // One that the parent has us ignore, as nohup does, would still show as pending once it is blocked.
        struct sigaction current{};
        if (sigaction(signal, nullptr, &current) == 0 && current.sa_handler != SIG_IGN) {
            sigaddset(&signals, signal);
        }
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

bool stop_requested() {
    sigset_t pending;
    sigpending(&pending);
    return std::ranges::any_of(stop_signals, [&](int signal) { return sigismember(&pending, signal) == 1; });
}

} // namespace signalfire
