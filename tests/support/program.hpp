// Running the built programs as a user would, each with a home folder of its own, and a display for those that need
// one.
#pragma once

#include "tests/support/scratch.hpp"

#include <map>
#include <optional>
#include <vector>

namespace signalfire {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

struct Finished {
    int status = 0; ///< 128 plus the signal, if one killed it.
    std::string out;
    std::string err;
};

/// A program in the background. It is killed if it is still running when this goes.
class Program {
public:
    /// The first argument is looked for in the build folder, then on the PATH. The program gets no display, no audio
    /// device and an empty home, unless `environment` says otherwise.
    explicit Program(const Arguments& arguments, const Environment& environment = {});
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void signal(int number) const;
    Finished wait();
    /// What it has written to standard output so far.
    std::string out() const;

private:
    Scratch scratch_;
    int id_ = 0;
};

inline Finished run(const Arguments& arguments, const Environment& environment = {}) {
    return Program(arguments, environment).wait();
}

/// Tries `condition` a hundred times a second. Throws, naming `what`, if it is still false after a minute.
void wait_until(std::string_view what, const std::function<bool()>& condition);

/// An Xvfb of 1280 x 720.
class Display {
public:
    Display();
    ~Display();

    /// `more`, with this display.
    Environment environment(Environment more = {}) const;
    /// Waits for the game's window, and gives it the keyboard.
    void focus_game() const;
    /// Runs xdotool: xdotool({"keydown", "Right"}).
    void xdotool(Arguments arguments) const;

private:
    Program server_;
    std::string name_;
};

} // namespace signalfire
