// `signalfire modules`, and the pages and the script that a module's author starts from.
#include "core/text/files.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace signalfire {
namespace fs = std::filesystem;
namespace {

/// "file:line:text" for each variable that is a copy of what a Module keeps. A handler's reference to one dangles.
std::string copies_in(const fs::path& folder) {
    constexpr auto copy = R"([[:alnum:]_>] +\w+ *= *m\.(on_reset\w*|tuning|publisher|sprite|lasting|saved|keep)[<(])";
    const Finished found = run({"grep", "-rnE", copy, folder});
    return found.out + found.err;
}

} // namespace

TEST_CASE("modules lists who publishes and hears each event, and what is heard in vain") {
    const Finished all = run({"signalfire", "modules"});
    CHECK(all.status == 0);
    CHECK_MENTIONS(all.out, "Triggered (gameplay)\n    from  player\n");
    CHECK(all.out.find("Triggered is heard") == std::string::npos);
    CHECK_MENTIONS(run({"signalfire", "modules", "--without", "player"}).out, "Triggered is heard by ");
    CHECK_MENTIONS(all.out, "LevelLoaded (command)\n    from  core\n    to    core");
    CHECK(run({"signalfire", "modules", "--format", "yaml"}).status == 2);
}

TEST_CASE("as Mermaid, each module stands between its publishers and its listeners, within Mermaid's default limits") {
    const std::string chart = run({"signalfire", "modules", "--format", "mermaid"}).out;
    CHECK(chart.starts_with("flowchart LR\n"));
    CHECK_MENTIONS(chart, R"(_weapons["player"] -->|"Respawn<br>Triggered"| m_weapons)");
    CHECK_MENTIONS(chart, R"(m_weapons -->|"Fired"| n)");
    CHECK(chart.find("Tick") == std::string::npos);
    CHECK(chart.size() < 50'000);
    CHECK(std::ranges::count(chart, '|') / 2 < 500);
}

TEST_CASE("as JSON, modules is a list of name, kind, hears and publishes") {
    const Finished query = run({"sh", "-c", R"(signalfire modules --format json | jq -c "$0")",
                                R"([.[] | select(.name == "weapons") | .kind, .publishes, .hears[-1]],
                                   ([.[].kind] | unique))"});
    CHECK(query.out == R"(["gameplay",["Equipped","Fired"],"Triggered"])"
                       "\n"
                       R"(["gameplay","presentation"])"
                       "\n");
}

TEST_CASE("docs/events.md is up to date; if not, run tools/document-events") {
    const Finished check = run({game_folder() / "tools/document-events", "--check", "signalfire"});
    CHECK_MESSAGE(check.status == 0, check.out, check.err);
}

TEST_CASE("each listing in docs/modules.md is the example that is compiled and tested") {
    const std::string page = read_file(game_folder() / "docs/modules.md", megabyte);
    // A listing follows a line that ends in its file's name: `config/combo.toml`:
    constexpr std::string_view opening = "`:\n\n```";
    int listings = 0;
    for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at + 1), ++listings) {
        const std::size_t name = page.rfind('`', at - 1) + 1;
        const std::size_t code = page.find('\n', at + opening.size()) + 1;
        const fs::path file = game_folder() / "docs/examples" / page.substr(name, at - name);
        CHECK_MESSAGE(page.substr(code, page.find("```", code) - code) == read_file(file, megabyte), file);
    }
    CHECK(listings >= 8);
}

TEST_CASE("a module takes its state, tuning, publishers and sprites by reference: auto&, not auto") {
    CHECK(copies_in(game_folder() / "modules") == "");
    CHECK(copies_in(game_folder() / "docs/examples/modules") == "");

    const Scratch modules;
    for (const char* line : {"auto state = m.on_reset(fresh);", "const Tuning tuning = m.tuning<Tuning>();",
                             "Publisher<Hit> hit = m.publisher<Hit>();"}) {
        CHECK_MENTIONS(copies_in(modules.write("careless.cpp", line).parent_path()), "careless.cpp:1:");
    }
}

TEST_CASE("new-module copies an example under a new name and registers it, or changes nothing") {
    const Scratch clone;
    for (const char* part : {"tools/new-module", "modules/meson.build", "tests/meson.build", "docs/examples"}) {
        create_directories((clone / part).parent_path());
        copy(game_folder() / part, clone / part, fs::copy_options::recursive);
    }
    create_directory_symlink(game_folder() / "core", clone / "core");
    const auto text_of = [&](const char* file) { return read_file(clone / file, megabyte); };
    const std::string tool = clone / "tools/new-module";

    REQUIRE(run({tool, "test_toad", "--from", "hopper"}).status == 0);
    CHECK_MENTIONS(text_of("modules/test_toad/test_toad.cpp"), "namespace signalfire::test_toad {");
    CHECK_MENTIONS(text_of("modules/test_toad/test_toad.cpp"), "struct TestToad {");
    CHECK_MENTIONS(text_of("resources/sprites/test_toad.toml"), "[test_toad]");
    CHECK(text_of("resources/sounds/test_toad_hop.wav") == text_of("docs/examples/resources/sounds/hopper_hop.wav"));
    CHECK_MENTIONS(text_of("tests/meson.build"), "'test_toad': files('modules/test_toad_test.cpp'),");
    const std::string list = text_of("modules/meson.build");
    CHECK_MENTIONS(list, "  'terrain': 'gameplay',\n  'test_toad': 'gameplay',\n");

    for (const char* name : {"test_toad", "player", "core", "Toad", "my-toad", "../toad", "switch", ""}) {
        CHECK_MESSAGE(run({tool, name}).status == 2, name);
    }
    CHECK_MENTIONS(run({tool, "newt", "--from", "nothing"}).err, "no example named 'nothing'");
    CHECK(text_of("modules/meson.build") == list);
}

} // namespace signalfire
