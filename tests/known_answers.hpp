#pragma once

#include <snake/snake.hpp>
#include <vector>

namespace snake {

/// For each mistake, an input with the fewest apples and turns that shows it.
struct KnownAnswer {
  std::string_view id;
  std::string_view input;
  std::int64_t right;
  std::int64_t gets;
};

inline const std::vector<KnownAnswer> known_answers = [] {
  constexpr std::string_view full = "2 3 1 2 2 1 2 2 3 1 D 2 D 3 D";
  constexpr std::string_view least = "2 0 1 1 D";
  return std::vector<KnownAnswer>{
      {"start-cell-not-body", full, 4, 5},
      {"tail-moves-first", full, 4, 5},
      {"grows-late", full, 4, 5},
      {"body-ignored", full, 4, 5},
      {"apples-zero-based", full, 4, 5},
      {"apple-not-removed", "3 2 1 2 1 3 4 2 D 3 D 4 D 5 D", 7, 6},
      {"row-column-swapped", "3 3 1 2 1 3 2 2 3 2 D 3 D 4 D", 5, 6},
      {"tail-never-moves", "2 0 3 1 D 2 D 3 D", 5, 4},
      {"times-relative", "2 0 2 1 D 2 D", 4, 3},
      {"answer-plus-one", least, 3, 4},
      {"answer-minus-one", least, 3, 2},
      {"turn-early", least, 3, 2},
      {"turn-late", least, 3, 2},
      {"turns-mirrored", least, 3, 2},
      {"stops-at-last-turn", least, 3, 1},
      {"board-too-small", least, 3, 1},
      {"board-too-large", least, 3, 4},
  };
}();

inline std::size_t items_in(const Game& game) { return game.apples().size() + game.turns().size(); }

}  // namespace snake
