// Where the walk starts when all that is known is how the run ended.
#include "watch/line_walk.hpp"

namespace snake::watching {
namespace {

Text fact_of_bad_index(const Read& read, const Syntax& syntax) {
  const Text index = read.bad_index == std::to_string(read.bad_number)
                         ? say("line.index", read.bad_number)
                         : say("line.value", read.bad_index, read.bad_number);
  const bool is_negative = read.bad_number < 0 && !syntax.counts_from_the_end;
  const std::size_t length = read.value.items.size();
  const Key lack = length == 0 ? Key("line.empty") : Key("line.bad_index");
  return say(is_negative ? Key("line.negative_index") : lack, index, read.text, length);
}

}  // namespace

void start_at_crash(int line, LineWalk& walk) {
  const auto& [run, listing] = walk.graph;
  const bool is_seen = run.crash_line == line || (run.crash_line == 0 && !run.ended_cleanly());
  const MaybeMoment fatal = is_seen && !run.recording.passed_over.contains(line)
                                ? walk.graph.last_visit({0, run.end()}, line)
                                : std::nullopt;
  // A compiled program may run on past a bad index, so any visit may be the one.
  for (Moment moment = run.crash_line == line ? fatal.value_or(run.end()) : 0; moment < run.end();
       ++moment) {
    if (run.line_at(moment) != line || walk.graph.last_visit({0, moment + 1}, line) != moment)
      continue;
    for (const Read& read : reads_at(moment, run.recording, listing)) {
      if (read.bad_index.empty()) continue;
      walk.show_line(line, fact_of_bad_index(read, listing.source.syntax));
      return walk.pass(moment);
    }
  }
  walk.show(fatal, say("line.crashes"));
}

void start_at_hang(LineWalk& walk) {
  // A loop's lines stop being followed within a round of each other, and nothing comes after them.
  const Observation& run = walk.graph.run;
  const std::map<int, Moment>& stopped = run.recording.passed_over;
  const auto is_last = [&](const auto& entry) { return entry.second == run.end(); };
  if (std::ranges::none_of(stopped, is_last) && !stopped.contains(run.line_at(run.end() - 1)))
    return;
  const Period last_round = {run.end() - std::min(run.end(), stopped.size()), run.end()};
  for (const bool is_test : {true, false}) {
    const auto spins = [&](const Statement& ran) {
      return stopped.contains(ran.line) && ran.is_test() == is_test;
    };
    walk.show(walk.graph.last(last_round, spins), say("line.repeats"));
  }
}

void start_at_print(LineWalk& walk) {
  const Observation& run = walk.graph.run;
  const Listing& listing = walk.graph.listing;
  if (!run.recording.passed_over.empty()) return;
  const MaybeMoment test = walk.graph.last({0, run.end()}, &Statement::is_test);
  if (!test || !listing.is_input_loop(run.line_at(*test))) return walk.show(test);
  walk.pass(
      walk.graph.last({*test, run.end()}, [&](auto& ran) { return listing.prints(ran.line); }));
}

}  // namespace snake::watching
