// The readable definition of the rules: a game played one second at a time.
#pragma once

#include <optional>
#include <queue>

#include "game/game.hpp"

namespace snake {

enum class Event : std::uint8_t { start, move, eat, wall, body };

/// The state after a second. After the fatal one, `head` is the cell hit and nothing else moved.
struct Step {
  std::int64_t second = 0;
  Event event = Event::start;
  Cell head = start_cell;
  Cell tail = start_cell;
  std::int64_t length = 1;
  std::optional<Side> turn;
  Heading heading = Heading::right;  ///< After the turn.

  [[nodiscard]] bool fatal() const { return event == Event::wall || event == Event::body; }
  friend bool operator==(const Step&, const Step&) = default;
};

/// Switches for the known mistakes that alter a step. All off, the rules are the problem's.
struct Quirks {
  bool start_cell_not_body = false;
  bool tail_moves_first = false;
  bool tail_never_moves = false;
  bool grows_late = false;
  bool body_ignored = false;
  bool apples_stay = false;
};

/// Takes constant expected time a second and O(K+L) memory, whatever N.
class Stepper {
 public:
  explicit Stepper(const Draft& game, Quirks quirks = {});

  [[nodiscard]] const Step& step() const { return step_; }

  /// Plays the next second. The game must not be over.
  void advance();

  /// Plays to the end.
  Outcome finish();

 private:
  [[nodiscard]] bool grows(bool eats, bool just_ate) const;
  [[nodiscard]] bool hits_body(Cell head, bool growing) const;
  void turn_if_due();

  std::int64_t size_;
  Quirks quirks_;
  CellSet apples_;
  std::queue<Turn> turns_;
  std::deque<Cell> body_;  // From head to tail.
  CellSet occupied_;
  Step step_;
};

}  // namespace snake
