// The helper of bench/large.
//   large_tool                 lists the families
//   large_tool FAMILY ITEMS    prints a game, and its answer on standard error
//   large_tool step            answers the game on standard input with the stepper
#include <iostream>

#include "families.hpp"
#include "game/stepper.hpp"
#include "text/reader.hpp"
#include "text/writer.hpp"

int main(int argc, char** argv) try {
  using namespace snake;
  if (argc == 1) {
    for (const std::string_view name : bench::family_names()) std::cout << name << '\n';
  } else if (argc == 2) {
    for_each_game(
        [](std::span<char> into) { return std::fread(into.data(), 1, into.size(), stdin); },
        [](const Game& game) {
          std::cout << Stepper(Draft::of(game)).finish().second << '\n';
          return false;
        });
  } else {
    const auto [game, answer] = bench::large_game(argv[1], std::stoll(argv[2]));
    std::cout << write_game(game);
    std::cerr << answer << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
