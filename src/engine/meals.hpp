// Phase 2: when each apple is eaten, if no collision comes first.
#pragma once

#include <functional>

#include "engine/order.hpp"

namespace snake::engine {

inline constexpr std::int64_t never = largest_answer + 1;
/// With no more apples or segments than this on a line, trying every pair beats sorting.
inline constexpr Index few = 4;

/// The positions that the head moves into. Leaving out the first corner is what keeps an apple on
/// the start cell until the head returns.
inline Range entered(const Path& path, Index segment) {
  const Range span = path.span(segment);
  const std::int64_t forwards = path.from(segment) == span.least ? 1 : 0;
  return {span.least + forwards, span.most - 1 + forwards};
}

/// A set of lines that may claim a few more than it holds. It only saves sorting, so no choice of
/// coordinates can make it wrong, or slower than having none.
class LineFilter {
 public:
  explicit LineFilter(std::size_t lines)
      : words_(large_vector<std::uint64_t>(std::bit_ceil(lines / 8 + 1))),
        shift_(64 - std::countr_zero(words_.size() * 64)) {}

  void add(std::int64_t line) { words_[slot(line) / 64] |= bit(line); }
  [[nodiscard]] bool may_hold(std::int64_t line) const {
    return (words_[slot(line) / 64] & bit(line)) != 0;
  }
  void prefetch(std::int64_t line) const { __builtin_prefetch(&words_[slot(line) / 64]); }

 private:
  [[nodiscard]] std::size_t slot(std::int64_t line) const {
    return static_cast<std::uint64_t>(line) * 0x9E3779B97F4A7C15 >> shift_;
  }
  [[nodiscard]] std::uint64_t bit(std::int64_t line) const {
    return std::uint64_t{1} << slot(line) % 64;
  }

  std::vector<std::uint64_t> words_;
  int shift_;
};

/// A segment whose low end has been passed.
struct Begun {
  Index segment;
  std::int64_t high;
};

class MealFinder {
 public:
  MealFinder(const Path& path, const std::vector<Cell>& apples)
      : path_(path), cells_(apples), first_visit_(large_vector(apples.size(), never)) {}

  /// The seconds at which the head first enters each apple's cell, in order. O((K+L) log L).
  std::vector<std::int64_t> find() {
    for (const Axis axis : {horizontal, vertical}) {
      line_of_ = axis == horizontal ? &Cell::row : &Cell::column;
      position_of_ = axis == horizontal ? &Cell::column : &Cell::row;
      select(axis);
      apples_.sort([&](Index apple) { return line(apple); });
      segments_.sort([&](Index segment) { return path_.line(segment); });
      visit_lines();
    }
    std::vector<std::int64_t> meals = std::move(first_visit_);
    std::erase(meals, never);
    apples_.sort_numbers(meals);
    // The copies of a repeated apple share a second.
    meals.erase(std::unique(meals.begin(), meals.end()), meals.end());
    return meals;
  }

 private:
  [[nodiscard]] Index apple_count() const { return static_cast<Index>(cells_.size()); }

  [[nodiscard]] std::int64_t line(Index apple) const { return cells_[apple].*line_of_; }
  [[nodiscard]] std::int64_t position(Index apple) const { return cells_[apple].*position_of_; }

  /// Lists the apples and the segments of the lines that have both.
  void select(Axis axis) {
    LineFilter travelled(path_.size() / 2);
    LineFilter fruitful(path_.size() / 2);
    for (Index segment = axis; segment < path_.size(); segment += 2) {
      travelled.add(path_.line(segment));
    }
    apples_.reset(cells_.size());
    for (Index apple = 0; apple < apple_count(); ++apple) {
      const std::int64_t soon = line(std::min(apple + 16, apple_count() - 1));
      travelled.prefetch(soon);
      fruitful.prefetch(soon);
      if (!travelled.may_hold(line(apple))) continue;
      apples_.add(apple);
      fruitful.add(line(apple));
    }
    segments_.reset(path_.size() / 2 + 1);
    for (Index segment = axis; segment < path_.size(); segment += 2) {
      if (fruitful.may_hold(path_.line(segment))) segments_.add(segment);
    }
  }

  /// Pairs each line's apples with its segments.
  void visit_lines() {
    Ranks segments = {0, 0};
    for (Ranks apples = {0, 0}; apples.end < apples_.size(); apples.first = apples.end) {
      const std::int64_t current = line(apples_[apples.first]);
      for (; apples.end < apples_.size() && line(apples_[apples.end]) == current; ++apples.end) {
        __builtin_prefetch(&cells_[apples_.soon_after(apples.end)]);
        __builtin_prefetch(&first_visit_[apples_.soon_after(apples.end)]);
      }
      for (segments.first = segments.end; segments.end < segments_.size(); ++segments.end) {
        const std::int64_t other = path_.line(segments_[segments.end]);
        if (other > current) break;
        if (other < current) ++segments.first;
        path_.prefetch(segments_.soon_after(segments.end));
      }
      if (std::min(apples.size(), segments.size()) <= few) {
        try_each(apples, segments);
      } else {
        sweep(apples, segments);
      }
    }
  }

  void visit(Index apple, Index segment) {
    first_visit_[apple] = std::min(first_visit_[apple], path_.second_at(segment, position(apple)));
  }

  void try_each(Ranks apples, Ranks segments) {
    for (Index rank = segments.first; rank < segments.end; ++rank) {
      const Range span = entered(path_, segments_[rank]);
      for (Index i = apples.first; i < apples.end; ++i) {
        if (span.holds(position(apples_[i]))) visit(apples_[i], segments_[rank]);
      }
    }
  }

  /// Walks along the line. Of the segments that cover an apple, the earliest visits it first.
  void sweep(Ranks apples, Ranks segments) {
    const auto low = [&](Index segment) { return entered(path_, segment).least; };
    apples_.sort(apples, [&](Index apple) { return position(apple); });
    segments_.sort(segments, low);
    begun_.clear();
    for (Index i = apples.first, next = segments.first; i < apples.end; ++i) {
      const std::int64_t here = position(apples_[i]);
      while (!begun_.empty() && begun_.front().high < here) {
        std::ranges::pop_heap(begun_, std::greater(), &Begun::segment);
        begun_.pop_back();
      }
      for (; next < segments.end && low(segments_[next]) <= here; ++next) {
        const std::int64_t high = entered(path_, segments_[next]).most;
        if (high < here) continue;
        begun_.push_back({segments_[next], high});
        std::ranges::push_heap(begun_, std::greater(), &Begun::segment);
      }
      if (!begun_.empty()) visit(apples_[i], begun_.front().segment);
    }
  }

  const Path& path_;
  const std::vector<Cell>& cells_;
  std::vector<std::int64_t> first_visit_;

  // For the axis in hand.
  std::int64_t Cell::*line_of_ = nullptr;
  std::int64_t Cell::*position_of_ = nullptr;
  Order apples_;
  Order segments_;
  std::vector<Begun> begun_;  // A heap, the earliest segment on top.
};

}  // namespace snake::engine
