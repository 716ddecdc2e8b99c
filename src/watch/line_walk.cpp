#include "watch/line_walk.hpp"

namespace snake::watching {
namespace {

/// A reason should fit one line of a terminal.
constexpr std::size_t most_value_size = 24;
constexpr std::size_t most_values_size = 48;

/// Further back than this, a line has little to do with the fault.
constexpr std::size_t most_visits = 20;

/// Empty if it is long, or was not all recorded.
std::string in_words(const Value& value, const Dependences& graph) {
  const std::string written = value.written(graph.listing.source);
  const bool is_known = graph.run.recording.is_whole(value) && !has(written, "?");
  return is_known && written.size() <= most_value_size ? written : "";
}

}  // namespace

Text LineWalk::values_at(Moment moment) const {
  std::vector<Read> reads = reads_at(moment, graph.run.recording, graph.listing);
  // The many names of a wall test must not crowd out the cell that is tested on the same line.
  std::ranges::stable_partition(reads, [](const Read& read) { return has(read.element, "]["); });
  Text values;
  for (const Read& read : reads) {
    const std::string written = in_words(read.value, graph);
    const Text entry = say("line.value", read.text, written);
    if (written.empty() || has(values.english, entry.english) ||
        values.english.size() + entry.english.size() > most_values_size)
      continue;
    values = values.english.empty() ? entry : say("line.and", values, entry);
  }
  return values;
}

void LineWalk::pass(MaybeMoment moment) {
  if (moment && std::ranges::count(visits_, *moment) == 0) visits_.push_back(*moment);
}

void LineWalk::show_line(int line, const Text& reason) {
  if (line > 0 && !reason.english.empty()) leads_.push_back({line, reason});
}

void LineWalk::show(MaybeMoment moment, const Text& reason) {
  if (!moment) return;
  pass(moment);
  Text fact = reason;
  const std::optional<bool> held = graph.outcome(*moment);
  const bool is_loop = graph.listing.is_loop(graph.run.line_at(*moment));
  if (held && fact.english.empty() && !(*held && is_loop))
    fact = say(*held ? Key("line.true") : is_loop ? Key("line.loop_ends") : Key("line.false"));
  const Text values = values_at(*moment);
  if (!values.english.empty())
    fact = fact.english.empty() ? say("line.runs_with", values) : say("line.with", fact, values);
  show_line(graph.run.line_at(*moment), fact);
}

void LineWalk::reach(MaybeMoment moment) {
  pass(moment);
  if (moment && !routine_lines.contains(graph.run.line_at(*moment))) show(moment);
}

void LineWalk::reach_guard(Moment moment) {
  const Statement* ran = graph.statement(moment);
  if (ran != nullptr && ran->outer->kind == Statement::Kind::branch) reach(graph.guard(moment));
}

void LineWalk::show_writer(const Read& read, Moment moment) {
  const Listing& listing = graph.listing;
  const Recording& recording = graph.run.recording;
  const Moment since = graph.unchanged_since(read.place, moment);
  const MaybeMoment author = graph.author(since);
  const int line = author ? graph.run.line_at(*author) : 0;
  const std::string word = read.place.word();
  const std::string written = read.value.is_container() ? "" : in_words(read.value, graph);
  const Key changed = listing.definition_of(word) == line ? Key("line.made") : Key("line.changed");
  if (author && recording.visits[since].depth > recording.visits[*author].depth) {
    pass(author);  // An argument.
  } else if (listing.writes(line, word)) {
    pass(author);
    const bool reads_a_count = listing.reads_input(line) &&
                               listing.at(line)->enclosing(Statement::Kind::loop) == nullptr &&
                               !read.value.is_container();
    if (routine_lines.contains(line) || listing.is_loop(line) || reads_a_count) return;
    show_line(line, written.empty() ? say(changed, word)
                                    : say("line.set", say("line.value", read.element, written)));
    reach_guard(author.value_or(0));
  } else if (since == recording.history(read.place.variable).front().moment) {
    show_line(listing.definition_of(word), say("line.made", word));
  }
}

bool LineWalk::show_blocker(const Statement& skipped, Period period) {
  const MaybeMoment blocker = graph.blocker(skipped, period);
  if (!blocker) return false;
  const Statement& ran = *graph.statement(*blocker);
  // A jump may get no visit of its own, and is then known by its test.
  for (const Statement* part : ran.is_test() ? ran.inner : std::vector{&ran}) {
    const bool was_taken =
        part == &ran || (part->line > ran.line && graph.outcome(*blocker) == !part->is_else);
    if (part->kind == Statement::Kind::jump && was_taken && !skipped.is_inside(ran))
      show_line(part->line, say("line.jump_skips", part->head.front(), skipped.line));
  }
  ran.is_test() ? show(blocker, say("line.test_skips", skipped.line)) : pass(blocker);
  return true;
}

void LineWalk::show_blockers_of(const std::string& word, Period period) {
  for (const Statement& statement : graph.listing.statements) {
    const bool is_in_play = statement.outer != nullptr && statement.outer->outer != nullptr;
    if (is_in_play && statement.kind == Statement::Kind::action &&
        graph.listing.writes(statement.line, word) && !graph.listing.reads_input(statement.line) &&
        !show_blocker(statement, period))
      reach(graph.last_visit(period, statement.line));
  }
}

void LineWalk::step_back(Moment moment) {
  std::vector<Read> reads = reads_at(moment, graph.run.recording, graph.listing);
  std::erase_if(reads, [&](const Read& read) { return trusted_names.contains(read.place.word()); });
  // What changed last is likeliest to be at fault.
  const auto since = [&](const Read& read) { return graph.unchanged_since(read.place, moment); };
  std::ranges::stable_sort(reads, std::greater(), since);
  reach(graph.result(moment));
  const std::size_t known = leads_.size();
  for (const Read& read : reads) {
    if (missed_change && since(read) <= missed_change->first)
      show_blockers_of(read.place.word(), *missed_change);
  }
  // Once it is known what kept a change from being made, the old values are beside the point.
  if (leads_.size() > known) return missed_change.reset();
  for (const Read& read : reads) show_writer(read, moment);
  reach_guard(moment);
}

void LineWalk::show_source(MaybeMoment moment) {
  LineWalk other = *this;
  other.pass(moment);
  if (const std::vector<Lead> leads = other.finish(); leads.size() > leads_.size())
    leads_.push_back(leads[leads_.size()]);
}

std::vector<Lead> LineWalk::finish() {
  for (std::size_t next = 0; next < std::min(visits_.size(), most_visits); ++next)
    step_back(visits_[next]);
  return leads_;
}

}  // namespace snake::watching
