#include "families.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/game.hpp"
#include "suite/generator.hpp"

namespace snake::bench {
namespace {

using enum Heading;
using Count = std::int64_t;

constexpr Count steppable_items = 2000;

Count root_of(Count number) { return static_cast<Count>(std::sqrt(static_cast<double>(number))); }

/// Draws a path that the snake survives, and lays apples on it.
class Pen {
 public:
  Random random{1};

  [[nodiscard]] Cell head() const { return head_; }
  [[nodiscard]] Count length() const { return length_; }
  [[nodiscard]] Count turns() const { return std::ssize(game_.turns); }

  void go(Heading heading, Count cells) {
    if (heading != heading_) {
      const bool clockwise = turned(heading_, Side::right) == heading;
      game_.turns.push_back({now_, clockwise ? Side::right : Side::left});
    }
    heading_ = heading;
    head_ = moved(head_, heading, cells);
    now_ += cells;
    include(head_);
  }

  /// Lays an apple under the head, which must be on a new cell.
  void eat() {
    game_.apples.push_back(head_);
    ++length_;
  }

  /// Goes over new cells, with an apple on each until the snake is `wanted` long.
  void feed(Heading heading, Count cells, Count wanted) {
    for (; cells > 0 && length_ < wanted; --cells) {
      go(heading, 1);
      eat();
    }
    if (cells > 0) go(heading, cells);
  }

  /// Grows to an odd length along the top row, and moves clear of it.
  void grow(Count apples) {
    feed(right, apples + 2, apples | 1);
    go(down, length_ + 2);
  }

  /// An apple that adds nothing: off the path, or a repeat.
  void decoy(Cell cell) {
    game_.apples.push_back(cell);
    include(cell);
  }

  /// Below all that has been drawn, closes a loop exactly as long as the snake.
  KnownGame finish() {
    if (heading_ == up) go(right, 1);
    go(down, game_.size + length_ - head_.row + 1);
    feed(down, 4, std::max<Count>(length_ + length_ % 2, 4));
    go(right, length_ / 2 - 1);
    go(down, 1);
    go(left, length_ / 2 - 1);
    go(up, 1);
    random.shuffle(game_.apples);
    return {game_.game(), now_};
  }

 private:
  void include(Cell cell) { game_.size = std::max({game_.size, cell.row, cell.column}); }

