// Finds where a program turns its snake.
#pragma once

#include "check/watch/anatomy.hpp"

namespace snake::watching {

class Steering {
 public:
  /// Learns from the first turn that the program is seen to make.
  explicit Steering(const Anatomy& anatomy);

  /// The last change of its heading in a span.
  [[nodiscard]] std::optional<Moment> change_in(const Observation& run, Span span) const;

  /// Whether the line gives a value to the heading, or to a namesake of it.
  [[nodiscard]] bool is_set_on(int line) const;

  /// The line that decides in every second whether to turn, or 0 if no turn shows it.
  [[nodiscard]] int gate() const { return gate_; }

 private:
  const Anatomy& anatomy_;
  std::optional<Variable> heading_;
  int gate_ = 0;
};

}  // namespace snake::watching
