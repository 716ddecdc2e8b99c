// The cells that two numbers, or one flat index, stand for as a run goes on.
#include "watch/roles.hpp"

namespace snake::watching {
namespace {

/// The row and the column of a head are set at most this many lines, and visits, apart.
constexpr int widest_pair_of_lines = 2;

/// Whether the program only went down the page from one sighting to the moment, within one round.
bool comes_straight_on(const Sighting& earlier, Moment moment, const Recording& recording) {
  const Visit& from = recording.visits[earlier.moment];
  const auto goes_back = [&](const Visit& visit) {
    return visit.function == from.function && visit.line <= from.author;
  };
  const auto since = std::span(recording.visits).subspan(earlier.moment, moment - earlier.moment);
  return recording.visits[moment].function == from.function &&
         std::ranges::none_of(since, goes_back);
}

/// A width up to this much more than N follows N, and any other is a constant.
constexpr std::int64_t most_spare_columns = 2;

History numbers_of(History history) {
  std::erase_if(history, [](const Change& one) { return one.value.kind != Value::Kind::number; });
  const auto repeats = std::ranges::unique(history, {}, &Change::value);
  history.erase(repeats.begin(), repeats.end());
  return history;
}

/// The leap that follows two steps of one, as the snake first turns; or 0.
std::int64_t width_in(const Observation& probe, const Variable& variable) {
  const History history = numbers_of(probe.recording.history(variable));
  const auto step = [&](std::size_t i) {
    return history[i].value.number - history[i - 1].value.number;
  };
  for (std::size_t i = 3; i < history.size(); ++i) {
    if (step(i - 2) == 1 && step(i - 1) == 1 && std::abs(step(i)) >= probe.game.size())
      return std::abs(step(i));
  }
  return 0;
}

/// A step of one is a step sideways, even off the board, where the number wraps to another row.
void add_parts(Recording& recording, const Variable& variable, std::int64_t width) {
  History& rows = recording.variables[{variable.function, variable.name + "[0]"}];
  History& columns = recording.variables[{variable.function, variable.name + "[1]"}];
  Cell cell = {0, 0};
  for (const auto& [moment, value] : numbers_of(recording.history(variable))) {
    const std::int64_t step = value.number - (cell.row * width + cell.column);
    const Cell stepped = {cell.row + step / width, cell.column + step % width};
    const bool steps = std::abs(step) == 1 || std::abs(step) == width;
    cell = steps ? stepped : Cell{value.number / width, value.number % width};
    rows.push_back({moment, {Value::Kind::number, cell.row}});
    columns.push_back({moment, {Value::Kind::number, cell.column}});
  }
}

}  // namespace

Walk Head::sightings(const Recording& recording) const {
  const History& rows = recording.history(row);
  const History& columns = recording.history(column);
  std::set<Moment> moments;
  for (const History* history : {&rows, &columns}) {
    for (const Change& change : *history) moments.insert(change.moment);
  }
  Walk seen;
  for (const Moment moment : moments) {
    const Value* down = last_known(rows, moment);
    const Value* across = last_known(columns, moment);
    if (down == nullptr || across == nullptr) continue;
    const bool are_numbers =
        down->kind == Value::Kind::number && across->kind == Value::Kind::number;
    const Cell cell = {down->number + offset, across->number + offset};
    if (!are_numbers || (!seen.empty() && seen.back().cell == cell)) continue;
    // Between the lines that set one number and the other, the pair is no cell.
    const Moment before = seen.empty() ? moment : seen.back().moment;
    const int lines_on = recording.visits[moment].author - recording.visits[before].author;
    if (0 < lines_on && lines_on <= widest_pair_of_lines && moment - before <= widest_pair_of_lines)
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

Walk Head::walk(const Observation& run) const {
  const Walk seen = sightings(run.recording);
  auto next = std::ranges::find_if(
      seen, [&](const Sighting& one) { return movers.contains(run.author_at(one.moment)); });
  Walk walk = {{0, start_cell}};
  if (next != seen.begin() && next != seen.end() && steps_between(next[-1].cell, next->cell) == 1 &&
      steps_between(start_cell, next->cell) > 1)
    walk.front() = next[-1];
  if (next != seen.end() && next->cell == walk.front().cell) ++next;
  for (; next != seen.end(); ++next) {
    const bool steps = steps_between(walk.back().cell, next->cell) == 1;
    if (!steps && !movers.contains(run.author_at(next->moment))) break;
    walk.push_back(*next);
    if (!steps) break;
  }
  return walk;
}

Text Head::shown(const Syntax& syntax) const {
  const std::string parent = row.parent().shown();
  const bool is_one_value =
      !parent.empty() && parent == column.parent().shown() && parent != "self" && parent != "this";
  const std::string name = is_one_value ? parent : '(' + row.shown() + ", " + column.shown() + ')';
  if (syntax.counts_from_the_end || !has(name, "[-1]")) return as_text('`' + name + '`');
  return say("watch.last_item", replace_all(name, "[-1]", ""));
}

std::int64_t seconds_right(const Walk& walk, const Playthrough& right) {
  std::int64_t second = 1;
  const int shift =
      walk.front().cell == Cell{1, 2} ? 1 : 0;  // One that starts ahead is a head too.
  while (second - shift < std::ssize(walk) && second <= right.last().second &&
         walk[second - shift].cell == right.at(second).head)
    ++second;
  return second - 1;
}

void split_flat_cells(Observations& runs) {
  const Observation probe = runs.winding_probe();
  for (const auto& entry : probe.recording.variables) {
    const std::int64_t width = width_in(probe, entry.first);
    if (width == 0) continue;
    const std::int64_t spare = width - probe.game.size();
    for (Observation& run : runs)
      add_parts(run.recording, entry.first,
                spare <= most_spare_columns ? run.game.size() + spare : width);
  }
}

}  // namespace snake::watching