  Draft game_;
  Cell head_ = start_cell;
  Heading heading_ = right;
  Count now_ = 0;
  Count length_ = 1;
};

/// Random legs, of many units each, with an apple at the end. They are too long for the snake to
/// meet itself, and two legs out of three go forwards, so they stay on the board.
void long_legs(Pen& pen, Count items, Count unit, Count units) {
  pen.go(right, 4 * units * unit - 1);
  pen.go(down, 4 * units * unit - 1);
  for (Count leg = 0; pen.turns() < items / 2 || leg % 2 == 1; ++leg) {
    const bool back = leg % 6 == 2 || leg % 6 == 5;
    const Heading heading = leg % 2 == 0 ? (back ? left : right) : (back ? up : down);
    const Count cells = pen.random.between(units / 2, units);
    pen.go(heading, (back ? cells / 4 : cells) * unit);
    pen.eat();
  }
  pen.go(right, units * unit);
}

/// Coordinates up to 10^17.
void runs(Pen& pen, Count items) {
  long_legs(pen, items, 1,
            items <= steppable_items ? 2 * items : 1'000'000'000'000'000'000 / items);
}

/// Every corner and apple on multiples of 2^32.
void powers_of_two(Pen& pen, Count items) {
  long_legs(pen, items, items <= steppable_items ? 256 : Count{1} << 32, 16);
}

/// Parallel teeth one cell apart, which advance along `across`.
void comb(Pen& pen, Heading along, Heading across, Count teeth, Count cells, Count wanted = 0) {
  const Heading back = turned(turned(along, Side::left), Side::left);
  for (Count tooth = 0; tooth < teeth; ++tooth) {
    if (tooth > 0) pen.feed(across, 1, wanted);
    pen.feed(tooth % 2 == 0 ? along : back, cells, wanted);
  }
}

/// Strips of short teeth that fill a square, so the body has very many segments, on few lines.
void furrows_of(Pen& pen, Count items, Count apples, Count width) {
  const Count teeth = root_of((items - apples) * width / 2) | 1;
  for (Count strip = 0; strip == 0 || pen.turns() + 3 * teeth < items - apples; ++strip) {
    comb(pen, right, strip % 2 == 0 ? down : up, teeth, width, apples);
    pen.feed(right, 1, apples);
  }
}

void furrows(Pen& pen, Count items) { furrows_of(pen, items, items / 2, 2); }
/// Nearly all turns, with a body of a few dozen segments: as many windows as there can be.
void short_snake(Pen& pen, Count items) { furrows_of(pen, items, 60, 3); }

/// A body of very many segments, each on a line of its own.
void staircase(Pen& pen, Count items) {
  while (pen.turns() < items / 2) {
    for (const Heading heading : {right, down})
      pen.feed(heading, pen.random.between(1, 2), items / 2);
  }
}

/// Legs of random length both ways, so that nothing is in order and most segments span others.
void skyline(Pen& pen, Count items) {
  pen.go(right, 1);
  pen.go(down, 1);
  while (pen.turns() < items * 3 / 4) {
    const Count top = pen.head().row;
    for (Count tooth = 0; tooth < 20; ++tooth) {
      pen.feed(right, pen.random.between(1, 3), items / 4);
      const Count rows = top + pen.random.between(0, 7) * 2 + (tooth + 1) % 2 - pen.head().row;
      pen.feed(rows > 0 ? down : up, std::abs(rows), items / 4);
    }
    pen.feed(right, 1, items / 4);
    pen.feed(down, pen.random.between(1, 9), items / 4);
  }
}

/// A long snake winds inwards, waits in the core for its tail, and leaves across the rings.
void spirals(Pen& pen, Count items) {
  pen.grow(items / 2);
  const Count core = (root_of(pen.length()) + 2) | 1;
  while (pen.turns() < items / 2) {
    pen.go(right, pen.length());
    for (Count side = 2 * core + 1; side > core + 1; side -= 2) {
      pen.go(right, side);
      pen.go(down, side - 1);
      pen.go(left, side - 1);
      pen.go(up, side - 2);
    }
    pen.go(right, 1);
    comb(pen, right, down, core, core - 1);
    pen.go(down, 2 * core + pen.length());
  }
}

/// Laps one cell behind the tail, past apples that lie on the same lines and are never reached.
void chase(Pen& pen, Count items) {
  pen.grow(items / 4);
  const Count width = (pen.length() + 1) / 4;
  const Count height = (pen.length() + 1) / 2 - width;
  const Cell corner = moved(pen.head(), right, width);
  for (Count i = 1; i <= items / 8; ++i) {
    pen.decoy(moved(corner, right, i));
    pen.decoy(moved(corner, down, height + i));
  }
  while (pen.turns() < items / 2) {
    for (const Heading heading : {right, down, left, up}) {
      pen.go(heading, heading == right || heading == left ? width : height);
    }
  }
  pen.go(left, 1);
}

/// Combs along the rows and the columns of one square in turn, which cross each other harmlessly.
void combs(Pen& pen, Count items) {
  pen.grow(items / 2);
  const Count teeth = root_of(pen.length() / 2) / 2 * 2;
  const Count wait = pen.length() / 2 - teeth;
  while (pen.turns() < items / 2) {
    for (const auto& [along, across, back, home] :
         {std::array{right, down, left, up}, std::array{down, right, up, left}}) {
      comb(pen, along, across, teeth, teeth + 1);
      pen.go(back, wait);
      pen.go(home, teeth);
      pen.go(along, wait + 1);
    }
  }
}

/// Nearly all apples, every one eaten, on a square that is swept row by row.
void orchard(Pen& pen, Count items) {
  const Count side = root_of(items) - 1;
  comb(pen, right, down, side, side - 1, items);
}

/// A thousand apples, each listed many times over.
void repeats(Pen& pen, Count items) {
  for (Count stair = 0; stair < std::min<Count>(items / 10, 1000); ++stair) {
    pen.go(stair % 2 == 0 ? right : down, 3);
    pen.eat();
    for (Count copy = 2; copy < std::max<Count>(items / 1000, 10); ++copy) pen.decoy(pen.head());
  }
}

struct Family {
  std::string_view name;
  void (*draw)(Pen&, Count items);
};

constexpr auto families = std::to_array<Family>({{"runs", runs},
                                                 {"powers-of-two", powers_of_two},
                                                 {"furrows", furrows},
                                                 {"staircase", staircase},
                                                 {"spirals", spirals},
                                                 {"chase", chase},
                                                 {"combs", combs},
                                                 {"skyline", skyline},
                                                 {"short-snake", short_snake},
                                                 {"orchard", orchard},
                                                 {"repeats", repeats}});

}  // namespace

std::vector<std::string_view> family_names() {
  std::vector<std::string_view> names(families.size());
  std::ranges::transform(families, names.begin(), &Family::name);
  return names;
}

KnownGame large_game(std::string_view family, std::int64_t items) {
  const auto* found = std::ranges::find(families, family, &Family::name);
  if (found == families.end()) throw std::invalid_argument("no such family");
  Pen pen;
  found->draw(pen, items);
  return pen.finish();
}

}  // namespace snake::bench
