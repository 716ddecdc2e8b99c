// Finds the two numbers that are a program's head.
#include "watch/roles.hpp"

namespace snake::watching {
namespace {

/// Two parts of one value count as much as three lines that use both names, and more than six such
/// lines say nothing more. A head that rounds no corner needs two, and two probes that bear it out.
constexpr int kinship_of_siblings = 3;
constexpr int most_kinship = 6;
constexpr int least_kinship_without_corners = 2;
constexpr int least_probes_without_corners = 2;

/// A step on the right path outweighs any other, and a wrong start outweighs a step.
constexpr std::int64_t score_of_a_right_step = 3;
constexpr std::int64_t cost_of_a_wrong_start = 4;

/// Whether the line may run in every second: it lies in a loop, or in a function other than `main`.
bool is_in_play(const Statement& statement) {
  const Statement* outer = statement.outer;
  return statement.kind == Statement::Kind::loop ||
         (outer != nullptr &&
          ((holds(outer->head, "(") && !outer->is_test() && !holds(outer->head, "main")) ||
           is_in_play(*outer)));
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
  return std::ranges::count(history, Value{Value::Kind::number, number}, &Change::value) > 0;
}

struct Candidate {
  Head head;
  std::int64_t score = 0;
  int kinship = 0;
  std::int64_t earliness = 0;  ///< The cell aimed at tells more than a later copy of it.

  [[nodiscard]] auto merit() const { return std::tuple(score, kinship, earliness); }
};

struct HeadSearch {
  const Observations& runs;
  const Listing& listing;
  std::int64_t least_steps;  ///< For which a head must keep to the right path.

  /// Of the pairs that are ever on the top row, and in the columns of the first steps.
  [[nodiscard]] std::vector<Candidate> candidates() const {
    const auto& variables = runs.winding_probe().recording.variables;
    std::vector<Candidate> found;
    for (const std::int64_t offset : {0, 1}) {
      for (const auto& [column, columns] : variables) {
        if (!ever_holds(columns, 2 - offset) || !ever_holds(columns, 1 + least_steps - offset))
          continue;
        for (const auto& [row, rows] : variables) {
          Candidate pair = {{row, column, offset}};
          if (row != column && ever_holds(rows, 1 - offset) && is_beyond_chance(pair))
            found.push_back(pair);
        }
      }
    }
    return found;
  }

  /// How much the two belong together: as parts of one value, or on the same lines of the game.
  [[nodiscard]] int kinship(const Head& head) const {
    const bool are_siblings = head.row.parent().name == head.column.parent().name;
    if (head.row.word() == head.column.word() || has(head.row.name, "]."))
      return are_siblings && head.row.function == head.column.function ? kinship_of_siblings : 0;
    const auto shared = std::ranges::count_if(listing.statements, [&](const Statement& one) {
      return holds(one.head, head.row.word()) && holds(one.head, head.column.word()) &&
             is_in_play(one);
    });
    const bool are_parallel =
        has(head.row.name, "[") &&
        head.column.name.ends_with(head.row.name.substr(head.row.parent().name.size()));
    return are_siblings || are_parallel ? std::min(static_cast<int>(shared), most_kinship) : 0;
  }

  /// The lines behind the steps that set out along the top row and keep longest to the right path.
  /// Names that cleared the board or read the apples are often used for the head later.
  void find_movers(Head& head, const Observation& run) const {
    const Walk seen = head.sightings(run.recording);
    auto step = seen.end();
    std::int64_t longest = least_steps;
    for (auto first = seen.begin(); first != seen.end(); ++first) {
      std::int64_t steps = 0;
      while (steps < seen.end() - first && steps < run.expected &&
             first[steps].cell == run.right.at(steps + 1).head)
        ++steps;
      if (steps >= longest) std::tie(step, longest) = std::pair(first, steps);
    }
    for (; step != seen.end(); ++step) {
      // A line that only ever puts the head on (1, 2) starts it there.
      const Statement* mover = listing.at(run.author_at(step->moment));
      if (mover != nullptr && (step->cell != Cell{1, 2} || is_in_play(*mover)))
        head.movers.insert(run.author_at(step->moment));
      if (step + 1 != seen.end() && steps_between(step->cell, step[1].cell) != 1) break;
    }
  }

