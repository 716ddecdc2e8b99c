#include "check/watch/parting.hpp"

#include <algorithm>

#include "check/watch/orientation.hpp"

namespace snake::watching {
namespace {

using enum Watched::Kind;

std::int64_t steps_in(const Walk& path) { return std::ssize(path) - 1; }

/// By how many steps the head's variables outrun the last second played: 0 if they hold the cell
/// aimed at, -1 if only cells entered. The probes tell, and best those that pass.
std::set<std::int64_t> overshoots(const Anatomy& anatomy) {
  std::set<std::int64_t> in_passes;
  std::multiset<std::int64_t> in_all;
  bool leaves_board = false;
  for (const Observation& run : std::span(anatomy.runs).first(anatomy.runs.size() - 1)) {
    const Walk& path = anatomy.path(run);
    const std::int64_t over = steps_in(path) - run.trial.expected;
    leaves_board = leaves_board || !on_board(path.back().cell, run.trial.game.size());
    // One that strays in its last second may still print the right number.
    const std::int64_t due = run.trial.expected - (over < 0 ? 1 : 0);
    if (seconds_right(path, run.right) < due || over > 1) continue;
    in_all.insert(over);
    if (run.passes()) in_passes.insert(over);
  }
  if (!in_passes.empty()) return in_passes;
  if (in_all.size() == anatomy.runs.size() - 1 && *in_all.begin() == *in_all.rbegin() &&
      *in_all.begin() < 1)
    return {*in_all.begin()};
  return {leaves_board ? 0 : -1};
}

/// Whether it ended by a loop running out, and so with no last, fatal move.
bool runs_out(const Anatomy& anatomy, const Observation& run) {
  const std::optional<Moment> decision = anatomy.last_decision(run);
  if (!decision) return true;
  const int line = run.line_at(*decision);
  const auto ends_there = [&](const Observation& other) {
    const std::optional<Moment> own = other.passes() ? anatomy.last_decision(other) : std::nullopt;
    return own && other.line_at(*own) == line;
  };
  return anatomy.listing.is_loop(line) && std::ranges::none_of(anatomy.runs, ends_there);
}

/// Whether it ended as a loop over the turns or the seconds did, which has no eye on the head.
bool counts_out(const Anatomy& anatomy, const Observation& run) {
  const std::optional<Moment> decision = anatomy.last_decision(run);
  const int line = decision ? run.line_at(*decision) : 0;
  const auto is_on_line = [&](const Variable& variable) {
    return anatomy.listing.mentions(line, variable.word());
  };
  return anatomy.listing.is_loop(line) && !anatomy.head.is_on(anatomy.listing, line) &&
         ((anatomy.clock && is_on_line(anatomy.clock->variable)) ||
          std::ranges::any_of(anatomy.turns.stores, is_on_line));
}

/// The second in which the run ended, if that is clear enough to set against the right one.
std::optional<std::int64_t> last_second_played(const Anatomy& anatomy, const Observation& run) {
  const std::int64_t steps = steps_in(anatomy.path(run));
  const std::int64_t due = run.trial.expected;
  const std::optional<std::int64_t> printed =
      run.trial.reply.ending == Verdict::accepted ? run.trial.answer() : std::nullopt;
  const std::set<std::int64_t> overs = overshoots(anatomy);
  const std::int64_t least = steps - *overs.rbegin();
  const std::int64_t most = steps - *overs.begin();
  if (steps < due && overs.contains(0) && counts_out(anatomy, run)) return steps;
  if (printed && overs.contains(steps - *printed)) return printed;
  if (printed == steps && least > steps && steps < due && runs_out(anatomy, run)) return steps;
  if (least == most || least > due || most < due) return least;
  return std::nullopt;
}

/// Whether the head may have gone on unseen: in other variables, or on lines no longer followed.
bool is_lost(const Anatomy& anatomy, const Observation& run) {
  const Walk& path = anatomy.path(run);
  const auto is_passed_over = [&](int line) { return run.recording.passed_over.contains(line); };
  if (std::ranges::any_of(anatomy.head.movers, is_passed_over)) return true;
  if (!anatomy.clock) return false;
  const History& clock = run.recording.history(anatomy.clock->variable);
  const auto ticks_later = [&](const Change& change) {
    return change.moment > path.back().moment && change.value.kind == Value::Kind::number;
  };
  return std::ranges::count_if(clock, ticks_later) > 3;
}

std::optional<Watched> parting_of_heads(const Anatomy& anatomy, const Observation& run,
                                        std::vector<Cell> path) {
  const std::int64_t due = run.trial.expected;
  const std::int64_t steps = std::ssize(path) - 1;
  for (std::int64_t second = 0; second <= std::min(steps, due); ++second) {
    if (path[second] != run.right.at(second).head) return Watched{moves_elsewhere, second, path};
  }
  if (run.trial.hit_limit()) {
    if (steps >= due) return Watched{plays_on, due, path};
    if (is_lost(anatomy, run) || run.recording.passed_over.empty()) return std::nullopt;
    return Watched{moves_elsewhere, steps + 1, path};
  }
  const std::optional<std::int64_t> played = last_second_played(anatomy, run);
  if (played > due) return Watched{plays_on, due, path};
  if (!played || is_lost(anatomy, run) || run.passes()) return std::nullopt;
  // Its count is right when it passes, so a count that disagrees casts doubt on what was seen.
  const std::optional<std::int64_t> printed = run.trial.answer();
  const bool crashed = run.trial.reply.ending != Verdict::accepted;
  const std::int64_t most_counted = *played + (counts_out(anatomy, run) ? 1 : 0);
  const bool counts_on =
      !crashed && printed > most_counted && std::ranges::any_of(anatomy.runs, &Observation::passes);
  // It let the head into the wall, and crashed on looking the cell up.
  const bool trips_on_wall = crashed && run.trial.reply.crash && steps == due &&
                             run.right.last().event == Event::wall &&
                             anatomy.head.is_on(anatomy.listing, run.trial.reply.crash->line);
  if (trips_on_wall) return Watched{plays_on, due, path};
  // Its last move may have gone astray unseen, unless the probes show that it turns as it should.
  const auto probes_right =
      std::ranges::count_if(std::span(anatomy.runs).first(2), [&](const Observation& probe) {
        return seconds_right(anatomy.path(probe), probe.right) >= probe.trial.expected - 1;
      });
  const bool may_have_strayed =
      *played > steps && !crashed && probes_right < (run.right.at(steps).turn ? 2 : 1);
  if (*played == 0 || may_have_strayed) return std::nullopt;
  if ((*played < due && counts_on) || (crashed && steps == 0)) return std::nullopt;
  return Watched{*played < due ? stops_early : prints_wrong, *played, path};
}

/// A body that is wrong is the matter only if it explains the wrong end: it holds the free cell
/// that stopped the run, or lacks the one that should have.
bool explains_ending(const Body& body, const Anatomy& anatomy, const Watched& watched) {
  const Observation& run = anatomy.runs.back();
  const Step& step = run.right.at(watched.second);
  if (watched.second < 2 ||
      (watched.kind != stops_early && (watched.kind != plays_on || step.event != Event::body)))
    return false;
  const Moment before = body.settled(anatomy, run, watched.second - 1);
  if (body.form != Body::Form::length)
    return body.cells(run, before).contains(step.head) == (watched.kind == stops_early);
  const std::int64_t excess = body.length(run, before) - run.right.at(watched.second - 1).length;
  return watched.kind == stops_early ? excess > 0 : excess < 0;
}

std::optional<Cell> cell_in_only_one(const CellSet& held, const CellSet& due, Cell likeliest) {
  if (held.contains(likeliest) != due.contains(likeliest)) return likeliest;
  std::vector<std::pair<std::int64_t, std::int64_t>> odd;
  for (const CellSet* cells : {&held, &due}) {
    for (const Cell& cell : *cells) {
      if (held.contains(cell) != due.contains(cell)) odd.emplace_back(cell.row, cell.column);
    }
  }
  if (odd.empty()) return std::nullopt;
  const auto [row, column] = std::ranges::max(odd);  // The start cell last, as it may be excused.
  return Cell{row, column};
}

void blame_body(Parting& parting, const Anatomy& anatomy) {
  const Observation& run = anatomy.runs.back();
  const Watched ending = parting.watched;
  const Cell hit = run.right.at(ending.second).head;
  const bool any_proven = std::ranges::any_of(parting.bodies, &Body::is_proven);
  for (const Body& body : parting.bodies) {
    // One that never holds more than a cell may be a queue of just the head.
    if (!explains_ending(body, anatomy, ending) ||
        (any_proven && !body.is_proven && ending.kind == plays_on))
      continue;
    std::int64_t second = 1;
    while (second < ending.second && body.is_right(anatomy, run, second)) ++second;
    if (parting.wrong_cell && second >= parting.watched.second) continue;
    parting.body = body;
    parting.wrong_cell = hit;
    // A cell that the snake never lay on is no matter of growing or shrinking.
    const bool was_body =
        std::count(ending.path.begin(), ending.path.begin() + ending.second, hit) > 0;
    if (second == ending.second || !was_body) continue;
    parting.watched = {wrong_body, second, ending.path};
    parting.wrong_cell = cell_in_only_one(body.cells(run, body.settled(anatomy, run, second)),
                                          right_body(run.right, second), hit);
  }
}

/// For the picture: the cells held in each second, in the order that the head last entered them.
std::vector<std::vector<Cell>> bodies_seen(const Parting& parting, const Anatomy& anatomy) {
  const Observation& run = anatomy.runs.back();
  const std::vector<Cell>& path = parting.watched.path;
  std::vector<std::vector<Cell>> seen;
  for (std::int64_t second = 0; second < std::ssize(path); ++second) {
    CellSet held;
    if (parting.body && !parting.is_transposed)
      held = parting.body->cells(run, parting.body->settled(anatomy, run, second));
    held.insert(path[second]);
    std::vector<Cell> cells(held.begin(), held.end());
    std::ranges::sort(cells, {}, [&](Cell cell) {
      const auto entered = std::find(path.rend() - second - 1, path.rend(), cell);
      return std::tuple(path.rend() - entered, cell.row, cell.column);
    });
    seen.push_back(cells);
  }
  return seen;
}

}  // namespace

std::optional<Parting> find_parting(const Anatomy& anatomy) {
  const Observation& run = anatomy.runs.back();
  const std::optional<bool> transposed = is_transposed(anatomy);
  if (!transposed) return std::nullopt;
  std::vector<Cell> path;
  for (const auto& [moment, cell] : anatomy.path(run))
    path.push_back(*transposed ? Cell{cell.column, cell.row} : cell);
  const std::optional<Watched> watched = parting_of_heads(anatomy, run, path);
  if (!watched) return std::nullopt;

  Parting parting = {.watched = *watched,
                     .bodies = find_bodies(anatomy),
                     .aims = *overshoots(anatomy).rbegin() >= 0,
                     .is_transposed = *transposed};
  if (!parting.bodies.empty() && parting.bodies.front().is_proven)
    parting.body = parting.bodies.front();
  blame_body(parting, anatomy);
  // What comes much later says nothing more, and lines that run on and on are no longer followed.
  parting.watched.path.resize(
      std::min<std::size_t>(path.size(), std::max(watched->second, run.trial.expected) + 2));
  parting.watched.bodies = bodies_seen(parting, anatomy);
  return parting;
}

}  // namespace snake::watching
