#include "game/playthrough.hpp"

namespace snake {

std::span<const Step> Playthrough::body(std::int64_t second) const {
  const Step& step = at(second);
  return std::span(steps).first(step.second + (step.fatal() ? 0 : 1)).last(step.length);
}

std::vector<Step> Playthrough::meals() const {
  std::vector<Step> found = steps;
  std::erase_if(found, [](const Step& step) { return step.event != Event::eat; });
  return found;
}

std::vector<Step> Playthrough::turns() const {
  std::vector<Step> found = steps;
  std::erase_if(found, [](const Step& step) { return !step.turn; });
  return found;
}

Playthrough play(const Draft& game, Quirks quirks, std::int64_t last_second) {
  Stepper stepper(game, quirks);
  Playthrough played = {{stepper.step()}};
  while (!played.last().fatal() && played.last().second < last_second) {
    stepper.advance();
    played.steps.push_back(stepper.step());
  }
  return played;
}

std::vector<Cell> heads_of(std::span<const Step> steps) {
  std::vector<Cell> cells(steps.size());
  std::ranges::transform(steps, cells.begin(), &Step::head);
  return cells;
}

}  // namespace snake
