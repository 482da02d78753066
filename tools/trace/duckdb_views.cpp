#include "core/text/messages.hpp"
#include "tools/trace/schema.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace signalfire::analysis {
namespace {

constexpr std::string_view views =
    R"(-- Signalfire traces in DuckDB. To read other files, first: SET VARIABLE traces = 'folder/*.jsonl*';

-- Every line. The columns are named, or DuckDB would guess them from a sample and miss those of rare events.
-- A torn line is left out, and so is a file that the game has not finished compressing.
CREATE OR REPLACE VIEW lines AS
SELECT * FROM read_ndjson(
    coalesce(getvariable('traces'), {files}),
    ignore_errors = true, filename = 'trace_file', hive_partitioning = false, maximum_object_size = 33554432,
    columns = {{{columns}
    }})
WHERE seq IS NOT NULL AND tick IS NOT NULL AND event IS NOT NULL AND trace_file NOT LIKE '%.part'{only_traces};

-- The events that were not rewound.
CREATE OR REPLACE VIEW events AS
WITH rewinds AS (
    SELECT trace_file, run, seq, min(to_seq) OVER (PARTITION BY trace_file, run ORDER BY seq DESC) AS stands_up_to
    FROM lines WHERE event = 'Rewind')
SELECT lines.* FROM lines ASOF LEFT JOIN rewinds
    ON lines.trace_file = rewinds.trace_file AND lines.run = rewinds.run AND lines.seq < rewinds.seq
WHERE stands_up_to IS NULL OR lines.seq <= stands_up_to;

-- One row a run. `who` is the group of `signalfire-trace summary`.
CREATE OR REPLACE VIEW runs AS
WITH spans AS (
    SELECT trace_file, run, min(seq) AS first_seq, max(tick) - min(tick) AS ticks,
        any_value(level) FILTER (event = 'Reset') AS level,
        any_value(mode) FILTER (event = 'Reset') AS mode,
        any_value(difficulty) FILTER (event = 'Reset') AS difficulty,
        any_value(seed) FILTER (event = 'Reset') AS seed,
        any_value(outcome) FILTER (event = 'RunEnded') AS outcome,
        any_value(assisted) FILTER (event = 'RunEnded') AS assisted,
        bool_or(event = 'Rewind' OR (event = 'ShieldSet' AND "on")) AS helped
    FROM lines GROUP BY ALL HAVING bool_or(event = 'Reset')),
results AS (
    SELECT trace_file, run, count(*) FILTER (event = 'Died') AS deaths,
        arg_min(if(event = 'GameOver', 'game_over', 'complete'), seq) FILTER (event <> 'Died') AS conclusion
    FROM events WHERE event IN ('MissionComplete', 'GameOver') OR (event = 'Died' AND kind = 'player') GROUP BY ALL),
shields AS (SELECT trace_file, seq, "on" FROM lines WHERE event = 'ShieldSet'),
-- A crash leaves no RunEnded.
completed AS (
    SELECT spans.trace_file, run, level, mode, difficulty, seed, ticks, coalesce(deaths, 0) AS deaths,
        coalesce(outcome, conclusion, 'unfinished') AS outcome,
        coalesce(assisted, helped OR coalesce(shields."on", false)) AS assisted
    FROM spans LEFT JOIN results USING (trace_file, run)
    ASOF LEFT JOIN shields ON spans.trace_file = shields.trace_file AND first_seq > shields.seq)
SELECT *, if(mode = 'play' AND assisted, 'assisted', mode) AS who FROM completed;
)";

/// The fields that the views themselves use, which a game without some module may lack.
const TraceHeader::Words& needed_fields() {
    static const TraceHeader::Words fields{{"assisted", "boolean"}, {"difficulty", "string"}, {"kind", "string"},
                                           {"level", "string"},     {"mode", "string"},       {"on", "boolean"},
                                           {"outcome", "string"},   {"to_seq", "integer"},    {"seed", "integer"}};
    return fields;
}

std::string sql_text(std::string_view text) {
    std::string quoted = "'";
    for (const char letter : printable(text)) {
        quoted.append(letter == '\'' ? 2 : 1, letter);
    }
    return quoted + "'";
}

std::string_view sql_type(std::string_view type) {
    const std::map<std::string_view, std::string_view> types{{"boolean", "BOOLEAN"},
                                                             {"integer", "BIGINT"},
                                                             {"number", "DOUBLE"},
                                                             {"string", "VARCHAR"},
                                                             {"list", "VARCHAR[]"}};
    return types.contains(type) ? types.at(type) : "JSON";
}

std::string columns_of(const TraceHeader& header) {
    TraceHeader::Words fields = needed_fields();
    for (const auto& [event, description] : header.events) {
        fields.insert(description.fields.begin(), description.fields.end());
    }
    std::string columns;
    // To DuckDB, names that differ only in case are one.
    std::set<std::string> taken{"", "trace_file"};
    const auto add = [&](const std::string& field, std::string_view type) {
        std::string folded = field;
        std::ranges::transform(field, folded.begin(), [](unsigned char letter) { return std::tolower(letter); });
        const bool yields = folded != field && fields.contains(folded);
        if (!yields && taken.insert(folded).second) {
            columns += fmt::format("{}\n        {}: '{}'", columns.empty() ? "" : ",", sql_text(field), sql_type(type));
        }
    };
    for (const std::string field : {"seq", "tick", "run", "event", "module", "cause"}) {
        add(field, field == "seq" || field == "tick" || field == "cause" ? "integer" : "string");
    }
    for (const auto& [field, type] : fields) {
        add(field, type);
    }
    return columns;
}

} // namespace

std::string duckdb_views(const TraceHeader& header, const std::filesystem::path& traces) {
    // DuckDB refuses a list of globs if one of them matches nothing, so one glob stands for .jsonl and .ndjson.
    constexpr std::string_view either_ending = "**/*.[jn][sd][oj][ns][lo]*";
    constexpr std::string_view named_like_a_trace = R"(
    AND regexp_matches(trace_file, '(^|/)[^./][^/]*[.](jsonl|ndjson)([.]gz|[.]zst)?$'))";
    const bool is_folder = is_directory(traces);
    return fmt::format(views, fmt::arg("files", sql_text((is_folder ? traces / either_ending : traces).string())),
                       fmt::arg("only_traces", is_folder ? named_like_a_trace : ""),
                       fmt::arg("columns", columns_of(header)));
}

} // namespace signalfire::analysis
