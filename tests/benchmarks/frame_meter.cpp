// Preloaded into a game, ours or a peer, to time its frames in one way. At each frame that is shown it appends a line
// to the file that FRAME_LOG names: the time of day and the processor time so far, in seconds, and peak memory in kB.
#include <dlfcn.h>
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace {

double seconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

template <typename... Arguments>
void show_and_log(const char* function, Arguments... arguments) {
    static std::FILE* const log = std::fopen(std::getenv("FRAME_LOG"), "w");
    static auto* const original = reinterpret_cast<void (*)(Arguments...)>(dlsym(RTLD_NEXT, function));
    original(arguments...);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::fprintf(log, "%.6f %.6f %ld\n", seconds(CLOCK_REALTIME), seconds(CLOCK_PROCESS_CPUTIME_ID), usage.ru_maxrss);
    std::fflush(log);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the libraries chose these names
extern "C" void glXSwapBuffers(void* display, unsigned long drawable) {
    show_and_log("glXSwapBuffers", display, drawable);
}

extern "C" void SDL_RenderPresent(void* renderer) {
    show_and_log("SDL_RenderPresent", renderer);
}
// NOLINTEND(readability-identifier-naming)
