#pragma once

#include "game/game.hpp"
#include "text/source.hpp"
#include "wording/text.hpp"

namespace snake {

struct Breach {
  std::int64_t line;
  Text cause;
};

inline constexpr std::size_t most_breaches = 20;

/// The ways in which a file departs from the judge's limits and exact layout, in order. After
/// `most_breaches` it stops, with a last entry that says so.
std::vector<Breach> validate(const Source& source);

/// The draft as a game, if the judge would allow it.
std::optional<Game> judge_game(const Draft& draft);

}  // namespace snake
