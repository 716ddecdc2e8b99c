#include "watch/roles.hpp"

namespace snake::watching {
namespace {

/// The row and the column of a head are set at most this many lines, and visits, apart.
constexpr int widest_pair_of_lines = 2;

/// Two parts of one value count as much as three lines that use both names, and more than six such
/// lines say nothing more. A head that rounds no corner needs two, and two probes that bear it out.
constexpr int kinship_of_siblings = 3;
constexpr int most_kinship = 6;
constexpr int least_kinship_without_corners = 2;
constexpr int least_probes_without_corners = 2;

/// A step on the right path outweighs any other, and a jump or a wrong start outweighs a step.
constexpr std::int64_t score_of_a_right_step = 3;
constexpr std::int64_t cost_of_a_flaw = 4;

/// By how much a wrong program may miscount its steps, or overrun the wall.
constexpr std::int64_t most_miscount = 2;
constexpr std::int64_t most_overrun = 2;

/// Where the head is after two and three seconds of the winding probe.
constexpr Cell second_step = {1, 3};
constexpr Cell third_step = {1, 4};

/// Whether the program only went down the page from one sighting to the moment, within one round.
bool comes_straight_on(const Sighting& earlier, Moment moment, const Recording& recording) {
  const Visit& from = recording.visits[earlier.moment];
  const auto goes_back = [&](const Visit& visit) {
    return visit.function == from.function && visit.line <= from.author;
  };
  return recording.visits[moment].function == from.function &&
         std::ranges::none_of(
             std::span(recording.visits).subspan(earlier.moment, moment - earlier.moment),
             goes_back);
}

/// Every cell that the two numbers stood for, without repeats.
Walk sightings_of(const Head& head, const Recording& recording) {
  const History& rows = recording.history(head.row);
  const History& columns = recording.history(head.column);
  std::set<Moment> moments;
  for (const History* history : {&rows, &columns}) {
    for (const Change& change : *history) moments.insert(change.moment);
  }
  Walk seen;
  for (const Moment moment : moments) {
    const Value* row = last_known(rows, moment);
    const Value* column = last_known(columns, moment);
    if (row == nullptr || column == nullptr) continue;
    const bool are_numbers =
        row->kind == Value::Kind::number && column->kind == Value::Kind::number;
    const Cell cell = {row->number + head.offset, column->number + head.offset};
    if (!are_numbers || (!seen.empty() && seen.back().cell == cell)) continue;
    // Between the lines that set one number and the other, the pair is no cell.
    const int lines_on = seen.empty() ? 0
                                      : recording.visits[moment].author -
                                            recording.visits[seen.back().moment].author;
    if (0 < lines_on && lines_on <= widest_pair_of_lines &&
        moment - seen.back().moment <= widest_pair_of_lines)
      seen.pop_back();
    // Some aim straight ahead, and aim again if a turn is due.
    if (seen.size() >= 2 && steps_between(seen.end()[-2].cell, cell) == 1 &&
        steps_between(seen.back().cell, cell) == 2 &&
        comes_straight_on(seen.back(), moment, recording))
      seen.pop_back();
    seen.push_back({moment, cell});
  }
  return seen;
}

/// The lines that run more than once in some run.
std::set<int> repeated_lines_of(const Observations& runs) {
  std::set<int> repeated;
  for (const Observation& run : runs) {
    std::set<int> seen;
    for (Moment moment = 0; moment < run.end(); ++moment) {
      const int line = run.line_at(moment);
      const bool goes_on = moment > 0 && run.line_at(moment - 1) == line;
      if (!seen.insert(line).second && !goes_on) repeated.insert(line);
    }
  }
  return repeated;
}

/// The start of the run of steps that sets out along the top row and keeps longest to the right
/// path. Names that cleared the board or read the apples are often used for the head later.
Walk::const_iterator setting_out(const Walk& seen, const Playthrough& right,
                                 std::int64_t least_steps) {
  auto best = seen.end();
  std::int64_t longest = least_steps;
  for (auto first = seen.begin(); first != seen.end(); ++first) {
    std::int64_t steps = 0;
    while (steps < seen.end() - first && steps < right.last().second &&
           first[steps].cell == right.at(steps + 1).head)
      ++steps;
    if (steps >= longest) std::tie(best, longest) = std::pair(first, steps);
  }
  return best;
}

/// The lines behind those steps, in the probes.
std::set<int> movers_of(const Head& head, const Observations& runs,
                        const std::set<int>& repeated_lines, std::int64_t least_steps) {
  std::set<int> movers;
  for (const Observation& run : runs.probes()) {
    const Walk seen = sightings_of(head, run.recording);
    for (auto step = setting_out(seen, run.right, least_steps); step != seen.end(); ++step) {
      // A line that only ever puts the head on (1, 2) starts it there.
      const int line = run.author_at(step->moment);
      if (step->cell != Cell{1, 2} || repeated_lines.contains(line)) movers.insert(line);
      if (step + 1 != seen.end() && steps_between(step->cell, step[1].cell) != 1) break;
    }
  }
  return movers;
}

/// Two counters can mimic a corner, but then both step within one round of the loop.
bool takes_a_round_a_step(const Walk& walk, const Recording& recording) {
  for (std::size_t i = 3; i < walk.size(); ++i) {
    const std::set<int> before = recording.lines_between(walk[i - 2].moment, walk[i - 1].moment);
    const std::set<int> after = recording.lines_between(walk[i - 1].moment, walk[i].moment);
    if (std::ranges::none_of(after, [&](int line) { return before.contains(line); })) return false;
  }
  return true;
}

/// How much the two belong together: as parts of one value, or on the same lines of the game.
int kinship(const Head& head, const Listing& listing, const std::set<int>& repeated_lines) {
  const bool are_siblings = head.row.parent().name == head.column.parent().name;
  if (head.row.word() == head.column.word() || has(head.row.name, "]."))
    return are_siblings && head.row.function == head.column.function ? kinship_of_siblings : 0;
  const auto shared_lines = std::ranges::count_if(repeated_lines, [&](int line) {
    return listing.mentions(line, head.row.word()) && listing.mentions(line, head.column.word());
  });
  const auto index_of = [](const Variable& part) {
    return part.name.substr(part.parent().name.size());
  };
  const bool are_parallel = has(head.row.name, "[") && index_of(head.row) == index_of(head.column);
  return are_siblings || are_parallel ? std::min(static_cast<int>(shared_lines), most_kinship) : 0;
}

/// As `d` does in `x += dx[d]`: it stays the same along the top row too, but is no row.
bool picks_the_move(const Variable& variable, const Head& head, const Listing& listing) {
  const std::vector<std::string> index = {"[", variable.word(), "]"};
  return std::ranges::any_of(head.movers, [&](int line) {
    const Tokens& tokens = listing.tokens(line);
    return !std::ranges::search(
                tokens, index,
                [](std::string_view one, std::string_view other) { return one == other; })
                .empty() &&
           !listing.is_test(line);
  });
}

/// A short walk may be chance, unless the two are also the indices of one element, or one cell, or
/// are both tested against two limits.
bool is_used_as_a_cell(const Head& head, const Listing& listing) {
  const auto compares = [](std::string_view token) {
    return is_among(token, {"<", "<=", ">", ">="});
  };
  for (const Statement& statement : listing.statements) {
    const Tokens& tokens = statement.head;
    if (holds(tokens, head.row.word()) && holds(tokens, head.column.word()) &&
        std::ranges::count_if(tokens, compares) >= 4)
      return true;
  }
  const std::string text = replace_all(listing.source.text, " ", "");
  const std::string row = head.row.shown();
  const std::string column = head.column.shown();
  return has_any(text, {'[' + row + "][" + column + ']', '[' + column + "][" + row + ']',
                        '(' + row + ',' + column + ')'});
}

struct Merit {
  std::int64_t score = 0;
  int kinship = 0;
  std::int64_t earliness = 0;  ///< The cell aimed at tells more than a later copy of it.
};

/// Nothing, unless the match is beyond chance.
std::optional<Merit> merit_of(const Head& head, const Observations& runs, const Listing& listing,
                              int kin, std::int64_t least_steps) {
  Merit merit = {.kinship = kin};
  int counted_right = 0;
  bool rounds_corners = false;
  for (const Observation& run : runs.probes()) {
    const Walk walk = head.walk(run);
    const std::int64_t steps = std::ssize(walk) - 1;
    const std::int64_t right = seconds_right(walk, run.right);
    const bool lags =
        run.passes() && steps == right && right < run.expected - 1;  // As the tail does.
    if (lags || !takes_a_round_a_step(walk, run.recording)) return std::nullopt;
    const auto jumps = [](const Sighting& one, const Sighting& next) {
      return steps_between(one.cell, next.cell) != 1;
    };
    const bool is_smooth = std::ranges::adjacent_find(walk, jumps) == walk.end();
    merit.score += score_of_a_right_step * right + std::min(steps, run.expected) -
                   (is_smooth ? 0 : cost_of_a_flaw) -
                   (walk.front().cell == start_cell ? 0 : cost_of_a_flaw);
    merit.earliness -= steps >= 2 ? static_cast<std::int64_t>(walk[2].moment) : 0;
    const std::vector<Step> turns = run.right.turns();
    rounds_corners = rounds_corners || (turns.size() >= 2 && right > turns[1].second);
    const std::optional<std::int64_t> printed = run.answer;
    const bool fits_count =
        !printed || !run.ended_cleanly() || std::abs(*printed - steps) <= most_miscount;
    // A clock and a constant make a head that goes straight on, far past the wall.
    const bool heeds_wall = walk.back().cell.column <= run.game.size() + most_overrun;
    counted_right += is_smooth && right >= least_steps && fits_count && heeds_wall ? 1 : 0;
  }
  const bool belong_together =
      (least_steps > 1 && kin >= least_kinship_without_corners) || is_used_as_a_cell(head, listing);
  return rounds_corners || (counted_right >= least_probes_without_corners && belong_together)
             ? std::optional(merit)
             : std::nullopt;
}

std::optional<Moment> arrival(const Head& head, const Observation& run, Cell cell) {
  const Walk walk = head.walk(run);
  const auto there = std::ranges::find(walk, cell, &Sighting::cell);
  return there != walk.end() ? std::optional(there->moment) : std::nullopt;
}

/// Whether one head goes where the other does, and at most one step further, in every probe.
bool keeps_up(const Head& leader, const Head& follower, const Observations& runs) {
  return std::ranges::all_of(runs.probes(), [&](const Observation& run) {
    Walk ahead = leader.walk(run);
    const Walk behind = follower.walk(run);
    const bool leads = ahead.size() == behind.size() + 1;
    if (leads) ahead.pop_back();
    // A helper's parameters only repeat what it is given.
    const bool jumps =
        behind.size() > 1 && steps_between(behind.end()[-2].cell, behind.back().cell) != 1;
    const std::vector<Visit>& visits = run.recording.visits;
    if (!leads && !jumps && visits[ahead.back().moment].depth >= visits[behind.back().moment].depth)
      return false;
    return std::ranges::equal(behind, ahead, {}, &Sighting::cell, &Sighting::cell);
  });
}

bool ever_holds(const History& history, std::int64_t number) {
  return std::ranges::any_of(history, [&](const Change& change) {
    return change.value.kind == Value::Kind::number && change.value.number == number;
  });
}

/// The pairs that are ever on the top row, and in the columns of the first steps.
std::vector<Head> candidate_heads(const Recording& recording, std::int64_t least_steps) {
  std::vector<Head> heads;
  for (const std::int64_t offset : {0, 1}) {
    for (const auto& [column, columns] : recording.variables) {
      if (!ever_holds(columns, 2 - offset) || !ever_holds(columns, 1 + least_steps - offset))
        continue;
      for (const auto& [row, rows] : recording.variables) {
        if (row != column && ever_holds(rows, 1 - offset)) heads.push_back({row, column, offset});
      }
    }
  }
  return heads;
}

}  // namespace

Walk Head::walk(const Observation& run) const {
  const Walk seen = sightings_of(*this, run.recording);
  auto next = std::ranges::find_if(
      seen, [&](const Sighting& one) { return movers.contains(run.author_at(one.moment)); });
  Walk walk = {{0, start_cell}};
  if (next != seen.begin() && next != seen.end() && steps_between(next[-1].cell, next->cell) == 1 &&
      steps_between(start_cell, next->cell) > 1) {
    walk.front() = next[-1];
  }
  if (next != seen.end() && next->cell == walk.front().cell) ++next;
  for (; next != seen.end(); ++next) {
    const bool steps = steps_between(walk.back().cell, next->cell) == 1;
    if (!steps && !movers.contains(run.author_at(next->moment))) break;
    walk.push_back(*next);
    if (!steps) break;
  }
  return walk;
}

std::string Head::shown() const {
  const std::string parent = row.parent().shown();
  const bool is_one_value =
      !parent.empty() && parent == column.parent().shown() && parent != "self" && parent != "this";
  return is_one_value ? '`' + parent + '`' : "`(" + row.shown() + ", " + column.shown() + ")`";
}

bool Head::is_on(const Listing& listing, int line) const {
  return listing.mentions(line, row.word()) || listing.mentions(line, column.word());
}

std::optional<Head> find_head(const Observations& runs, const Listing& listing,
                              std::int64_t least_steps) {
  std::set<int> repeated_lines = repeated_lines_of(runs);
  for (int line = 1; line <= listing.size() && least_steps == 1; ++line) {
    if (listing.at(line) != nullptr &&
        listing.at(line)->enclosing(Statement::Kind::loop) != nullptr)
      repeated_lines.insert(line);
  }
  std::vector<std::pair<Merit, Head>> likely;
  for (Head& head : candidate_heads(runs.winding_probe().recording, least_steps)) {
    const int kin = kinship(head, listing, repeated_lines);
    if (kin == 0 || (has(head.row.name, "[-1]") && !runs.failing().has_whole_containers)) continue;
    head.movers = movers_of(head, runs, repeated_lines, least_steps);
    if (head.movers.empty() || picks_the_move(head.row, head, listing)) continue;
    if (const std::optional<Merit> merit = merit_of(head, runs, listing, kin, least_steps))
      likely.emplace_back(*merit, head);
  }
  // The tail follows the path too, but gets to each cell after the head has got to the next.
  Moment earliest = runs.winding_probe().end();
  for (const auto& [merit, head] : likely)
    earliest =
        std::min(earliest, arrival(head, runs.winding_probe(), third_step).value_or(earliest));
  std::erase_if(likely, [&](const auto& entry) {
    return arrival(entry.second, runs.winding_probe(), second_step) > earliest;
  });
  if (likely.empty()) return least_steps > 1 ? find_head(runs, listing, 1) : std::nullopt;
  std::ranges::stable_sort(likely, std::greater(), [](const auto& entry) {
    return std::tuple(entry.first.score, entry.first.kinship, entry.first.earliness);
  });
  // The cell aimed at shows a last move that goes astray, for which it has lost merit.
  const Head best = likely.front().second;
  std::ranges::stable_sort(likely, std::greater(),
                           [](const auto& entry) { return entry.first.earliness; });
  for (const auto& [merit, head] : likely) {
    if (keeps_up(head, best, runs)) return head;
  }
  return best;
}

std::int64_t seconds_right(const Walk& walk, const Playthrough& right) {
  std::int64_t second = 1;
  const std::int64_t shift =
      walk.front().cell == Cell{1, 2} ? 1 : 0;  // One that starts ahead is still a head.
  while (second - shift < std::ssize(walk) && second <= right.last().second &&
         walk[second - shift].cell == right.at(second).head)
    ++second;
  return second - 1;
}

}  // namespace snake::watching
