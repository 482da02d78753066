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
            const bool obeys = word.event_class == EventClass::command && contract.name == core_name;
            if (obeys || std::ranges::count(contract.hears, word.type) > 0) {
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

/// One module, between those that it hears and those that hear it. Each box is drawn anew for each arrow, because a
/// graph in which every module stands once has too many crossings to be read.
std::string mermaid_around(const std::string& name, std::span<const Wire> wires) {
    std::map<Names, Names> heard_from;
    std::map<Names, Names> published_to;
    for (const Wire& wire : wires) {
        if (wire.event_class == EventClass::phase) {
            continue;
        }
        const Names listeners = wire.type == &event_type<Reset>() ? Names{core_name.string()} : wire.listeners;
        if (std::ranges::count(listeners, name) > 0) {
            heard_from[wire.publishers].push_back(wire.type->name);
        }
        if (std::ranges::count(wire.publishers, name) > 0) {
            published_to[listeners].push_back(wire.type->name);
        }
    }

    // The prefixes keep a module named `end` or `graph` from being read as a keyword.
    std::string text = fmt::format("    m_{0}([\"<b>{0}</b>\"])\n", name);
    int box = 0;
    for (const auto& [publishers, events] : heard_from) {
        text += fmt::format("    n{1}_{0}[\"{2}\"] -->|\"{3}\"| m_{0}\n", name, ++box, listed(publishers),
                            fmt::join(events, "<br>"));
    }
    for (const auto& [listeners, events] : published_to) {
        text += fmt::format("    m_{0} -->|\"{3}\"| n{1}_{0}[\"{2}\"]\n", name, ++box, listed(listeners),
                            fmt::join(events, "<br>"));
    }
    return text;
}

std::string as_mermaid(Contracts shown, std::span<const Wire> wires) {
    std::string text = "flowchart LR\n";
    for (const Contract& contract : shown) {
        text += mermaid_around(contract.name.string(), wires);
    }
    return text;
}

std::string as_markdown(Contracts contracts) {
    const std::vector<Wire> wires = wires_of(contracts);
    std::string text =
        "## Wiring\n\nOpen a module to see what it hears, on the left, and what it publishes, on the "
        "right. The phases are left out,\nand Reset, which nearly every module hears, goes only to core.\n";
    for (const Contract& contract : contracts) {
        text += fmt::format("\n<details><summary>{} ({})</summary>\n\n```mermaid\n{}```\n\n</details>\n",
                            contract.name.view(), contract.name == core_name ? "the host" : name_of(contract.kind),
                            as_mermaid({&contract, 1}, wires));
    }
    text += fmt::format("\n## Reference\n\nBesides the listeners named below, these hear every fact and command: {}.\n",
                        listed(hearing_everything(contracts)));
    for (const Wire& wire : wires) {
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
        return as_mermaid(contracts, wires_of(contracts));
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
