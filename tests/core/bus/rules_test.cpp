// The rules that a module's source has to keep: what it includes, and what the compiler tells it.
#include "core/text/files.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

namespace signalfire {
namespace {
namespace fs = std::filesystem;

struct Include {
    std::string path;
    int line;
};

std::vector<Include> includes_in(const fs::path& file) {
    std::vector<Include> includes;
    std::istringstream text(read_file(file, megabyte));
    std::string line;
    for (int number = 1; std::getline(text, line); ++number) {
        std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
        if (constexpr std::string_view start = "#include"; line.starts_with(start)) {
            const std::size_t first = start.size() + 1;
            includes.push_back({line.substr(first, line.find_first_of("\">", first) - first), number});
        }
    }
    return includes;
}

/// The standard library, whose headers have no extension; POSIX; and Boost but for Signals2.
bool is_light_library(const std::string& path) {
    return path.find_first_of("./") == std::string::npos || path == "unistd.h" || path.starts_with("sys/") ||
           (path.starts_with("boost/") && !path.starts_with("boost/signals2"));
}

/// Whether a header of core's leads to SFML, or to a library that is slow to compile.
bool is_heavy(const std::string& path) {
    if (!path.starts_with("core/")) {
        return !is_light_library(path);
    }
    const fs::path file = game_folder() / path;
    return exists(file) && std::ranges::any_of(includes_in(file), is_heavy, &Include::path);
}

bool may_include(const std::string& module, const std::string& path) {
    const bool exported = path.starts_with("modules/") && path.ends_with("/events.hpp");
    return path.find("..") == std::string::npos &&
           (path.starts_with("modules/" + module + "/") || exported || !is_heavy(path));
}

/// "file:line: path" for each include that the modules in `folder` may not have.
std::string forbidden_includes(const fs::path& folder) {
    std::string found;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        const fs::path file = entry.path().lexically_relative(folder);
        if (file.extension() != ".cpp" && file.extension() != ".hpp") {
            continue;
        }
        // What others may include must not lead them to the rest of its folder.
        const std::string module = file.filename() == "events.hpp" ? "" : file.begin()->string();
        for (const auto& [path, line] : includes_in(entry.path())) {
            if (!may_include(module, path)) {
                found += file.string() + ":" + std::to_string(line) + ": " + path + "\n";
            }
        }
    }
    return found;
}

} // namespace

TEST_CASE("a module includes only core/..., modules/ITSELF/..., another's events.hpp and the standard library") {
    CHECK(forbidden_includes(game_folder() / "modules") == "");
    CHECK(forbidden_includes(game_folder() / "docs/examples/modules") == "");
}

TEST_CASE("the scan of includes finds each kind of offence, with file and line") {
    const Scratch modules;
    modules.write("rogue/rogue.cpp", R"(#include "core/bus/module.hpp"
        #include "modules/rogue/parts.hpp"
        #include "modules/combo/events.hpp"
        #include <vector>
        #include "modules/player/player.hpp"
        # include "modules/rogue/../player/player.hpp"
        #include <SFML/Graphics.hpp>
        #include <fmt/core.h>
        #include "core/platform/renderer.hpp")");
    CHECK(forbidden_includes(modules.folder()) == "rogue/rogue.cpp:5: modules/player/player.hpp\n"
                                                  "rogue/rogue.cpp:6: modules/rogue/../player/player.hpp\n"
                                                  "rogue/rogue.cpp:7: SFML/Graphics.hpp\n"
                                                  "rogue/rogue.cpp:8: fmt/core.h\n"
                                                  "rogue/rogue.cpp:9: core/platform/renderer.hpp\n");
}

TEST_CASE("each misuse of Module is one compile error, which says what to do") {
    const Scratch scratch;
    const auto source = scratch.write("misuse.cpp", R"(
        #include "core/bus/module.hpp"
        #include "core/events/tick.hpp"
        using namespace signalfire;
        struct Undescribed { int count; };
        struct Partial { int count; int forgotten; };
        BOOST_DESCRIBE_STRUCT(Partial, (), (count))
        struct Floating { float speed; };
        BOOST_DESCRIBE_STRUCT(Floating, (), (speed))
        struct Unitless { int count; };
        BOOST_DESCRIBE_STRUCT(Unitless, (), (count))
        void wire(Module& m) {
            m.publisher<Undescribed>()({1});
            m.publisher<Partial>()({1, 2});
            m.publisher<Floating>()({1});
            m.publisher<Tick>();
            m.tuning<Unitless>();
            m.on_reset([](const Reset&) { return std::make_unique<int>(); });
            m.on<Tick>([count = 0](const Tick&) mutable { ++count; });
        })");
    const std::vector<std::string> advice{"describe this struct: BOOST_DESCRIBE_STRUCT",
                                          "a member of this struct is missing from its BOOST_DESCRIBE_STRUCT",
                                          "an event's member must be a bool, integer, Fixed",
                                          "only core emits phases",
                                          "give this member a unit and a range",
                                          "a module's state must be a value that can be copied",
                                          "a handler takes a const reference to its event, and is not mutable"};
    const Finished compiler = run({"c++", "-std=c++20", "-fsyntax-only", "-I", game_folder(), source});
    std::istringstream lines(compiler.err);
    std::string errors;
    for (std::string line; std::getline(lines, line);) {
        errors += line.find(" error: ") == std::string::npos ? "" : line + "\n";
    }
    CHECK_MESSAGE(std::ranges::count(errors, '\n') == advice.size(), errors);
    for (const std::string& words : advice) {
        CHECK_MENTIONS(errors, words);
    }
}

} // namespace signalfire
