#include "suite/generator.hpp"

#include "suite/course.hpp"

namespace snake {
namespace {

/// Lays turns that keep clear of the last `clearance` cells visited, and then run into them: by a
/// chance that the path offers, which closes a winding loop, or else by curling up.
class Walker {
 public:
  Walker(Random& random, std::int64_t size, std::int64_t clearance)
      : random_(random), size_(size), clearance_(clearance), last_visit_(size, -clearance) {
    last_visit_[start_cell] = 0;
  }

  /// At most `count` turns.
  std::vector<Turn> walk(std::int64_t count, bool winding) {
    const std::int64_t stride = random_.between(2, winding ? 4 : size_);
    const std::int64_t hunt_from = winding ? random_.between(count / 4, count) : count;
    const std::int64_t curl_from = count - (random_.one_in(6) ? 0 : 3);
    std::vector<Turn> turns;
    for (std::int64_t i = 0; i < count; ++i) {
      const bool curling = i > 0 && i > curl_from;
      const std::int64_t ahead = std::max<std::int64_t>(room(head_, heading_), 1);
      if (const auto turn = i >= hunt_from ? turn_into_old_cells(ahead) : std::nullopt) {
        turns.push_back(*turn);
        break;
      }
      // The sides of the curl make a loop about as long as the clearance.
      const std::int64_t side = std::max<std::int64_t>((clearance_ + 2 * (i % 2)) / 4, 1);
      go(i >= curl_from ? std::min(ahead, side) : choose_leg(std::min(ahead, stride)));
      const Side wish = curling ? turns.back().side : i == curl_from ? roomier_side() : any_side();
      turns.push_back({now_, open_side(wish, curling)});
      heading_ = turned(heading_, turns.back().side);
    }
    return turns;
  }

 private:
  Side any_side() { return random_.one_in(2) ? Side::left : Side::right; }

  Side roomier_side() {
    const bool left =
        room(head_, turned(heading_, Side::left)) > room(head_, turned(heading_, Side::right));
    return left ? Side::left : Side::right;
  }

  /// The clear cells ahead.
  std::int64_t room(Cell from, Heading heading) {
    for (std::int64_t cells = 1;; ++cells) {
      const Cell cell = moved(from, heading, cells);
      if (!on_board(cell, size_) || now_ + cells - last_visit_[cell] <= clearance_)
        return cells - 1;
    }
  }

  /// A turn within the next `most` cells that leads to the older half of the cells to keep clear
  /// of.
  std::optional<Turn> turn_into_old_cells(std::int64_t most) {
    for (std::int64_t cells = 1; cells <= most; ++cells) {
      for (const Side side : {Side::left, Side::right}) {
        const Cell corner = moved(head_, heading_, cells);
        const std::int64_t reach = room(corner, turned(heading_, side)) + 1;
        const Cell met = moved(corner, turned(heading_, side), reach);
        if (!on_board(met, size_)) continue;
        const std::int64_t gap = now_ + cells + reach - last_visit_[met];
        if (clearance_ / 2 < gap && gap <= clearance_) return Turn{now_ + cells, side};
      }
    }
    return std::nullopt;
  }

  /// A few tries at a leg that does not end in a dead end.
  std::int64_t choose_leg(std::int64_t most) {
    for (int tries = 4;; --tries) {
      const std::int64_t cells = random_.between(1, most);
      const Cell end = moved(head_, heading_, cells);
      const bool open =
          room(end, turned(heading_, Side::left)) + room(end, turned(heading_, Side::right)) > 1;
      if (open || tries == 0) return cells;
    }
  }

  Side open_side(Side wish, bool may_touch) {
    const auto merit = [&](Side side) {
      const Heading heading = turned(heading_, side);
      if (!on_board(moved(head_, heading), size_)) return 0;
      return may_touch || room(head_, heading) > 0 ? 2 : 1;
    };
    return merit(wish) >= merit(opposite(wish)) ? wish : opposite(wish);
  }

  void go(std::int64_t cells) {
    while (cells-- > 0) {
      head_ = moved(head_, heading_);
      last_visit_[head_] = ++now_;
    }
  }

