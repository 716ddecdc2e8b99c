// A game in words and pictures.
#pragma once

#include <functional>

#include "view/board.hpp"

namespace snake {

/// What happens in a step. `cell` is what to call the head's cell.
Text sentence_for(const Step& step, const Text& cell);

/// What happens in a second, which may be after the end.
Text sentence_at(const Replay& replay, std::int64_t second);

/// Where the mistaken game leaves the right one, or that it does not.
Text difference_in(const Comparison& comparison);

/// Where a lone board's sentence goes. Below it, the board keeps still as the sentence changes.
enum class Caption : std::uint8_t { above, below };

/// One second: the sentence and the board, or both games' side by side.
Lines scene(const Style& style, const Comparison& comparison, std::int64_t second, Room room,
            Caption place = Caption::above);

/// Tells the whole game, in pieces: the moments that matter, or every second.
void tell(const Style& style, const Comparison& comparison, bool every_second,
          const std::function<void(const std::string&)>& print);

}  // namespace snake
