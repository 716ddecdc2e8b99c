#include "engine/meals.hpp"

#include <bit>
#include <functional>

#include "engine/order.hpp"

namespace snake::engine {
namespace {

constexpr std::int64_t never = largest_answer + 1;

/// The positions that the head moves into. Leaving out the first corner is what keeps an apple on
/// the start cell until the head returns.
Span entered(const Path& path, Index segment) {
  const Span span = path.span(segment);
  const std::int64_t forwards = path.from(segment) == span.low ? 1 : 0;
  return {span.low + forwards, span.high - 1 + forwards};
}

/// A set of lines that may claim a few more than it holds. It only saves sorting, so no choice of
/// coordinates can make it wrong, or slower than having none.
class LineFilter {
 public:
  explicit LineFilter(std::size_t lines)
      : shift_(64 - static_cast<int>(std::bit_width(lines * 8 + 1))),
        bits_(std::size_t{1} << (64 - shift_)) {}

  void add(std::int64_t line) { bits_[slot(line)] = true; }
  [[nodiscard]] bool may_hold(std::int64_t line) const { return bits_[slot(line)]; }

 private:
  [[nodiscard]] std::size_t slot(std::int64_t line) const {
    return static_cast<std::uint64_t>(line) * 0x9E3779B97F4A7C15 >> shift_;
  }

  int shift_;
  std::vector<bool> bits_;
};

class MealFinder {
 public:
  MealFinder(const Path& path, const std::vector<Cell>& apples)
      : path_(path), cells_(apples), first_visit_(apples.size(), never) {}

  std::vector<std::int64_t> find() {
    for (const Axis axis : {horizontal, vertical}) {
      select(axis);
      apples_.sort([&](Index apple) { return spot_of(apple, axis); });
      segments_.sort([&](Index segment) { return low_end(segment); });
      visit(axis);
    }
    segments_ = {};
    return in_order();
  }

 private:
  [[nodiscard]] Index apple_count() const { return static_cast<Index>(cells_.size()); }

  [[nodiscard]] Spot spot_of(Index apple, Axis axis) const {
    const Cell& cell = cells_[apple];
    return axis == horizontal ? Spot{cell.row, cell.column} : Spot{cell.column, cell.row};
  }

  [[nodiscard]] Spot low_end(Index segment) const {
    return {path_.line(segment), entered(path_, segment).low};
  }

  /// Lists the apples and the segments of the lines that have both.
  void select(Axis axis) {
    LineFilter travelled(path_.size() / 2);
    LineFilter fruitful(path_.size() / 2);
    for (Index segment = axis; segment < path_.size(); segment += 2) {
      travelled.add(path_.line(segment));
    }
    apples_.reset(cells_.size());
    for (Index apple = 0; apple < apple_count(); ++apple) {
      const std::int64_t line = spot_of(apple, axis).line;
      if (!travelled.may_hold(line)) continue;
      apples_.add(apple);
      fruitful.add(line);
    }
    segments_.reset(path_.size() / 2 + 1);
    for (Index segment = axis; segment < path_.size(); segment += 2) {
      if (fruitful.may_hold(path_.line(segment))) segments_.add(segment);
    }
  }

  /// Walks along every line. Of the segments that cover an apple, the earliest visits it first.
  void visit(Axis axis) {
    std::vector<Index> begun;  // A heap of segments on the current line, earliest on top.
    Index next = 0;
    for (Index rank = 0; rank < apples_.size(); ++rank) {
      __builtin_prefetch(&cells_[apples_.soon_after(rank)]);
      __builtin_prefetch(&first_visit_[apples_.soon_after(rank)]);
      const Index apple = apples_[rank];
      const Spot spot = spot_of(apple, axis);
      if (!begun.empty() && path_.line(begun.front()) != spot.line) begun.clear();

      for (; next < segments_.size() && low_end(segments_[next]) <= spot; ++next) {
        path_.prefetch(segments_.soon_after(next));
        if (path_.line(segments_[next]) != spot.line) continue;
        begun.push_back(segments_[next]);
        std::push_heap(begun.begin(), begun.end(), std::greater());
      }
      while (!begun.empty() && entered(path_, begun.front()).high < spot.position) {
        std::pop_heap(begun.begin(), begun.end(), std::greater());
        begun.pop_back();
      }
      if (begun.empty()) continue;
      const std::int64_t second = path_.second_at(begun.front(), spot.position);
      first_visit_[apple] = std::min(first_visit_[apple], second);
    }
  }

  std::vector<std::int64_t> in_order() {
    apples_.reset(cells_.size());
    for (Index apple = 0; apple < apple_count(); ++apple) {
      if (first_visit_[apple] != never) apples_.add(apple);
    }
    apples_.sort([&](Index apple) { return Spot{first_visit_[apple], 0}; });
    std::vector<std::int64_t> meals(apples_.size());
    for (Index rank = 0; rank < apples_.size(); ++rank) meals[rank] = first_visit_[apples_[rank]];
    // The copies of a repeated apple share a second.
    meals.erase(std::unique(meals.begin(), meals.end()), meals.end());
    return meals;
  }

  const Path& path_;
  const std::vector<Cell>& cells_;
  std::vector<std::int64_t> first_visit_;
  Order apples_;
  Order segments_;
};

}  // namespace

std::vector<std::int64_t> find_meals(const Path& path, const std::vector<Cell>& apples) {
  return MealFinder(path, apples).find();
}

}  // namespace snake::engine
