#include "engine/tail.hpp"

#include <utility>

#include "game/large_vector.hpp"

namespace snake::engine {

Tail::Tail(const Path& path, std::vector<std::int64_t> meals)
    : path_(path),
      meals_(std::move(meals)),
      meals_before_end_(large_vector<Index>(path.size())),
      first_firm_(large_vector<Index>(path.size())) {
  Index eaten = 0;
  Index firm = 0;
  for (Index segment = 0; segment < path.size(); ++segment) {
    const std::int64_t end = path.end(segment);
    while (eaten < std::ssize(meals_) && meals_[eaten] < end) ++eaten;
    const std::int64_t tail_entered = end - (eaten + 1);
    while (firm <= segment && path.start(firm) < tail_entered) ++firm;
    meals_before_end_[segment] = eaten;
    first_firm_[segment] = firm;
  }
}

std::int64_t Tail::length_before(Index segment, std::int64_t second) const {
  const auto first = meals_.begin() + (segment == 0 ? 0 : meals_before_end_[segment - 1]);
  const auto last = meals_.begin() + meals_before_end_[segment];
  return 1 + (std::lower_bound(first, last, second) - meals_.begin());
}

std::optional<std::int64_t> Tail::hit_within(Span shared, Index segment, Index earlier) const {
  const bool forwards = path_.from(segment) < path_.to(segment);
  const bool parallel = axis_of(segment) == axis_of(earlier);

  // Along an overlap t - s never falls, and only an apple on the start cell is still uneaten.
  // That cell is a corner, so the first two shared cells decide.
  for (std::int64_t cell = 0; cell < 2 && cell <= shared.high - shared.low; ++cell) {
    const std::int64_t position = forwards ? shared.low + cell : shared.high - cell;
    const std::int64_t now = path_.second_at(segment, position);
    const std::int64_t then = path_.second_at(earlier, parallel ? position : path_.line(segment));
    if (now - then <= length_before(segment, now)) return now;
  }
  return std::nullopt;
}

Index Tail::first_doomed() const {
  for (Index segment = 2; segment < path_.size(); ++segment) {
    // The first firm segment is included for its first corner, which phase 4 does not see.
    const Index last = std::min(first_firm(segment), segment - 2);
    for (Index earlier = first_in_reach(segment); earlier <= last; ++earlier) {
      if (hit(segment, earlier)) return segment;
    }
  }
  return path_.size() - 1;
}

}  // namespace snake::engine
