#include <snake/snake.hpp>

#include "engine/body.hpp"
#include "engine/meals.hpp"
#include "engine/path.hpp"
#include "engine/tail.hpp"

namespace snake {

Outcome solve(const Game& game) {
  using namespace engine;
  const Path path(game);
  const Tail tail(path, find_meals(path, game.apples()));
  const Index doomed = first_touching_body(path, tail, tail.first_doomed());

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
