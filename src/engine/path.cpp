#include "engine/path.hpp"

#include "game/geometry.hpp"
#include "game/large_vector.hpp"

namespace snake::engine {

Path::Path(const Game& game) : turns_(game.turns().data()) {
  reserve_large(lines_, game.turns().size() + 3);
  lines_.push_back(start_cell.column);
  lines_.push_back(start_cell.row);

  Heading heading = Heading::right;
  const auto forwards = [&] { return heading == Heading::right || heading == Heading::down; };
  std::int64_t now = 0;
  for (const Turn& turn : game.turns()) {
    const std::int64_t cells = turn.second - now;
    const std::int64_t corner = from(size()) + (forwards() ? cells : -cells);
    if (corner < 1 || corner > game.size()) break;
    lines_.push_back(corner);
    now = turn.second;
    heading = turned(heading, turn.side);
  }
  lines_.push_back(forwards() ? game.size() + 1 : 0);
}

Cell Path::cell_at(Index segment, std::int64_t second) const {
  const std::int64_t cells = second - start(segment);
  const std::int64_t position = from(segment) + (from(segment) < to(segment) ? cells : -cells);
  return axis_of(segment) == horizontal ? Cell{line(segment), position}
                                        : Cell{position, line(segment)};
}

}  // namespace snake::engine
