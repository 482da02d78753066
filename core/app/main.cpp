#include "core/app/command_line.hpp"
#include "core/text/messages.hpp"

int main(int count, char** arguments) {
    using namespace signalfire;
    try {
        return static_cast<int>(run_command_line(count, arguments));
    } catch (const std::exception& error) {
        tell_user(error.what());
        return static_cast<int>(ExitStatus::bad_input);
    }
}
