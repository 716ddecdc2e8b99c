#include "watch/difference.hpp"

namespace snake::watching {
namespace {

using enum Watched::Kind;

/// A clock may tick this often after the head's last move, in ending the game.
constexpr int most_closing_ticks = 3;

/// By how many steps the head's variables outrun the last second played: 0 if they hold the cell
/// aimed at, -1 if only cells entered. The probes that pass tell.
std::set<std::int64_t> overshoots(const Roles& roles) {
  std::set<std::int64_t> in_passes;
  bool leaves_board = false;
  for (const Observation& run : roles.runs.probes()) {
    const Walk& path = roles.path(run);
    const std::int64_t over = std::ssize(path) - 1 - run.expected;
    leaves_board = leaves_board || !on_board(path.back().cell, run.game.size());
    // One that strays in its last second may still print the right number.
    const std::int64_t due = run.expected - (over < 0 ? 1 : 0);
    if (run.passes() && seconds_right(path, run.right) >= due && over <= 1) in_passes.insert(over);
  }
  return in_passes.empty() ? std::set<std::int64_t>{leaves_board ? 0 : -1} : in_passes;
}

/// The second in which the run ended, if that is clear enough to set against the right one.
std::optional<std::int64_t> last_second_played(const Roles& roles, const Observation& run) {
  const std::int64_t steps = std::ssize(roles.path(run)) - 1;
  const std::int64_t due = run.expected;
  const std::optional<std::int64_t> printed = run.ended_cleanly() ? run.answer : std::nullopt;
  const std::set<std::int64_t> overs = overshoots(roles);
  const std::int64_t least = steps - *overs.rbegin();
  const std::int64_t most = steps - *overs.begin();
  if (steps < due && !roles.loops_run_out(run).empty()) return steps;
  if (printed && overs.contains(steps - *printed)) return printed;
  if (least == most || least > due || most < due) return least;
  return std::nullopt;
}

/// Whether the head may have gone on unseen: in other variables, or on lines no longer followed.
bool is_lost(const Roles& roles, const Observation& run) {
  const Walk& path = roles.path(run);
  const auto is_passed_over = [&](int line) { return run.recording.passed_over.contains(line); };
  if (std::ranges::any_of(roles.head.movers, is_passed_over)) return true;
  if (!roles.clock) return false;
  const History& clock = run.recording.history(*roles.clock);
  const auto later = std::ranges::upper_bound(clock, path.back().moment, {}, &Change::moment);
  const auto ticks = [](const Change& change) { return change.value.kind == Value::Kind::number; };
  return std::count_if(later, clock.end(), ticks) > most_closing_ticks;
}

/// Whether the probes keep to their paths: both, if a turn is due after this step.
bool turns_as_it_should(const Roles& roles, const Step& step) {
  const auto keeps_to_path = [&](const Observation& probe) {
    return seconds_right(roles.path(probe), probe.right) >= probe.expected - 1;
  };
  const bool winds = keeps_to_path(roles.runs.winding_probe());
  const bool loops = keeps_to_path(roles.runs.looping_probe());
  return step.turn ? winds && loops : winds || loops;
}

std::optional<Watched> difference_of_heads(const Roles& roles, const Observation& run,
                                           std::vector<Cell> path) {
  const std::int64_t due = run.expected;
  const std::int64_t steps = std::ssize(path) - 1;
  for (std::int64_t second = 0; second <= std::min(steps, due); ++second) {
    if (path[second] != run.right.at(second).head) return Watched{moves_elsewhere, second, path};
  }
  if (run.hit_limit()) {
    if (steps >= due) return Watched{plays_on, due, path};
    if (is_lost(roles, run) || run.recording.passed_over.empty()) return std::nullopt;
    return Watched{moves_elsewhere, steps + 1, path};
  }
  const std::optional<std::int64_t> played = last_second_played(roles, run);
  if (played > due) return Watched{plays_on, due, path};
  if (!played || is_lost(roles, run) || run.passes()) return std::nullopt;
  // Its count is right when it passes, so a count that disagrees casts doubt on what was seen.
  const std::optional<std::int64_t> printed = run.answer;
  const bool crashed = !run.ended_cleanly();
  const std::int64_t most_counted = *played + (roles.loops_run_out(run).empty() ? 0 : 1);
  const bool counts_on =
      !crashed && printed > most_counted && std::ranges::any_of(roles.runs, &Observation::passes);
  // It let the head into the wall, and crashed on looking the cell up.
  if (crashed && steps == due && run.right.last().event == Event::wall &&
      roles.head.is_on(roles.listing, run.crash_line))
    return Watched{plays_on, due, path};
  // Its last move may have gone astray unseen, unless the probes show that it turns as it should.
  const bool may_have_strayed =
      *played > steps && !crashed && !turns_as_it_should(roles, run.right.at(steps));
  if (*played == 0 || may_have_strayed) return std::nullopt;
  if ((*played < due && counts_on) || (crashed && steps == 0)) return std::nullopt;
  return Watched{*played < due ? stops_early : prints_wrong, *played, path};
}

/// A body that is wrong is the matter only if it explains the wrong end: it holds the free cell
/// that stopped the run, or lacks the one that should have.
bool explains_ending(const Body& body, const Roles& roles, const Watched& watched) {
  const Observation& run = roles.runs.failing();
  const Step& step = run.right.at(watched.second);
  if (watched.second < 2 ||
      (watched.kind != stops_early && (watched.kind != plays_on || step.event != Event::body)))
    return false;
  const Moment before = body.settled(roles, run, watched.second - 1);
  if (body.form != Body::Form::length)
    return body.cells(run, before).contains(step.head) == (watched.kind == stops_early);
  const std::int64_t excess = body.length(run, before) - run.right.at(watched.second - 1).length;
  return watched.kind == stops_early ? excess > 0 : excess < 0;
}

/// The start cell comes last, as it may be excused.
std::optional<Cell> cell_in_only_one(const CellSet& held, const CellSet& due, Cell likeliest) {
  std::vector<Cell> odd(held.begin(), held.end());
  odd.insert(odd.end(), due.begin(), due.end());
  std::erase_if(odd, [&](Cell cell) { return held.contains(cell) == due.contains(cell); });
  if (odd.empty()) return std::nullopt;
  return std::ranges::max(
      odd, {}, [&](Cell cell) { return std::tuple(cell == likeliest, cell.row, cell.column); });
}

void blame_body(Difference& difference, const Roles& roles) {
  const Observation& run = roles.runs.failing();
  const Watched ending = difference.watched;
  const Cell hit = run.right.at(ending.second).head;
  const bool any_proven = std::ranges::any_of(difference.bodies, &Body::is_proven);
  for (const Body& body : difference.bodies) {
    // One that never holds more than a cell may be a queue of just the head.
    if (!explains_ending(body, roles, ending) ||
        (any_proven && !body.is_proven && ending.kind == plays_on))
      continue;
    std::int64_t second = 1;
    while (second < ending.second && body.is_right(roles, run, second)) ++second;
    if (difference.wrong_cell && second >= difference.watched.second) continue;
    difference.body = body;
    difference.wrong_cell = hit;
    // A cell that the snake never lay on is no matter of growing or shrinking.
    const bool was_body =
        std::count(ending.path.begin(), ending.path.begin() + ending.second, hit) > 0;
    if (second == ending.second || !was_body) continue;
    difference.watched = {wrong_body, second, ending.path};
    difference.wrong_cell = cell_in_only_one(body.cells(run, body.settled(roles, run, second)),
                                             right_body(run.right, second), hit);
  }
}

/// For the picture: the cells held in each second, in the order that the head last entered them.
std::vector<std::vector<Cell>> bodies_seen(const Difference& difference, const Roles& roles) {
  const Observation& run = roles.runs.failing();
  const std::vector<Cell>& path = difference.watched.path;
  std::vector<std::vector<Cell>> seen;
  for (std::int64_t second = 0; second < std::ssize(path); ++second) {
    CellSet held;
    if (difference.body && !difference.is_transposed)
      held = difference.body->cells(run, difference.body->settled(roles, run, second));
    const bool lacks_head = held.insert(path[second]).second;
    std::vector<Cell> cells(held.begin(), held.end());
    std::ranges::sort(cells, {}, [&](Cell cell) {
      const auto entered = std::find(path.rend() - second - 1, path.rend(), cell);
      return std::tuple(path.rend() - entered, cell.row, cell.column);
    });
    // A last move that was never finished has not made the snake longer.
    if (lacks_head && second > 0 && second + 1 == std::ssize(path) &&
        cells.size() > seen.back().size())
      cells.erase(cells.begin());
    seen.push_back(cells);
  }
  return seen;
}

}  // namespace

std::optional<Difference> find_difference(const Roles& roles) {
  const Observation& run = roles.runs.failing();
  const std::optional<bool> transposed = is_transposed(roles);
  if (!transposed) return std::nullopt;
  std::vector<Cell> path;
  for (const auto& [moment, cell] : roles.path(run))
    path.push_back(*transposed ? Cell{cell.column, cell.row} : cell);
  const std::optional<Watched> sure = difference_of_heads(roles, run, path);
  const std::int64_t steps = std::ssize(path) - 1;
  const bool ends_soon = run.ended_cleanly() && steps > 0 && steps + 1 < run.expected &&
                         run.answer <= steps + most_miscount && run.answer < run.expected &&
                         !is_lost(roles, run);
  if (!sure && !ends_soon) return std::nullopt;
  const Watched watched =
      sure.value_or(Watched{stops_early, run.answer > steps ? steps + 1 : steps, path});

  Difference difference = {
      .watched = watched,
      .bodies = find_bodies(roles),
      .is_unsure = !sure,
      .runs_out = watched.kind == stops_early && !roles.loops_run_out(run).empty(),
      .aims = *overshoots(roles).rbegin() >= 0,
      .is_transposed = *transposed};
  if (!difference.bodies.empty() && difference.bodies.front().is_proven)
    difference.body = difference.bodies.front();
  if (sure && !difference.runs_out) blame_body(difference, roles);
  // What comes much later says nothing more, and lines that run on and on are no longer followed.
  difference.watched.path.resize(
      std::min<std::size_t>(path.size(), std::max(watched.second, run.expected) + 2));
  difference.watched.bodies = bodies_seen(difference, roles);
  difference.watched.head_name = roles.head.shown(roles.listing.source.syntax);
  if (difference.body && difference.body->form != Body::Form::length && !*transposed)
    difference.watched.body_name = '`' + difference.body->variable.shown() + '`';
  return difference;
}

}  // namespace snake::watching
