#include "tests/tools/trace/samples.hpp"

#include "core/text/files.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

namespace signalfire {
namespace {

using std::to_string;

std::string script_of_a_game() {
    constexpr std::array held{"'right','fire'", "'right','jump'", "'right','fire','up'", "'fire'",
                              "'right','jump','fire'"};
    std::string script;
    for (std::size_t step = 1; step < 720; ++step) {
        const std::string opening = "{'tick':" + to_string(step * 25) + ",'event':";
        script += opening + "'Input','held':[" + held.at(step * step / 7 % held.size()) + "]}\n";
        script += step % 120 == 0 ? opening + "'Reset','seed':" + to_string(step) + "}\n" : "";
        script += step % 31 == 0 && step > 240 ? opening + "'Rewind','ticks':" + to_string(step / 2) + "}\n" : "";
    }
    std::ranges::replace(script, '\'', '"');
    return script;
}

} // namespace

const std::string& real_game() {
    static const std::string trace = [] {
        const Scratch scratch;
        const Finished game = run({"signalfire", "outpost", "--headless", "--set", "player.life=2", "--ticks", "18000",
                                   "--script", scratch.write("script", script_of_a_game()), "--trace", scratch / "t"});
        REQUIRE_MESSAGE(game.status == 0, game.err);
        return read_file(scratch / "t", 64 * megabyte);
    }();
    return trace;
}

Desk::Desk() {
    write("story.jsonl", five_runs());
    write("game.jsonl", real_game());
}

Finished Desk::shell(const std::string& command) const {
    return run(
        {"bash", "-o", "pipefail", "-c", "cd \"$0\"; trace() { signalfire-trace \"$@\"; }\n" + command, folder()});
}

std::string Desk::answer(const std::string& command) const {
    const Finished finished = shell(command);
    CHECK_MESSAGE(finished.status == 0, command, "\n", finished.err);
    return finished.out.substr(0, finished.out.find_last_not_of('\n') + 1);
}

std::string recipe(std::string_view title) {
    const std::string page = read_file(game_folder() / "docs/traces.md", megabyte);
    const std::size_t place = page.find(title);
    REQUIRE_MESSAGE(place != std::string::npos, title);
    const std::size_t start = page.find('\n', page.rfind("```", place)) + 1;
    return page.substr(start, page.find("```", place) - start);
}

} // namespace signalfire
