#include "core/app/wiring.hpp"

#include "core/app/requests.hpp"
#include "core/app/setup.hpp"
#include "core/text/json.hpp"
#include "core/text/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace signalfire {
namespace {

using Names = std::vector<std::string>;
using Contracts = std::span<const Contract>;

/// An event, and the modules at its two ends.
struct Wire : Word {
    Names publishers{};
    Names listeners{};
};

std::vector<Wire> wires_of(Contracts contracts) {
    std::vector<Wire> wires;
    for (const Word& word : check_contracts(contracts)) {
        Wire& wire = wires.emplace_back(Wire{word});
        for (const Contract& contract : contracts) {
            const bool emits = word.event_class == EventClass::phase && contract.name == core_name;
            if (emits || std::ranges::count(contract.publishes, word.type) > 0) {
                wire.publishers.push_back(contract.name.string());
            }
            if (std::ranges::count(contract.hears, word.type) > 0) {
                wire.listeners.push_back(contract.name.string());
            }
        }
    }
    return wires;
}

std::string listed(const Names& names, std::string_view if_empty = "nobody") {
    return names.empty() ? std::string(if_empty) : fmt::format("{}", fmt::join(names, ", "));
}

template <typename Test>
Names modules_where(Contracts contracts, Test test) {
    Names names;
    for (const Contract& contract : contracts.subspan(1)) {
        if (test(contract)) {
            names.push_back(contract.name.string());
        }
    }
    return names;
}

Names modules_of(Contracts contracts, ModuleKind kind) {
    return modules_where(contracts, [&](const Contract& contract) { return contract.kind == kind; });
}

Names hearing_everything(Contracts contracts) {
    return modules_where(contracts, [](const Contract& contract) { return contract.hears_everything; });
}

std::string as_text(Contracts contracts) {
    std::string text =
        fmt::format("gameplay modules:      {}\npresentation modules:  {}\nhearing every event:   {}\n",
                    listed(modules_of(contracts, ModuleKind::gameplay)),
                    listed(modules_of(contracts, ModuleKind::presentation)), listed(hearing_everything(contracts)));
    for (const Wire& wire : wires_of(contracts)) {
        text += fmt::format("\n{} ({})\n    from  {}\n    to    {}\n", wire.type->name, name_of(wire.event_class),
                            listed(wire.publishers), listed(wire.listeners));
    }
    for (const std::string& warning : heard_but_never_published(contracts)) {
        text += "\n" + warning + "\n";
    }
    return text;
}

std::string json_list(Names names) {
    std::ranges::sort(names);
    std::ranges::transform(names, names.begin(), json_quoted);
    return "[" + listed(names, "") + "]";
}

std::string json_list(const std::vector<const EventType*>& types) {
    Names names;
    std::ranges::transform(types, std::back_inserter(names), &EventType::name);
    return json_list(names);
}

std::string as_json(Contracts contracts) {
    Names objects;
    for (const Contract& each : contracts.subspan(1)) {
        objects.push_back(fmt::format(
            R"(  {{"name": {}, "kind": "{}", "hears": {}, "publishes": {}, "spawns": {}, "hears_everything": {}}})",
            json_quoted(each.name.view()), name_of(each.kind), json_list(each.hears), json_list(each.publishes),
            json_list(each.spawns), each.hears_everything));
    }
    return fmt::format("[\n{}\n]\n", fmt::join(objects, ",\n"));
}

/// The events that go from one module to another. Phases and Reset, which go to nearly all, are left out.
std::map<std::pair<std::string, std::string>, Names> arrows_of(Contracts contracts) {
    std::map<std::pair<std::string, std::string>, Names> arrows;
    for (const Wire& wire : wires_of(contracts)) {
        const bool is_reset = wire.type == &event_type<Reset>();
        for (const std::string& from : wire.publishers) {
            for (const std::string& to : is_reset ? Names{core_name.string()} : wire.listeners) {
                if (from != to && wire.event_class != EventClass::phase) {
                    arrows[{from, to}].push_back(wire.type->name);
                }
            }
        }
    }
    return arrows;
}

std::string as_mermaid(Contracts contracts, std::initializer_list<ModuleKind> kinds) {
    // The prefix keeps a module named `end` or `graph` from being read as a keyword.
    std::string text = "flowchart LR\n";
    Names shown;
    for (const ModuleKind kind : kinds) {
        text += fmt::format("    subgraph {}\n", name_of(kind));
        for (const Contract& contract : contracts) {
            if (contract.kind == kind) {
                text += fmt::format("        m_{0}[\"{0}\"]\n", shown.emplace_back(contract.name.string()));
            }
        }
        text += "    end\n";
    }
    for (const auto& [ends, events] : arrows_of(contracts)) {
        if (std::ranges::count(shown, ends.first) > 0 && std::ranges::count(shown, ends.second) > 0) {
            text += fmt::format("    m_{} -->|\"{}\"| m_{}\n", ends.first, fmt::join(events, "<br>"), ends.second);
        }
    }
    return text;
}

std::string as_markdown(Contracts contracts) {
    std::string text = fmt::format(
        "## Wiring\n\nThe gameplay modules. Phases and Reset, which nearly every module hears, are left out.\n\n"
        "```mermaid\n{}```\n\n<details><summary>With the presentation modules</summary>\n\n```mermaid\n{}```\n\n"
        "</details>\n\n## Reference\n\nBesides the listeners named below, these hear every fact and command: {}.\n",
        as_mermaid(contracts, {ModuleKind::gameplay}),
        as_mermaid(contracts, {ModuleKind::gameplay, ModuleKind::presentation}), listed(hearing_everything(contracts)));
    for (const Wire& wire : wires_of(contracts)) {
        Names fields;
        for (const FieldInfo& field : wire.type->fields) {
            fields.push_back(fmt::format("`{}` {}", field.name, name_of(field.type)));
        }
        text += fmt::format("\n### {}\n\n- Class: {}\n- From: {}\n- To: {}\n", wire.type->name,
                            name_of(wire.event_class), listed(wire.publishers), listed(wire.listeners));
        text += fields.empty() ? "" : "- Fields: " + listed(fields) + "\n";
    }
    return text;
}

} // namespace

std::string describe_wiring(Contracts contracts, std::string_view format) {
    if (format == "json") {
        return as_json(contracts);
    }
    if (format == "mermaid") {
        return as_mermaid(contracts, {ModuleKind::gameplay, ModuleKind::presentation});
    }
    return format == "markdown" ? as_markdown(contracts) : as_text(contracts);
}

std::vector<std::string> heard_but_never_published(Contracts contracts) {
    Names lines;
    for (const Wire& wire : wires_of(contracts)) {
        if (wire.publishers.empty()) {
            lines.push_back(wire.type->name + " is heard by " + listed(wire.listeners) + ", but never published");
        }
    }
    return lines;
}

ExitStatus show_modules(const RuleOptions& rules, std::string_view format) {
    Game game(load_setup(rules));
    hear_requests(game.host());
    const std::vector<Contract> contracts = game.simulation().contracts();
    fmt::print("{}", describe_wiring(contracts, format));
    if (format != "text") {
        std::ranges::for_each(heard_but_never_published(contracts), tell_user);
    }
    return ExitStatus::done;
}

} // namespace signalfire
