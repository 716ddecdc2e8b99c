// Reads games as people save them: finds each among labels and pasted answers. docs/input.md
// states the forms.
#pragma once

#include "text/refusal.hpp"
#include "text/source.hpp"

namespace snake {

/// Told of what is passed over that the user may have meant as part of a game.
using NoteSink = std::function<void(const Note&)>;

/// Hands over each game as soon as it is read, until `take` returns false. Throws Refusal for a
/// faulty game, or if there is none.
void for_each_game(const Source& source, const std::function<bool(Game)>& take,
                   const NoteSink& note = {});

}  // namespace snake
