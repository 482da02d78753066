#include "core/app/command_line.hpp"
#include "core/text/messages.hpp"

#include <csignal>

int main(int count, char** arguments) {
    using namespace signalfire;
    // A limit on file size is then a failed write like a full disk, and not the end.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return static_cast<int>(run_command_line(count, arguments));
    } catch (const std::exception& error) {
        tell_user(error.what());
        return static_cast<int>(ExitStatus::bad_input);
    }
}
