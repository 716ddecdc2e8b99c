#include "watch/roles.hpp"

#include <cassert>

namespace snake::watching {
namespace {

/// Whether the line has no test or call, by which it could refuse a move.
bool only_assigns(const Listing& listing, int line) {
  const Tokens& tokens = listing.tokens(line);
  const auto calls = [](std::string_view name, std::string_view next) {
    return is_name(name) && next == "(";
  };
  return !listing.is_test(line) && std::ranges::adjacent_find(tokens, calls) == tokens.end();
}

}  // namespace

Roles::Roles(const Observations& observed, const Listing& source, Head found)
    : runs(observed), listing(source), head(std::move(found)), size(find_size(runs)) {
  for (const Observation& run : runs) paths_.push_back(head.walk(run));
  clock = find_clock(*this);
  apples = find_apple_stores(*this);
  learn_routine();

  // A round of the loop without a move is a stay, unless a run that passes has one too. A head that
  // stays in the last second passes by luck, and that is told from a refused move by its line.
  std::vector<Walk> staying;
  for (const Observation& run : runs) {
    staying.push_back(with_stays(run));
    const std::int64_t stays = std::ssize(staying.back()) - std::ssize(path(run));
    const bool is_lucky = stays == 1 && std::ssize(path(run)) == run.expected &&
                          only_assigns(listing, run.author_at(path(run).back().moment));
    if (run.passes() && stays > 0 && !is_lucky) return;
  }
  paths_ = staying;
}

Period Roles::period(const Observation& run, std::int64_t second) const {
  const Walk& walk = path(run);
  assert(!walk.empty());
  const auto moment = [&](std::int64_t at) {
    return at < std::ssize(walk) ? walk[std::max<std::int64_t>(at, 0)].moment : run.end();
  };
  return {moment(second), moment(second + 1)};
}

bool Roles::mentions_apples(int line) const {
  return std::ranges::any_of(apples.variables, [&](const Variable& store) {
    return listing.mentions(line, store.word());
  });
}

Walk Roles::with_stays(const Observation& run) const {
  const Walk& walk = path(run);
  Walk staying = {walk.front()};
  for (std::int64_t second = 1; second < std::ssize(walk); ++second) {
    staying.push_back(walk[second]);
    // A walk is not followed past a jump, so later rounds may well have moved it.
    if (!clock || steps_between(walk[second - 1].cell, walk[second].cell) != 1) continue;
    // A round of the loop runs the line that made the last move, and ticks. The next step's own
    // round is no stay.
    const auto [first, end] = period(run, second);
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

}  // namespace snake::watching
