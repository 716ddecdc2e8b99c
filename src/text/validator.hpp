#pragma once

#include "text/refusal.hpp"
#include "text/source.hpp"

namespace snake {

inline constexpr std::size_t most_breaches = 20;

/// The ways in which a file departs from the judge's limits and exact layout, in order. After
/// `most_breaches` it stops, with a last entry that says so.
std::vector<Note> validate(const Source& source);

/// The draft as a game, if the judge would allow it.
std::optional<Game> judge_game(const Draft& draft);

}  // namespace snake
