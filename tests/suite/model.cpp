#include "suite/model.hpp"

#include <map>
#include <memory>

#include "game/game.hpp"
#include "suite/model_bodies.hpp"

namespace snake::model {
namespace {

std::int64_t first_digits(std::int64_t number, std::int64_t count) {
  return std::stoll(std::to_string(number).substr(0, count));
}

std::int64_t last_digits(std::int64_t number, std::size_t count) {
  const std::string digits = std::to_string(number);
  return std::stoll(digits.substr(digits.size() - std::min(count, digits.size())));
}

/// The game as the program reads it.
Draft read(const Program& program, const Game& game) {
  const auto [slip, amount] = std::pair(program.slip, program.amount);
  Draft read = Draft::of(game);
  if (slip == Slip::apples_capped) read.apples.resize(std::min(amount, std::ssize(read.apples)));
  if (slip == Slip::turns_capped) read.turns.resize(std::min(amount, std::ssize(read.turns)));
  if (slip == Slip::apple_cut_to_first_digits) {
    for (Cell& apple : read.apples) {
      apple = {first_digits(apple.row, amount), first_digits(apple.column, amount)};
    }
  }
  for (auto& [second, side] : read.turns) {
    if (slip == Slip::time_cut_to_first_digits) second = first_digits(second, amount);
    if (slip == Slip::time_cut_to_last_digits) second = last_digits(second, amount);
    if (slip == Slip::time_cut_to_bits) second %= 1 << amount;
  }
  return read;
}

std::unique_ptr<Body> new_body(State& state) {
  switch (state.program.store) {
    case Store::deque:
      return std::make_unique<DequeBody>(state);
    case Store::ring:
      return std::make_unique<RingBody>(state);
    case Store::marks:
      return std::make_unique<QueueBody>(state);
    case Store::times:
      return std::make_unique<TimesBody>(state);
    case Store::directions:
      return std::make_unique<DirectionsBody>(state);
    default:
      return std::make_unique<FollowerBody>(state);
  }
}

class Run {
 public:
  Run(const Program& program, const Draft& game)
      : state_{program, game.size, game.turns},
        apples_(state_,
                {Slip::apple_rows_overlap, Slip::apple_columns_overlap, Slip::apple_digits_joined}),
        body_(new_body(state_)) {
    for (const Cell apple : game.apples) apples_[apple] = 1;
    if (program.schedule != Schedule::table) return;
    for (const auto& [second, side] : game.turns) turn_table_[second] = side;
  }

  std::optional<std::int64_t> answer() {
    while (!state_.crashed) {
      if (gives_up()) return state_.now;
      ++state_.now;
      state_.in_scope = is_in_scope();
      head_ = moved(head_, state_.heading);
      if (hits_wall()) return state_.now - (slips(Slip::wall_hit_uncounted) ? 1 : 0);
      const bool eats = apples_[head_] != 0 && !slips(Slip::apple_ignored);
      if (hits_body(eats)) return state_.now - (slips(Slip::body_hit_uncounted) ? 1 : 0);
      move_body(eats);
      turn(eats);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool slips(Slip slip) const { return state_.slips(slip); }

  [[nodiscard]] bool is_in_scope() const {
    const auto& [phase, heading] = state_.program.scope;
    if (heading && heading != state_.heading) return false;
    if (phase == Phase::any) return true;
    if (phase == Phase::second_of_a_turn) {
      return std::ranges::binary_search(state_.turns, state_.now, {}, &Turn::second);
    }
    return (state_.now > state_.turns.back().second) == (phase == Phase::after_last_turn);
  }

  [[nodiscard]] bool gives_up() const {
    if (slips(Slip::gives_up)) return state_.now >= state_.program.amount;
    return slips(Slip::gives_up_after_area) && state_.now >= state_.size * state_.size;
  }

  bool hits_wall() {
    if (slips(Slip::apple_before_wall) && apples_[head_] != 0) return false;
    if (slips(Slip::wall_too_far)) return !on_board(moved(head_, state_.heading, -1), state_.size);
    if (slips(Slip::wall_too_near)) return !on_board(moved(head_, state_.heading), state_.size);
    return !on_board(head_, state_.size);
  }

  bool hits_body(bool eats) {
    if (slips(Slip::body_ignored) || (eats && slips(Slip::apple_before_body))) return false;
    if (slips(Slip::body_ignored_in_a_zigzag) && zigzag_ >= state_.program.amount) return false;
    const bool is_old_tail = slips(Slip::tail_lingers) && head_ == left_behind();
    const bool tail_has_left = slips(Slip::tail_first) && !eats && head_ == tail();
    return is_old_tail || (body_->holds(head_) && !tail_has_left);
  }

  [[nodiscard]] Cell tail() const { return trail_[tail_moves_]; }
  [[nodiscard]] Cell left_behind() const {
    return tail_moves_ > 0 ? trail_[tail_moves_ - 1] : Cell{};
  }

  void move_body(bool eats) {
    if (eats && !slips(Slip::apple_stays)) apples_[head_] = 0;
    if (slips(Slip::body_frozen)) return;
    const std::int64_t length = std::ssize(trail_) - tail_moves_;
    const bool is_full = slips(Slip::length_capped) && length >= state_.program.amount;
    body_->add_head(head_, eats);
    trail_.push_back(head_);
    if ((eats && !is_full) || slips(Slip::tail_stays)) return;
    body_->drop_tail();
    ++tail_moves_;
  }

  void turn(bool eats) {
    const std::optional<Side> side = take_due_turn();
    if (!side || slips(Slip::turn_lost) || (eats && slips(Slip::turn_lost_on_a_meal))) return;
    zigzag_ = side != last_side_ ? zigzag_ + 1 : 1;
    last_side_ = side;
    state_.heading = turned(state_.heading, slips(Slip::turn_mirrored) ? opposite(*side) : *side);
  }

  std::optional<Side> take_due_turn() {
    const Schedule schedule = state_.program.schedule;
    if (schedule == Schedule::table) {
      const auto found = turn_table_.find(state_.now);
      return found != turn_table_.end() ? std::optional(found->second) : std::nullopt;
    }
    if (turns_made_ == state_.turns.size()) return std::nullopt;
    const auto [second, side] = state_.turns[turns_made_];
    if (schedule == Schedule::queue ? state_.now != second : state_.now < second)
      return std::nullopt;
    ++turns_made_;
    return side;
  }

  State state_;
  Grid apples_;
  std::unique_ptr<Body> body_;
  Cell head_ = start_cell;
  std::vector<Cell> trail_ = {start_cell};
  std::int64_t tail_moves_ = 0;
  std::map<std::int64_t, Side> turn_table_;
  std::size_t turns_made_ = 0;
  std::optional<Side> last_side_;
  std::int64_t zigzag_ = 0;  // How many of the latest turns went to alternate sides.
};

}  // namespace

std::optional<std::int64_t> answer_of(const Program& program, const Game& game) {
  return Run(program, read(program, game)).answer();
}

}  // namespace snake::model
