#pragma once

#include <optional>
#include <span>

#include "text/lexer.hpp"
#include "text/passed_text.hpp"

namespace snake {

/// Reads one game, which starts with the words in `opening` (at most three) and goes on in the
/// lexer. Throws Refusal for a faulty game, or one that may have begun in the text passed over. The
/// L of the game before, if any, helps to guess the slip.
Game parse_game(Lexer& lexer, std::span<const Word> opening, const PassedText& passed,
                std::optional<std::int64_t> previous_turn_count);

}  // namespace snake
