// The floor for any solver: it stores a clean game from standard input, and does nothing else.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

/// Words that are each followed by exactly one separator.
class Words {
 public:
  std::int64_t number() {
    top_up();
    std::int64_t value = 0;
    next_ = std::from_chars(next_, end_, value).ptr + 1;
    return value;
  }

  char letter() {
    top_up();
    next_ += 2;
    return next_[-2];
  }

 private:
  void top_up() {
    if (end_ - next_ >= 32) return;
    char* kept_end = std::copy(next_, end_, buffer_.data());
    next_ = buffer_.data();
    end_ = kept_end + read(STDIN_FILENO, kept_end, buffer_.size() - 32);
  }

  std::array<char, 1 << 16> buffer_{};
  const char* next_ = buffer_.data();
  const char* end_ = buffer_.data();
};

}  // namespace

int main() {
  Words words;
  std::int64_t sum = words.number();
  std::vector<std::int64_t> coordinates;
  const std::int64_t apples = words.number();
  coordinates.reserve(2 * apples);
  for (std::int64_t i = 0; i < 2 * apples; ++i) coordinates.push_back(words.number());

  std::vector<std::int64_t> seconds;
  std::vector<char> sides;
  const std::int64_t turns = words.number();
  seconds.reserve(turns);
  sides.reserve(turns);
  for (std::int64_t i = 0; i < turns; ++i) {
    seconds.push_back(words.number());
    sides.push_back(words.letter());
  }
  // Items picked by the input, so that the compiler must keep them all.
  if (apples > 0) sum += coordinates[sum % apples];
  if (turns > 0) sum += seconds[sum % turns] + sides[sum % turns];
  std::printf("%lld\n", static_cast<long long>(sum));
}
