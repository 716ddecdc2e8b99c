#include <iostream>
#include <snake/snake.hpp>

int main() {
  const snake::Game built(1'000'000'000'000, {{1, 2}}, {{5, snake::Side::right}});
  std::cout << snake::solve(built).second << '\n';

  try {
    std::cout << snake::solve(snake::parse("6 0 1 3 D")).second << '\n';
    std::cout << snake::solve(snake::parse("6 0 1 3 U")).second << '\n';
  } catch (const snake::InputError& error) {
    std::cout << "refused at column " << error.column() << '\n';
  }
}
