#include "watch/roles.hpp"

namespace snake::watching {
namespace {

/// Whether the store, a grid or a container of cells, has an apple there.
bool has_apple_at(const Value& store, Cell cell, std::int64_t offset) {
  const auto in_grid = [&](Cell at) {
    const Value* value = store.item(at.row - offset, at.column - offset);
    return value != nullptr ? *value : Value();
  };
  const std::vector<std::int64_t> numbers = {cell.row - offset, cell.column - offset};
  return in_grid(cell) != in_grid(bare_cell) ||
         std::ranges::count(store.items, numbers, &Value::numbers) > 0;
}

/// Whether some line looks in the store with the two names in that order, as `store[one][other]`
/// or `(one, other) in store` do.
bool is_searched_by(const Roles& roles, const Variable& store, const Variable& one,
                    const Variable& other) {
  for (int line = 1; line <= roles.listing.size(); ++line) {
    if (line == roles.apples.line || !roles.listing.mentions(line, store.word())) continue;
    const Tokens& tokens = roles.listing.tokens(line);
    for (const std::vector<std::string>& pattern :
         {std::vector<std::string>{store.word(), "[", one.word(), "]", "[", other.word()},
          std::vector<std::string>{one.word(), ",", other.word()}}) {
      if (std::search(tokens.begin(), tokens.end(), pattern.begin(), pattern.end()) != tokens.end())
        return true;
    }
  }
  return false;
}

/// Whether the column comes first where the store is searched, if the source shows it.
std::optional<bool> is_searched_by_column(const Roles& roles, const Variable& store) {
  const Head& head = roles.head;
  if (is_searched_by(roles, store, head.row, head.column)) return false;
  if (is_searched_by(roles, store, head.column, head.row)) return true;
  // A head that is one value is looked up as a whole.
  const Observation& probe = roles.runs.winding_probe();
  const Variable whole = head.row.parent();
  const Value* on_top_row =
      last_known(probe.recording.history(whole), roles.period(probe, 2).first);
  if (whole != head.column.parent() || on_top_row == nullptr || on_top_row->numbers().size() != 2)
    return std::nullopt;
  for (int line = 1; line <= roles.listing.size(); ++line) {
    if (line != roles.apples.line && roles.listing.mentions(line, store.word()) &&
        roles.listing.mentions(line, whole.word()) && !roles.listing.mentions(line, "["))
      return on_top_row->numbers().front() > on_top_row->numbers().back();
  }
  return std::nullopt;
}

}  // namespace

AppleStores find_apple_stores(const Roles& roles) {
  const Observation& probe = roles.runs.winding_probe();
  const Moment start = roles.period(probe, 0).end - 1;
  AppleStores stores;
  for (const auto& [variable, history] : probe.recording.variables) {
    const auto holds_all = [&](const Change& change) {
      return change.moment <= start && std::ranges::all_of(probe.game.apples(), [&](Cell apple) {
               return has_apple_at(change.value, apple, roles.head.offset) &&
                      !has_apple_at(change.value, {apple.column, apple.row}, roles.head.offset);
             });
    };
    const auto filled = std::ranges::find_if(history, holds_all);
    if (filled == history.end()) continue;
    stores.variables.insert(variable);
    if (roles.listing.writes(probe.author_at(filled->moment), variable.word()))
      stores.line = probe.author_at(filled->moment);
  }
  return stores;
}

std::optional<bool> is_transposed(const Roles& roles) {
  const Observation& probe = roles.runs.winding_probe();
  if (probe.passes()) return false;
  bool misses_apples = false;
  for (const Variable& store : roles.apples.variables) {
    // The head has met the first apple, unless it lay elsewhere for the head.
    const Value* at_end = last_known(probe.recording.history(store), probe.end());
    if (!has_apple_at(*at_end, probe.game.apples().front(), roles.head.offset)) continue;
    if (const std::optional<bool> by_column = is_searched_by_column(roles, store)) return by_column;
    misses_apples = true;
  }
  // A snake that sets out downwards seems both to miss the apples and to turn the other way.
  const Walk& path = roles.path(probe);
  const bool turns_up =
      path.back().cell.row < 1 &&
      std::ranges::none_of(path, [](const Sighting& step) { return step.cell.row > 1; });
  return misses_apples && turns_up ? std::nullopt : std::optional(false);
}

}  // namespace snake::watching
