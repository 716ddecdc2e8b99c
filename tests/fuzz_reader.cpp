// Any bytes are either refused, or are a game that survives writing and that both solvers agree on.
#include <cstdlib>

#include "game/stepper.hpp"
#include "text/reader.hpp"
#include "text/validator.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

std::string checked_text(const Game& game) {
  std::string written = write_game(game);
  require(parse(written) == game);
  const Outcome outcome = solve(game);
  require(outcome.second > 2000 || outcome == Stepper(Draft::of(game)).finish());
  return written;
}

/// The games read and then the refusal, if any, when the text arrives `chunk` bytes at a time.
std::string reading_of(std::string_view text, std::size_t chunk) {
  const Source whole = source_of(text);
  std::string reading;
  try {
    for_each_game(
        [&](std::span<char> into) { return whole(into.first(std::min(chunk, into.size()))); },
        [&](const Game& game) {
          reading += checked_text(game);
          return true;
        });
  } catch (const InputError& error) {
    reading += error.what();
  }
  return reading;
}

}  // namespace
}  // namespace snake

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace snake;
  const std::string_view text(data, size);
  // A byte at a time, the reader cannot take its short cut for plain lines.
  const std::string reading = reading_of(text, size + 1);
  require(reading == reading_of(text, 1));
  if (validate(source_of(text)).empty()) require(reading == text);
  return 0;
}
