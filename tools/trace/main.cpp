// signalfire-trace: the command line.
#include "core/app/whole_number.hpp"
#include "core/text/error.hpp"
#include "core/text/messages.hpp"
#include "core/version.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"

#include <CLI/CLI.hpp>

#include <csignal>

namespace signalfire::analysis {
namespace {

using Command = Answer (*)(const Request&, Output&, Complaints&);

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "signalfire-trace " + std::string(version));
        app_.require_subcommand(0, 1);
        app_.footer("A TRACE is a file (plain, .gz or .zst), a folder, or - for standard input.\n"
                    "Exit status: 0 done, 1 the answer is no, 2 bad usage or bad input.");
        add_questions();
        add_exports();
    }

    /// Null after --help or --version.
    Command parse(int count, char** arguments) {
        try {
            app_.parse(count, arguments);
        } catch (const CLI::Success& wish) {
            app_.exit(wish);
            return nullptr;
        } catch (const CLI::ParseError& error) {
            const bool misspelt = count > 1 && arguments[1][0] != '-' && app_.get_subcommands().empty();
            throw InputError(misspelt ? "there is no such command" + did_you_mean(arguments[1], names_)
                                      : std::string(error.what()) + " (see --help)");
        }
        if (chosen_ == nullptr) {
            throw InputError("name a command, such as: signalfire-trace summary TRACE (see --help)");
        }
        return chosen_;
    }

    const Request& request() const { return request_; }

private:
    static constexpr int any_number = -1;

    void add_questions() {
        add("summary", summary, any_number, "Runs, deaths, accuracy, completion, zones and counts of events")
            .add_flag("--json", request_.json, "Print one JSON object");

        CLI::App& showing = add("show", show, any_number, "The events, one a line");
        add_filters(showing);
        showing.add_flag("-f,--follow", request_.follow, "Go on as a running game writes more");
        showing.add_flag("--json", request_.json, "Print the trace's own lines");

        CLI::App& asking = add("why", why, 1, "The causes of an event, from their root");
        asking.add_option("--seq", request_.seq, "The event; by default the player's last death")
            ->type_name("N")
            ->transform(whole_number(0, INT64_MAX));
        asking.add_flag("--effects", request_.effects, "Also print all that followed from it");
        asking.add_flag("--json", request_.json, "Print the trace's own lines");

        add("diff", diff, 2, "The first gameplay event at which two traces part")
            .add_option("--context", request_.context, "Events to show before and after (5)")
            ->transform(whole_number(0, 10'000));
        add("check", check, any_number, "Whether the game's laws hold");
    }

    void add_exports() {
        add_output(add("report", report, any_number, "One HTML file: heat maps, killers, timelines and causes"));
        CLI::App& charting = add("perfetto", perfetto, 1, "Chrome trace JSON, for the Perfetto viewer");
        add_output(charting);
        add_filters(charting);
        CLI::App& describing = add("schema", schema, 1, "The events of a trace, or of this build, as a schema");
        describing.get_option("TRACE")->required(false);
        describing.add_option("--format", request_.format, "JSON Schema (the default) or DuckDB views")
            ->check(CLI::IsMember({"json", "duckdb"}));
        add_output(add("trim", trim, 1, "Only what a replay needs"));
    }

    CLI::App& add(const std::string& name, Command command, int traces, const std::string& purpose) {
        names_.push_back(name);
        CLI::App& app = *app_.add_subcommand(name, purpose);
        app.add_option("TRACE", request_.traces, "A file, a folder or -")->required()->expected(traces)->type_name("");
        app.callback([this, command] { chosen_ = command; });
        return app;
    }

    void add_filters(CLI::App& app) {
        const auto add_list = [&](const char* option, std::vector<std::string>& list, const char* type,
                                  const char* help) {
            app.add_option(option, list, help)->type_name(type)->allow_extra_args(false)->delimiter(',');
        };
        Filter& filter = request_.filter;
        add_list("--event", filter.events, "NAME", "Only events of this type (repeatable, as are the next three)");
        add_list("--module", filter.modules, "NAME", "Only events that this module published");
        add_list("--entity", filter.entities, "ID", "Only events that name this entity, such as enemies:7");
        add_list("--run", filter.runs, "ID", "Only this run");
        app.add_option("--from", filter.from, "The first tick")
            ->type_name("TICK")
            ->transform(whole_number(0, INT64_MAX));
        app.add_option("--to", filter.to, "The last tick")->type_name("TICK")->transform(whole_number(0, INT64_MAX));
    }

    void add_output(CLI::App& app) {
        app.add_option("-o,--output", request_.output, "The file to write, or - for standard output")
            ->required()
            ->type_name("FILE");
    }

    CLI::App app_{"Tells what happened in games of Signalfire, and why.", "signalfire-trace"};
    Request request_;
    Command chosen_ = nullptr;
    std::vector<std::string> names_;
};

constexpr int bad_input = 2;

int run(int count, char** arguments) {
    CommandLine line;
    const Command command = line.parse(count, arguments);
    if (command == nullptr) {
        return 0;
    }
    const Request& request = line.request();
    if (request.output != "-") {
        refuse_to_overwrite(request.traces, request.output);
    }
    Output out(request.output);
    Complaints complaints(tell_user);
    const Answer answer = command(request, out, complaints);
    out.finish();
    return complaints.any_damage() ? bad_input : answer == Answer::no ? 1 : 0;
}

} // namespace
} // namespace signalfire::analysis

int main(int count, char** arguments) {
    // A closed pipe then shows as an error of write(), which Output takes quietly.
    std::signal(SIGPIPE, SIG_IGN);
    try {
        return signalfire::analysis::run(count, arguments);
    } catch (const std::exception& error) {
        signalfire::tell_user(error.what());
        return signalfire::analysis::bad_input;
    }
}
