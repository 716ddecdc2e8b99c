// A cell kept as one number, `row * width + column`.
#include "watch/roles.hpp"

namespace snake::watching {
namespace {

/// A width up to this much more than N follows N, and any other is a constant.
constexpr std::int64_t most_spare_columns = 2;

History numbers_of(History history) {
  std::erase_if(history,
                [](const Change& change) { return change.value.kind != Value::Kind::number; });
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
