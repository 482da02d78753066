#include "tests/support/program.hpp"

#include "core/text/files.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <thread>
#include <utility>

namespace signalfire {
namespace {

constexpr std::size_t longest_output = 512 * megabyte;

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::transform(strings.begin(), strings.end(), pointers.begin(), [](std::string& each) { return each.data(); });
    return pointers;
}

std::vector<std::string> variables(Environment environment, const std::filesystem::path& home) {
    const std::filesystem::path build = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    environment.insert(
        {{"PATH", build.string() + ":" + std::getenv("PATH")}, {"HOME", home.string()}, {"ALSOFT_DRIVERS", "null"}});
    for (const char* passed_on : {"ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
        if (const char* value = std::getenv(passed_on)) {
            environment.emplace(passed_on, value);
        }
    }
    std::vector<std::string> lines;
    for (const auto& [name, value] : environment) {
        lines.push_back(std::string(name).append("=").append(value));
    }
    return lines;
}

} // namespace

Program::Program(const Arguments& arguments, const Environment& environment) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, scratch_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, 2, scratch_.write("err", "").c_str(), O_WRONLY, 0);
    // env looks the program up on the new PATH, where posix_spawnp would use the old one.
    Arguments command{"/usr/bin/env"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    auto lines = variables(environment, scratch_.folder());
    const int error =
        posix_spawn(&id_, command[0].c_str(), &files, nullptr, pointers_to(command).data(), pointers_to(lines).data());
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), arguments.front());
    }
}

Program::~Program() {
    if (id_ != 0) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

void Program::signal(int number) const {
    if (id_ != 0) {
        kill(id_, number);
    }
}

Finished Program::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(),
            read_file(scratch_ / "err", longest_output)};
}

std::string Program::out() const {
    return read_file(scratch_ / "out", longest_output);
}

void wait_until(std::string_view what, const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 1min;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("gave up waiting for " + std::string(what));
        }
        std::this_thread::sleep_for(10ms);
    }
}

Display::Display()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}) {
    wait_until("Xvfb", [&] { return server_.out().ends_with('\n'); });
    name_ = ":" + std::to_string(std::stoi(server_.out()));
}

Display::~Display() {
    // Unlike SIGKILL, this lets it remove its socket.
    server_.signal(SIGTERM);
    server_.wait();
}

Environment Display::environment(Environment more) const {
    more.emplace("DISPLAY", name_);
    return more;
}

void Display::focus_game() const {
    wait_until("the game's window", [&] {
        return run({"xdotool", "search", "--onlyvisible", "--name", "Signalfire", "windowfocus"}, environment())
                   .status == 0;
    });
}

void Display::xdotool(Arguments arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    if (const Finished finished = run(arguments, environment()); finished.status != 0) {
        throw std::runtime_error("xdotool: " + finished.err);
    }
}

} // namespace signalfire
