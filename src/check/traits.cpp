#include "check/traits.hpp"

#include <algorithm>
#include <array>

#include "game/stepper.hpp"
#include "text/names.hpp"

namespace snake {
namespace {

/// What there is to say about a game that is played right.
struct Facts {
  explicit Facts(const Trial& trial)
      : game(trial.game), failed(trial.lenient_verdict() != Verdict::accepted) {
    Stepper stepper(Draft::of(game));
    while (!stepper.step().fatal()) {
      const Heading before = stepper.step().heading;
      stepper.advance();
      const Step& step = stepper.step();
      if (step.turn) turns_made |= turn_bit(before, *step.turn);
      if (step.event == Event::eat) last_meal = step.second;
    }
    last = stepper.step();
  }

  static unsigned turn_bit(Heading from, Side side) {
    return 1U << (2 * static_cast<unsigned>(from) + static_cast<unsigned>(side));
  }
  [[nodiscard]] std::int64_t last_turn() const { return game.turns().back().second; }
  [[nodiscard]] bool hits_wall(Heading heading) const {
    return last.event == Event::wall && last.heading == heading;
  }

  Game game;
  bool failed;
  Step last;
  std::int64_t last_meal = 0;
  unsigned turns_made = 0;
};

struct Trait {
  Text wording;
  std::function<bool(const Facts&)> holds;
};

/// A quantity, with the wording for a lower and for an upper bound on it.
struct Measure {
  Key at_least;
  Key at_most;
  std::int64_t (*of)(const Facts&);
};

constexpr std::array<Measure, 6> measures = {{
    {"trait.size_from", "trait.size_to", [](const Facts& f) { return f.game.size(); }},
    {"trait.apples_from", "trait.apples_to",
     [](const Facts& f) -> std::int64_t { return std::ssize(f.game.apples()); }},
    {"trait.turns_from", "trait.turns_to",
     [](const Facts& f) -> std::int64_t { return std::ssize(f.game.turns()); }},
    {"trait.time_from", "trait.time_to", [](const Facts& f) { return f.last_turn(); }},
    {"trait.seconds_from", "trait.seconds_to", [](const Facts& f) { return f.last.second; }},
    {"trait.length_from", "trait.length_to", [](const Facts& f) { return f.last.length; }},
}};

std::vector<Trait> plain_traits() {
  using enum Heading;
  std::vector<Trait> traits = {
      {say("trait.outlasts"), [](const Facts& f) { return f.last.second > f.last_turn(); }},
      {say("trait.ends_early"), [](const Facts& f) { return f.last.second <= f.last_turn(); }},
      {say("trait.wall"), [](const Facts& f) { return f.last.event == Event::wall; }},
      {say("trait.body"), [](const Facts& f) { return f.last.event == Event::body; }},
      {say("trait.tail"), [](const Facts& f) { return f.last.head == f.last.tail; }},
      {say("trait.far_walls"),
       [](const Facts& f) { return f.hits_wall(right) || f.hits_wall(down); }},
      {say("trait.near_walls"),
       [](const Facts& f) { return f.hits_wall(left) || f.hits_wall(up); }},
      {say("trait.body_after_turns"),
       [](const Facts& f) { return f.last.event == Event::body && f.last.second > f.last_turn(); }},
      {say("trait.meal_after_turns"), [](const Facts& f) { return f.last_meal > f.last_turn(); }},
      {say("trait.outlasts_area"),
       [](const Facts& f) { return f.last.second > f.game.size() * f.game.size(); }},
      {say("trait.no_apples"), [](const Facts& f) { return f.game.apples().empty(); }},
      {say("trait.left_turn"), [](const Facts& f) { return (f.turns_made & 0b01010101) != 0; }},
      {say("trait.right_turn"), [](const Facts& f) { return (f.turns_made & 0b10101010) != 0; }},
  };
  for (const Heading heading : {right, down, left, up}) {
    traits.push_back({say("trait.one_wall", name_of(heading)),
                      [=](const Facts& f) { return f.hits_wall(heading); }});
    for (const Side side : {Side::left, Side::right}) {
      traits.push_back(
          {say("trait.one_turn", name_of(side), name_of(heading)),
           [=](const Facts& f) { return (f.turns_made & Facts::turn_bit(heading, side)) != 0; }});
    }
  }
  return traits;
}

/// The tightest bounds that take in every failing game.
void add_bounds(std::vector<Trait>& traits, const std::vector<Facts>& games) {
  for (const Measure& measure : measures) {
    std::int64_t least = INT64_MAX;
    std::int64_t most = 0;
    for (const Facts& game : games) {
      if (!game.failed) continue;
      least = std::min(least, measure.of(game));
      most = std::max(most, measure.of(game));
    }
    const auto of = measure.of;
    traits.push_back(
        {say(measure.at_least, least), [=](const Facts& f) { return of(f) >= least; }});
    traits.push_back({say(measure.at_most, most), [=](const Facts& f) { return of(f) <= most; }});
  }
}

}  // namespace

std::optional<Text> separating_trait(const Trials& evidence) {
  const std::vector<Facts> games(evidence.begin(), evidence.end());
  const std::int64_t failures = std::ranges::count_if(games, &Facts::failed);
  std::vector<Trait> traits = plain_traits();
  add_bounds(traits, games);

  // A faulty program is sometimes right by luck, so a trait may take in some games that pass: no
  // more than fail, and no more than half of all that pass.
  std::int64_t fewest_passes = std::min(failures, (std::ssize(games) - failures) / 2) + 1;
  std::optional<Text> best;
  for (const Trait& trait : traits) {
    const auto fails_without = [&](const Facts& game) { return game.failed && !trait.holds(game); };
    if (std::ranges::any_of(games, fails_without)) continue;
    const std::int64_t holders = std::ranges::count_if(games, trait.holds);
    if (holders - failures >= fewest_passes || holders == std::ssize(games)) continue;
    fewest_passes = holders - failures;
    best = say("check.trait", trait.wording, failures, holders);
  }
  return best;
}

}  // namespace snake
