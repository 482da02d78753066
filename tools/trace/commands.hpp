// The commands of signalfire-trace. Each writes its result to `out`, and tells `complaints` of bad input.
#pragma once

#include "core/trace/flaws.hpp"
#include "tools/trace/filter.hpp"
#include "tools/trace/output.hpp"

namespace signalfire::analysis {

struct Request {
    std::vector<std::string> traces{};
    std::string output = "-";
    std::string format = "json";
    Filter filter{};
    std::optional<std::int64_t> seq{};
    std::size_t context = 5;
    bool json = false;
    bool follow = false;
    bool effects = false;
};

/// `no` becomes exit status 1.
enum class Answer { yes, no };

Answer summary(const Request& request, Output& out, Complaints& complaints);
Answer show(const Request& request, Output& out, Complaints& complaints);
Answer why(const Request& request, Output& out, Complaints& complaints);
Answer diff(const Request& request, Output& out, Complaints& complaints);
Answer check(const Request& request, Output& out, Complaints& complaints);
Answer report(const Request& request, Output& out, Complaints& complaints);
Answer perfetto(const Request& request, Output& out, Complaints& complaints);
Answer schema(const Request& request, Output& out, Complaints& complaints);
Answer trim(const Request& request, Output& out, Complaints& complaints);

} // namespace signalfire::analysis
