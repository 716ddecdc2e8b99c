#pragma once

#include <optional>
#include <span>

#include "text/lexer.hpp"

namespace snake {

/// Reads one game, which starts with the words in `opening` (at most three) and goes on in the
/// lexer. Throws Refusal. The L of the game before, if any, helps to guess the slip.
Game parse_game(Lexer& lexer, std::span<const Word> opening,
                std::optional<std::int64_t> previous_turn_count);

}  // namespace snake
