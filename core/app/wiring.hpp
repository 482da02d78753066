// `signalfire modules`: who publishes and who hears each event, from what the modules did while they were wired.
#pragma once

#include "core/app/options.hpp"
#include "core/bus/contract.hpp"

namespace signalfire {

/// Core's contract comes first. The format is text, json, mermaid or markdown.
std::string describe_wiring(std::span<const Contract> contracts, std::string_view format);

/// One line for each event that some module waits for in vain.
std::vector<std::string> heard_but_never_published(std::span<const Contract> contracts);

ExitStatus show_modules(const RuleOptions& rules, std::string_view format);

} // namespace signalfire
