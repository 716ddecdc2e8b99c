#include "check/watch/orientation.hpp"

#include <algorithm>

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
bool is_searched_by(const Anatomy& anatomy, const Variable& store, const Variable& one,
                    const Variable& other) {
  for (int line = 1; line <= anatomy.listing.size(); ++line) {
    if (line == anatomy.apples.storing_line || !anatomy.listing.mentions(line, store.word()))
      continue;
    const Tokens& tokens = anatomy.listing.tokens(line);
    for (const std::vector<std::string>& pattern :
         {std::vector<std::string>{store.word(), "[", one.word(), "]", "[", other.word()},
          std::vector<std::string>{one.word(), ",", other.word()}}) {
      if (std::search(tokens.begin(), tokens.end(), pattern.begin(), pattern.end()) != tokens.end())
        return true;
    }
  }
  return false;
}

}  // namespace

bool is_transposed(const Anatomy& anatomy) {
  const Observation& probe = anatomy.runs.front();
  const Head& head = anatomy.head;
  return !probe.passes() && std::ranges::any_of(anatomy.apples.stores, [&](const Variable& store) {
    const History& history = probe.recording.history(store);
    const Value* at_start = last_known(history, anatomy.span(probe, 0).end - 1);
    const Value* at_end = last_known(history, probe.end());
    const auto lies_as_given = [&](Cell apple) {
      return has_apple_at(*at_start, apple, head.offset) &&
             !has_apple_at(*at_start, {apple.column, apple.row}, head.offset);
    };
    const std::vector<Cell>& apples = probe.trial.game.apples();
    return at_start != nullptr && at_end != nullptr && std::ranges::all_of(apples, lies_as_given) &&
           has_apple_at(*at_end, apples.front(), head.offset) &&
           is_searched_by(anatomy, store, head.column, head.row) &&
           !is_searched_by(anatomy, store, head.row, head.column);
  });
}

}  // namespace snake::watching