  /// A short walk may be chance, unless the two are also the indices of one element, or one cell,
  /// or are both tested against two limits.
  [[nodiscard]] bool is_used_as_a_cell(const Head& head) const {
    const std::string row = head.row.shown();
    const std::string column = head.column.shown();
    const auto compares = [](auto token) { return is_among(token, {"<", "<=", ">", ">="}); };
    const auto bounds_both = [&](const Statement& one) {
      return holds(one.head, row) && holds(one.head, column) &&
             std::ranges::count_if(one.head, compares) >= 4;
    };
    return std::ranges::any_of(listing.statements, bounds_both) ||
           has_any(replace_all(listing.source.text, " ", ""),
                   {'[' + row + "][" + column + ']', '[' + column + "][" + row + ']',
                    '(' + row + ',' + column + ')'});
  }

  /// Also fills the candidate in.
  bool is_beyond_chance(Candidate& pair) const {
    auto& [head, score, kin, earliness] = pair;
    kin = kinship(head);
    if (kin == 0 || (has(head.row.name, "[-1]") && !runs.failing().has_whole_containers))
      return false;
    for (const Observation& run : runs.probes()) find_movers(head, run);
    // The `d` of `x += dx[d]` stays the same along the top row too, but is no row.
    const std::string index = '[' + head.row.word() + ']';
    for (const int line : head.movers)
      if (!listing.is_test(line) && has(text_of(listing.tokens(line)), index)) return false;
    int counted_right = 0;
    bool rounds_corners = false;
    for (const Observation& run : runs.probes()) {
      const Walk walk = head.walk(run);
      const std::int64_t steps = std::ssize(walk) - 1;
      const std::int64_t right = seconds_right(walk, run.right);
      const bool lags_like_a_tail = run.passes() && steps == right && right < run.expected - 1;
      if (lags_like_a_tail || !takes_a_round_a_step(walk, run.recording)) return false;
      const auto jumps = [](auto from, auto to) { return steps_between(from.cell, to.cell) != 1; };
      const bool is_smooth = std::ranges::adjacent_find(walk, jumps) == walk.end();
      score += score_of_a_right_step * right + std::min(steps, run.expected) -
               (walk.front().cell == start_cell ? 0 : cost_of_a_wrong_start);
      earliness -= steps >= 2 ? static_cast<std::int64_t>(walk[2].moment) : 0;
      const std::vector<Step> turns = run.right.turns();
      rounds_corners |= turns.size() >= 2 && right > turns[1].second;
      const bool fits_count =
          !run.answer || !run.ended_cleanly() || std::abs(*run.answer - steps) <= most_miscount;
      // A clock and a constant make a head that goes straight on, far past the wall.
      const bool heeds_wall = walk.back().cell.column <= run.game.size() + most_miscount;
      counted_right +=
          static_cast<int>(is_smooth && right >= least_steps && fits_count && heeds_wall);
    }
    const bool belong_together =
        (least_steps > 1 && kin >= least_kinship_without_corners) || is_used_as_a_cell(head);
    return rounds_corners || (counted_right >= least_probes_without_corners && belong_together);
  }
};

}  // namespace

std::optional<Head> find_head(const Observations& runs, const Listing& listing) {
  std::vector<Candidate> likely = HeadSearch{runs, listing, 2}.candidates();
  if (likely.empty()) likely = HeadSearch{runs, listing, 1}.candidates();
  if (likely.empty()) return std::nullopt;
  const Head best = std::ranges::max(likely, {}, &Candidate::merit).head;
  // The cell aimed at shows a last move that goes astray, for which it has lost score.
  std::ranges::stable_sort(likely, std::greater(), &Candidate::earliness);
  for (const Candidate& other : likely) {
    if (keeps_up(other.head, best, runs)) return other.head;
  }
  return best;
}

}  // namespace snake::watching
