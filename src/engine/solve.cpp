#include "engine/body.hpp"
#include "engine/meals.hpp"

namespace snake {

Outcome solve(const Game& game) {
  using namespace engine;
  const Path path(game);
  // In a statement of its own, so that the finder's memory is free again for the tail.
  std::vector<std::int64_t> meals = MealFinder(path, game.apples()).find();
  const Tail tail(path, std::move(meals));
  const Index doomed = BodySearch(path, tail, tail.first_doomed()).run();

  // The game ends on the doomed segment or the one before, so two exact scans find the second.
  Index fatal = doomed;
  std::int64_t second = path.end(doomed) + 1;
  for (Index segment = std::max(doomed - 1, 0); segment <= doomed; ++segment) {
    for (Index earlier = tail.first_in_reach(segment); earlier < segment - 1; ++earlier) {
      const std::optional<std::int64_t> hit = tail.hit(segment, earlier);
      if (!hit || *hit >= second) continue;
      fatal = segment;
      second = *hit;
    }
  }
  const Cause cause = second <= path.end(doomed) ? Cause::body : Cause::wall;
  if (cause == Cause::wall) second = path.end(doomed);
  return {second, cause, path.cell_at(fatal, second), tail.length_before(fatal, second)};
}

}  // namespace snake
