#include "game/stepper.hpp"

#include <cassert>

namespace snake {

Stepper::Stepper(const Draft& game, Quirks quirks)
    : size_(game.size),
      quirks_(quirks),
      apples_(game.apples.begin(), game.apples.end()),
      turns_(std::deque<Turn>(game.turns.begin(), game.turns.end())),
      body_{start_cell} {
  if (!quirks_.start_cell_not_body) occupied_.insert(start_cell);
  turn_if_due();  // Only a program that turns early has a turn at second 0.
}

void Stepper::advance() {
  assert(!step_.fatal());
  const Cell head = moved(step_.head, step_.heading);
  const bool eats = apples_.contains(head);
  const bool growing = grows(eats, step_.event == Event::eat);
  ++step_.second;
  step_.head = head;
  step_.turn.reset();

  // 1. The head moves. A wall or the body, the tail included, ends the game.
  if (!on_board(head, size_) || hits_body(head, growing)) {
    step_.event = on_board(head, size_) ? Event::body : Event::wall;
    return;
  }

  // 2. An apple is eaten and the tail stays, or else the tail moves up.
  if (eats && !quirks_.apples_stay) apples_.erase(head);
  if (!growing) {
    occupied_.erase(body_.back());
    body_.pop_back();
  }
  body_.push_front(head);
  occupied_.insert(head);
  step_.event = eats ? Event::eat : Event::move;
  step_.tail = body_.back();
  step_.length = std::ssize(body_);

  // 3. The snake turns.
  turn_if_due();
}

Outcome Stepper::finish() {
  while (!step_.fatal()) advance();
  const Cause cause = step_.event == Event::wall ? Cause::wall : Cause::body;
  return {step_.second, cause, step_.head, step_.length};
}

bool Stepper::grows(bool eats, bool just_ate) const {
  return quirks_.tail_never_moves || (quirks_.grows_late ? just_ate : eats);
}

bool Stepper::hits_body(Cell head, bool growing) const {
  const bool tail_has_left = quirks_.tail_moves_first && !growing && head == body_.back();
  return occupied_.contains(head) && !tail_has_left && !quirks_.body_ignored;
}

void Stepper::turn_if_due() {
  if (turns_.empty() || turns_.front().second != step_.second) return;
  step_.turn = turns_.front().side;
  step_.heading = turned(step_.heading, turns_.front().side);
  turns_.pop();
}

}  // namespace snake
