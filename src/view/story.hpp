// A game in words and pictures.
#pragma once

#include <functional>

#include "view/board.hpp"
#include "view/sentences.hpp"

namespace snake {

/// Where a lone board's sentence goes. Below it, the board keeps still as the sentence changes.
enum class Caption : std::uint8_t { above, below };

/// One second: the sentence and the board, or both games' side by side.
Lines scene(const Style& style, const Comparison& comparison, std::int64_t second, Room room,
            Caption place = Caption::above);

/// Tells the whole game, in pieces: the moments that matter, or every second.
void tell(const Style& style, const Comparison& comparison, bool every_second,
          const std::function<void(const std::string&)>& print);

}  // namespace snake
