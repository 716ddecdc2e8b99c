#include "check/watch/anatomy.hpp"

#include <algorithm>

namespace snake::watching {
namespace {

/// The change with which a container first held that many items, if it never held more.
const Change* filling(const History& history, std::int64_t count) {
  const auto size = [](const Change& change) {
    return change.value.is_container() ? std::ssize(change.value.items) : -1;
  };
  const auto fullest = std::ranges::max_element(history, {}, size);
  return fullest != history.end() && size(*fullest) == count ? &*fullest : nullptr;
}

/// The containers as long as some list, and the lines that run once for each of its items, in every
/// probe.
Intake intake_of(const Observations& runs, const Listing& listing, const auto& count_items) {
  Intake intake;
  for (const auto& entry : runs[0].recording.variables) {
    const auto filling_in = [&](const Observation& run) {
      return filling(run.recording.history(entry.first), count_items(run.trial.game));
    };
    if (has(entry.first.name, "[") ||
        !std::ranges::all_of(runs.begin(), runs.begin() + 3, filling_in))
      continue;
    intake.stores.insert(entry.first);
    const int line = runs[0].author_at(filling_in(runs[0])->moment);
    if (listing.reads_input(line)) intake.storing_line = line;
  }
  for (int line = 1; line <= listing.size(); ++line) {
    const auto more_visits = [&](std::size_t probe) {
      return std::ranges::count(runs[probe].recording.visits, line, &Visit::line) -
             std::ranges::count(runs[2].recording.visits, line, &Visit::line);
    };
    const auto more_items = [&](std::size_t probe) {
      return count_items(runs[probe].trial.game) - count_items(runs[2].trial.game);
    };
    if (more_visits(0) <= 0 || more_visits(0) * more_items(1) != more_visits(1) * more_items(0))
      continue;
    if (listing.reads_input(line) && (!listing.is_test(line) || intake.reading_line == 0))
      intake.reading_line = line;
    for (const auto& [variable, history] : runs[0].recording.variables) {
      const auto fills = [&](const Change& change) {
        return change.value.is_container() && runs[0].author_at(change.moment) == line;
      };
      if (std::ranges::count_if(history, fills) < 2 || !listing.mentions(line, variable.word()))
        continue;
      intake.stores.insert(variable);
      intake.storing_line = line;
    }
  }
  return intake;
}

std::optional<Variable> size_in(const Observations& runs) {
  for (const auto& entry : runs.front().recording.variables) {
    const auto holds_size = [&](const Observation& run) {
      const Value* value = last_known(run.recording.history(entry.first), run.end());
      return value != nullptr && value->kind == Value::Kind::number &&
             value->number == run.trial.game.size();
    };
    if (entry.first.name == entry.first.word() && std::ranges::all_of(runs, holds_size))
      return entry.first;
  }
  return std::nullopt;
}

/// The moments within a span at which a number went up by `step`.
std::vector<Moment> ticks_of(const History& history, Span span, std::int64_t step = 1) {
  std::vector<Moment> ticks;
  for (const Change& change : history) {
    const Value* before = change.moment > 0 ? last_known(history, change.moment - 1) : nullptr;
    const bool ticked = before != nullptr && change.value.kind == Value::Kind::number &&
                        change.value.number == before->number + step;
    if (ticked && span.first < change.moment && change.moment <= span.end)
      ticks.push_back(change.moment);
  }
  return ticks;
}

/// How well a number goes up with each step, and ends on what is printed; 0 if it is no clock.
/// Sets the line that makes it tick.
std::int64_t merit_as_clock(Clock& clock, const Anatomy& anatomy) {
  std::int64_t seconds = 0;
  std::int64_t merit = 0;
  for (const Observation& run : anatomy.runs) {
    const History& past = run.recording.history(clock.variable);
    for (std::int64_t second = 1; second + 1 < std::ssize(anatomy.path(run)); ++second, ++seconds) {
      const Span span = anatomy.span(run, second);
      const std::vector<Moment> ticks = ticks_of(past, span);
      // A length goes up in each second too, and down again.
      if (ticks.empty() || !ticks_of(past, span, -1).empty()) continue;
      if (clock.ticking_line == 0) clock.ticking_line = run.author_at(ticks.front());
      merit += 10;
    }
    const Value* last = last_known(past, run.end());
    if (last != nullptr && last->number == run.trial.answer()) ++merit;
  }
  for (int line = 1; line <= anatomy.listing.size(); ++line) {
    const bool hands_over =
        anatomy.listing.prints(line) || anatomy.listing.mentions(line, "return");
    if (hands_over && anatomy.listing.mentions(line, clock.variable.word())) merit += 5;
  }
  return clock.ticking_line != 0 && merit >= 7 * seconds ? merit : 0;
}

std::optional<Clock> clock_of(const Anatomy& anatomy) {
  Clock best;
  std::int64_t best_merit = 0;
  for (const auto& entry : anatomy.runs.front().recording.variables) {
    const Variable& variable = entry.first;
    if (variable == anatomy.head.row || variable == anatomy.head.column || has(variable.name, "["))
      continue;
    Clock clock = {variable};
    const std::int64_t merit = merit_as_clock(clock, anatomy);
    if (merit <= best_merit) continue;
    best = clock;
    best_merit = merit;
  }
  return best_merit > 0 ? std::optional(best) : std::nullopt;
}

bool goes_straight(const Walk& path, std::int64_t second) {
  if (second < 1 || second + 1 >= std::ssize(path)) return true;
  const auto [before, here, after] =
      std::tuple(path[second - 1].cell, path[second].cell, path[second + 1].cell);
  return before.row + after.row == 2 * here.row && before.column + after.column == 2 * here.column;
}

/// Whether the line has no test or call, by which it could refuse a move.
bool only_assigns(const Listing& listing, int line) {
  const Tokens& tokens = listing.tokens(line);
  const auto calls = [](std::string_view name, std::string_view next) {
    return is_name(name) && next == "(";
  };
  return !listing.is_test(line) && std::ranges::adjacent_find(tokens, calls) == tokens.end();
}

}  // namespace

Anatomy::Anatomy(const Observations& observed, const Listing& source, Head found)
    : runs(observed),
      listing(source),
      head(std::move(found)),
      apples(intake_of(runs, listing, [](const Game& game) { return std::ssize(game.apples()); })),
      turns(intake_of(runs, listing, [](const Game& game) { return std::ssize(game.turns()); })),
      size(size_in(runs)) {
  for (const Observation& run : runs) paths_.push_back(head.walk(run));
  clock = clock_of(*this);
  learn_routine();

  // A round of the loop without a move is a stay, unless a run that passes has one too. A head that
  // stays in the last second passes by luck, and that is told from a refused move by its line.
  std::vector<Walk> staying;
  for (const Observation& run : runs) {
    staying.push_back(with_stays(run));
    const std::int64_t stays = std::ssize(staying.back()) - std::ssize(path(run));
    const bool is_lucky = stays == 1 && std::ssize(path(run)) == run.trial.expected &&
                          only_assigns(listing, run.author_at(path(run).back().moment));
    if (run.passes() && stays > 0 && !is_lucky) return;
  }
  paths_ = staying;
}

Span Anatomy::span(const Observation& run, std::int64_t second) const {
  const Walk& walk = path(run);
  const auto moment = [&](std::int64_t at) {
    return at < std::ssize(walk) ? walk[std::max<std::int64_t>(at, 0)].moment : run.end();
  };
  return {moment(second), moment(second + 1)};
}

void Anatomy::learn_routine() {
  std::map<int, int> seconds_with;
  int seconds = 0;
  for (const Observation& run : runs) {
    const Walk& walk = path(run);
    const std::int64_t right = seconds_right(walk, run.right);
    for (std::int64_t second = 1; second + 1 < std::ssize(walk); ++second, ++seconds) {
      const auto [first, end] = span(run, second);
      const std::set<int> lines = run.recording.lines_between(first, end);
      for (const int line : lines) ++seconds_with[line];
      for (Moment moment = first; moment < end; ++moment)
        usual_branches.emplace(run.line_at(moment), run.line_at(moment + 1));
      // The turn may be made on either side of the moment at which the head is seen to move.
      const bool is_plain =
          second < right && !run.right.at(second).turn && !run.right.at(second + 1).turn;
      if (!is_plain || !goes_straight(walk, second) || !goes_straight(walk, second + 1)) continue;
      straight_seconds.emplace_back(&run, Span{first, end});
      straight_lines.insert(lines.begin(), lines.end());
    }
  }
  for (const auto& [line, count] : seconds_with) {
    if (5 * count >= 4 * seconds) steady_lines_.insert(line);
  }
}

Walk Anatomy::with_stays(const Observation& run) const {
  const Walk& walk = path(run);
  Walk staying = {walk.front()};
  for (std::int64_t second = 1; second < std::ssize(walk); ++second) {
    staying.push_back(walk[second]);
    // A walk is not followed past a jump, so later rounds may well have moved it.
    if (!clock || steps_between(walk[second - 1].cell, walk[second].cell) != 1) continue;
    // A round of the loop runs the line that made the last move, and ticks. The next step's own
    // round is no stay.
    const auto [first, end] = span(run, second);
    const std::vector<Moment> ticks =
        ticks_of(run.recording.history(clock->variable), {first, end});
    const int mover = run.author_at(first);
    std::vector<Moment> rounds;
    for (Moment moment = first + 1; moment < end && rounds.size() < ticks.size(); ++moment) {
      if (run.line_at(moment) == mover && ticks[rounds.size()] <= moment)
        rounds.push_back(moment + 1);
    }
    if (end < run.end() && rounds.size() == ticks.size() && !rounds.empty()) rounds.pop_back();
    for (const Moment round : rounds)
      staying.push_back({std::min(round, run.end() - 1), walk[second].cell});
  }
  return staying;
}

std::optional<Moment> Anatomy::last_decision(const Observation& run) const {
  const auto [first, end] = span(run, std::ssize(path(run)) - 1);
  std::optional<Moment> decision;
  for (Moment moment = first; moment < end; ++moment) {
    const int line = run.line_at(moment);
    const int next = moment + 1 < end ? run.line_at(moment + 1) : -1;
    // Only a way out of the routine that never leads back to it ends the game.
    if (decision && line != run.line_at(*decision) && steady_lines_.contains(line) &&
        listing.has_substance(line) &&
        run.recording.visits[moment].depth >= run.recording.visits[*decision].depth)
      decision.reset();
    if (decision || line == next || usual_branches.contains({line, next})) continue;
    // Back from a helper, the test is the line that called it.
    const int test = listing.is_test(line) || next < 0 ? line : run.author_at(moment + 1);
    for (Moment visit = moment + 1; visit-- > first && listing.is_test(test) && !decision;) {
      if (run.line_at(visit) == test && (visit == first || run.line_at(visit - 1) != test))
        decision = visit;
    }
  }
  return decision;
}

std::optional<Moment> Anatomy::guard_of(const Observation& run, Moment moment) const {
  const Visit& guarded = run.recording.visits[moment];
  if (listing.mentions(guarded.line, "if")) return moment;
  for (Moment earlier = moment; earlier-- > 0 && moment - earlier < 40;) {
    const Visit& visit = run.recording.visits[earlier];
    if (visit.depth < guarded.depth) return guard_of(run, earlier);  // That of the call.
    const bool is_test_here = visit.depth == guarded.depth && listing.is_test(visit.line);
    if (is_test_here && listing.governs(visit.line, guarded.line)) return earlier;
  }
  return std::nullopt;
}

}  // namespace snake::watching
