# Turns Google Benchmark's JSON into rows for docs/performance.md.
.benchmarks as $all
| def run($name): first($all[] | select(.name == $name or (.name | startswith($name + "/")))) // error("no benchmark " + $name);
  def short: if . >= 100 then round elif . >= 10 then . * 10 | round / 10 elif . >= 0.1 then . * 100 | round / 100 else . * 1000 | round / 1000 end;
  def time($name): run($name) | "\(.real_time | short) \(.time_unit | sub("us"; "µs"))";
  def each($name): 1e9 / run($name).items_per_second;
  def versus($ours; $peer): "\(each($peer) / each($ours) | short)x: \(each($ours) | short) ns an event against \(each($peer) | short)";
  def times($a; $b): run($a).real_time / run($b).real_time | short;
  def speed($stage): "\(run("headless/" + $stage).items_per_second / 60 | round)x";

  (run("campaign_frames") | ["Frames over the campaign's solutions", "99.9% under 16.7 ms",
      "99.9% under \(.p999_ms | short) ms; mean \(.mean_ms | short), worst \(.worst_ms | short), or \(.worst_in_play_ms | short) without those that load a stage, of \(.frames)"]),
  (run("five_kills") | ["A frame after \(.kills) kills at once", "8.3 ms", "mean \(.mean_ms | short) ms, worst \(.worst_ms | short)"]),
  ["Bus, bursts of 256, 3 listeners", "2.5x EnTT", versus("bus/256"; "entt/256")],
  ["Bus, single events", "1.4x Signals2", versus("bus/1"; "signals2/1")],
  ["Bus, single events, beside EnTT", "none", versus("bus/1"; "entt/1")],
  ["Bus, stage 1's mix, beside EnTT", "none", versus("bus/mix"; "entt/mix")],
  ["10,000 particles, update and quads", "4x a linked list", "\(times("linked_list"; "puffs"))x: \(time("puffs")) against \(time("linked_list"))"],
  ["Headless stage 1, every module", "4,000x real time", "\(speed("outpost")) (refinery \(speed("refinery")), mine \(speed("mine")))"],
  ["10,000 bullets among 1,000 enemies", "1 ms a tick", time("crowd/1000/25/1")],
  ["Ten times that load", "12 times the cost", "\(times("crowd/10000/80/1"; "crowd/1000/25/1")) times"],
  ["The same load on a map 8 times as wide", "the same cost", "\(times("crowd/1000/25/8"; "crowd/1000/25/1")) times"],
  ["Reset on the largest stage, with its first tick", "1 ms", time("reset/mine")],
  ["Verifying an hour of play", "2 s", time("verify_an_hour")],
  ["A seek in that hour", "50 ms", "mean \(time("seek_in_an_hour")), worst \(run("seek_in_an_hour").worst_ms | short)"],
  ["Snapshot and restore of stage 1", "20 µs", time("snapshot_and_restore")],
  ["Rewind buffer", "32 MB", "\(run("rewind_buffer/outpost").megabytes | short) MB (mine \(run("rewind_buffer/mine").megabytes | short))"],
  ["Solving stage 1", "2 minutes", "\(time("solve_stage/outpost")) (refinery \(time("solve_stage/refinery")), mine \(time("solve_stage/mine")))"],
  ["Writing a trace", "3x one spdlog call a line", versus("write_trace<OurWriter>"; "write_trace<SpdlogCalls>")]
| "| " + join(" | ") + " |"
