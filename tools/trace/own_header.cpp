#include "core/app/setup.hpp"
#include "core/trace/entry_parser.hpp"
#include "core/trace/recorder.hpp"
#include "tools/trace/schema.hpp"

namespace signalfire::analysis {

TraceHeader own_header() {
    Game game(load_setup({}));
    Recorder recorder(game);
    EntryParser parser;
    return read_trace_header(*parser.parse_copy(recorder.lines()));
}

} // namespace signalfire::analysis
