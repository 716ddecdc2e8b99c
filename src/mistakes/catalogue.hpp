// The catalogue: what real solutions get wrong, each as a change to the right game.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "game/playthrough.hpp"
#include "wording/text.hpp"

namespace snake {

/// A game as a program understands it.
struct Variant {
  Draft game;
  Quirks quirks = {};
  std::int64_t last_second = INT64_MAX;  ///< The program stops here, if not before.
  std::int64_t miscount = 0;             ///< Added to the second at which it stops.
};

/// The smallest game that shows a mistake, in the directions of suite/route.hpp. The suite holds
/// it.
struct Witness {
  std::string_view name;
  std::int64_t size;
  std::string_view directions;
};

struct Mistake {
  std::string_view id;
  Key title;  ///< Short enough for a row of a table.
  Key explanation;
  Key fix;
  void (*change)(Variant&) = nullptr;  ///< None for a habit, which changes no game.
  Witness witness = {};
};

/// Mistakes made together. They apply in order.
using Mistakes = std::vector<const Mistake*>;

std::span<const Mistake> catalogue();

/// Null if there is no such id.
const Mistake* find_mistake(std::string_view id);

Variant variant_of(const Game& game, const Mistakes& mistakes);

struct Prediction {
  std::int64_t answer;
  bool may_crash;  ///< An apple or the head is off the board, where a fixed grid ends.
};

/// What a program with these mistakes prints; with none, the right answer. Steps through the game.
Prediction predict(const Game& game, const Mistakes& mistakes);

}  // namespace snake
