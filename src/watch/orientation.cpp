#include "watch/roles.hpp"

namespace snake::watching {
namespace {

/// Whether the store, a grid or a container of cells, has an apple there.
bool has_apple_at(const Value& store, Cell cell, std::int64_t offset) {
  const std::vector<std::int64_t> place = {cell.row - offset, cell.column - offset};
  const Value* mark = store.item(place.front(), place.back());
  const Value* bare = store.item(bare_cell.row - offset, bare_cell.column - offset);
  if (mark != nullptr && bare != nullptr) return *mark != *bare;
  return std::ranges::count(store.items, place, &Value::numbers) > 0;
}

/// The two indices at which the grid is first read in that second of the probe. None unless the
/// head goes straight on, since it may be looking at its next cell.
std::vector<Value> indices_read(const Roles& roles, const Variable& grid, std::int64_t second) {
  const Observation& probe = roles.runs.winding_probe();
  if (seconds_right(roles.path(probe), probe.right) <= second) return {};
  for (auto [moment, end] = roles.period(probe, second); moment < end; ++moment) {
    for (const Read& read : reads_at(moment, probe.recording, roles.listing))
      if (read.place.variable == grid && read.place.keys.size() == 2) return read.place.keys;
  }
  return {};
}

/// Whether the column comes first where the store is searched, if the source shows it.
std::optional<bool> is_searched_by_column(const Roles& roles, const Variable& store) {
  const Observation& probe = roles.runs.winding_probe();
  const std::string row = roles.head.row.word();
  const std::string column = roles.head.column.word();
  // A head that is one value is looked up as a whole.
  const Variable whole = roles.head.row.parent();
  const Value* on_top_row =
      last_known(probe.recording.history(whole), roles.period(probe, 2).first);
  const bool is_one_value = whole == roles.head.column.parent() && on_top_row != nullptr &&
                            on_top_row->numbers().size() == 2;
  std::optional<bool> by_column;
  for (const int line : probe.recording.lines_between(roles.period(probe, 1).first, probe.end())) {
    if (!roles.listing.mentions(line, store.word())) continue;
    const std::string text = replace_all(text_of(roles.listing.tokens(line)), " ", "");
    if (has_any(text, {'[' + row + "][" + column + ']', row + ',' + column})) return false;
    if (has_any(text, {'[' + column + "][" + row + ']', column + ',' + row})) by_column = true;
    if (is_one_value && roles.listing.mentions(line, whole.word()) && !has(text, "["))
      by_column = on_top_row->numbers().front() > on_top_row->numbers().back();
  }
  return by_column;
}

}  // namespace

std::vector<Variable> apple_stores(const Roles& roles) {
  const Observation& probe = roles.runs.winding_probe();
  const Moment start = roles.period(probe, 0).end - 1;
  std::vector<Variable> stores;
  // A store need not count from the same number as the head does.
  for (const std::int64_t offset : {0, 1}) {
    const auto holds_all = [&](const Change& change) {
      return change.moment <= start && std::ranges::all_of(probe.game.apples(), [&](Cell apple) {
               return has_apple_at(change.value, apple, offset) &&
                      !has_apple_at(change.value, {apple.column, apple.row}, offset);
             });
    };
    for (const auto& [variable, history] : probe.recording.variables)
      if (std::ranges::any_of(history, holds_all)) stores.push_back(variable);
  }
  return stores;
}

std::optional<bool> is_transposed(const Roles& roles) {
  const Observation& probe = roles.runs.winding_probe();
  const Cell apple = probe.game.apples().front();
  bool misses_apples = false;
  for (const Variable& store : apple_stores(roles)) {
    // The head sets out along the top row, so the index that changes is its column.
    const std::vector<Value> first = indices_read(roles, store, 1);
    const std::vector<Value> next = indices_read(roles, store, 2);
    if (!first.empty() && !next.empty() && (first[0] == next[0]) != (first[1] == next[1]))
      return first[1] == next[1];
    // The head has met the first apple, unless it lay elsewhere for the head.
    const Value* at_end = last_known(probe.recording.history(store), probe.end());
    if (probe.passes() || !has_apple_at(*at_end, apple, roles.head.offset)) continue;
    if (const std::optional<bool> by_column = is_searched_by_column(roles, store)) return by_column;
    misses_apples = true;
  }
  // A snake that sets out downwards seems both to miss the apples and to turn the other way.
  const Walk& path = roles.path(probe);
  const auto is_below = [](const Sighting& step) { return step.cell.row > 1; };
  const bool turns_up = path.back().cell.row < 1 && std::ranges::none_of(path, is_below);
  return misses_apples && turns_up ? std::nullopt : std::optional(false);
}

}  // namespace snake::watching