  Random& random_;
  std::int64_t size_;
  std::int64_t clearance_;
  Grid<std::int64_t> last_visit_;
  Cell head_ = start_cell;
  Heading heading_ = Heading::right;
  std::int64_t now_ = 0;
};

/// The cells to eat so that the first close return is a hit on the tail's tip, a miss by one
/// cell, or a hit further up the body.
std::vector<Cell> choose_meals(Random& random, const Course& course, std::int64_t clearance,
                               std::int64_t apples) {
  const auto close = std::ranges::find_if(
      course.returns(), [&](const Course::Return& visit) { return visit.gap <= clearance; });
  const auto target = close != course.returns().end() ? *close : course.tightest_return();
  std::vector<Cell> cells = target ? course.new_cells(target->second) : course.new_cells();
  random.shuffle(cells);

  std::int64_t meals = random.between(0, apples);
  if (target) {
    const std::int64_t ending = random.between(1, 10);
    const std::int64_t hit = target->gap - 1;
    meals = ending <= 3 ? hit - 1 : ending <= 8 ? hit : std::max(hit, meals);
  }
  cells.resize(std::min<std::int64_t>(std::min(meals, apples), std::ssize(cells)));

  // An apple just past the return must not count before it.
  if (target && std::ssize(cells) < apples) {
    const std::vector<Cell> soon = course.new_cells(target->second + 3);
    if (soon.size() > course.new_cells(target->second).size()) cells.push_back(soon.back());
  }
  return cells;
}

/// Tops the apples up to `count`, off the course for as long as there is room.
void add_spare_apples(Random& random, Draft& game, const Course& course, std::int64_t count) {
  Grid<char> taken(game.size, 0);
  taken[start_cell] = 1;
  for (const Cell& apple : game.apples) taken[apple] = 1;
  std::vector<Cell> spare;
  for (const Cell& cell : course.new_cells()) {
    if (std::exchange(taken[cell], 1) == 0) spare.push_back(cell);
  }
  std::vector<Cell> off_course;
  for (std::int64_t row = 1; row <= game.size; ++row) {
    for (std::int64_t column = 1; column <= game.size; ++column) {
      if (taken[{row, column}] == 0) off_course.push_back({row, column});
    }
  }
  random.shuffle(off_course);
  spare.insert(spare.end(), off_course.begin(), off_course.end());
  game.apples.insert(game.apples.end(), spare.rbegin(),
                     spare.rbegin() + (count - std::ssize(game.apples)));
  random.shuffle(game.apples);
}

/// Tops the turns up to `count` with ones that come too late to be made.
void add_late_turns(Random& random, Draft& game, std::int64_t count) {
  std::int64_t second = game.turns.back().second + game.size - 1;
  const std::int64_t spread = random.one_in(2) ? 3 : judge_limits.second.most;
  for (std::int64_t left = count - std::ssize(game.turns); left > 0; --left) {
    second += random.between(1, std::min(spread, (judge_limits.second.most - second) / left));
    game.turns.push_back({second, random.one_in(2) ? Side::left : Side::right});
  }
}

/// A number up to 100, most often a small one.
std::int64_t any_amount(Random& random, std::int64_t least) {
  const std::int64_t most = random.one_in(2) ? 12 : random.one_in(2) ? 30 : 100;
  return random.between(least, std::max(least, most));
}

}  // namespace

Game lively_game(Random& random, const Shape& shape) {
  std::int64_t least_size = 3;
  while (least_size * least_size <= shape.apples.value_or(0)) ++least_size;
  const std::int64_t size = shape.size.value_or(any_amount(random, least_size));
  const std::int64_t apples =
      shape.apples.value_or(std::min(any_amount(random, 3), std::max(size * size / 2, size + 1)));
  const std::int64_t turns = shape.turns.value_or(any_amount(random, 4));

  const std::int64_t played = turns > 4 && random.one_in(4) ? random.between(4, turns) : turns;
  const bool winding = random.one_in(2);
  const std::int64_t longest =
      std::min(apples + 1, std::max(2 * size, winding ? size * size / 2 : 0));
  const std::int64_t clearance = random.between(std::min(longest / 3 + 3, longest), longest);
  Draft game = {size, {}, Walker(random, size, clearance).walk(played, winding)};
  const Course course(game);
  game.apples = choose_meals(random, course, clearance, apples);
  add_spare_apples(random, game, course, apples);
  add_late_turns(random, game, turns);
  return game.game();
}

}  // namespace snake
