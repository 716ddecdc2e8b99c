#include "suite/course.hpp"

#include <algorithm>
#include <utility>

#include "game/playthrough.hpp"

namespace snake {

Course::Course(const Draft& game) {
  Grid<std::int64_t> last_visit(game.size, -1);
  last_visit[start_cell] = 0;
  for (const Step& step : play({game.size, {}, game.turns}).steps) {
    if (step.event != Event::move) continue;
    const std::int64_t before = std::exchange(last_visit[step.head], step.second);
    if (before < 0) {
      first_visits_.emplace_back(step.second, step.head);
    } else {
      returns_.push_back({step.second, step.second - before});
    }
  }
}

std::optional<Course::Return> Course::tightest_return() const {
  if (returns_.empty()) return std::nullopt;
  return *std::ranges::min_element(returns_, {}, &Return::gap);
}

std::vector<Cell> Course::new_cells(std::int64_t before) const {
  std::vector<Cell> cells;
  for (const auto& [second, cell] : first_visits_) {
    if (second < before) cells.push_back(cell);
  }
  return cells;
}

}  // namespace snake
