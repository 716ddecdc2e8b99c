#include "check/trial.hpp"

#include <cstdlib>

namespace snake {
namespace {

constexpr std::string_view digits = "0123456789";

/// A program that prints its board every second stays within the output limit on such a game.
constexpr std::int64_t short_seconds = 20;
constexpr std::int64_t small_size = 10;

/// The stretches that look like numbers, such as `12`, `-1` and `9.0`.
std::vector<std::string_view> numerals(std::string_view text) {
  std::vector<std::string_view> found;
  const auto digit_at = [&](std::size_t i) {
    return i < text.size() && has(digits, text.substr(i, 1));
  };
  for (std::size_t end = 0, first = 0; (first = text.find_first_of(digits, end)) < text.size();) {
    end = first;
    while (digit_at(end) || (digit_at(end + 1) && text[end] == '.')) ++end;
    if (first > 0 && text[first - 1] == '-') --first;
    found.push_back(text.substr(first, end - first));
  }
  return found;
}

}  // namespace

Verdict Trial::verdict() const {
  if (reply.ending != Verdict::accepted) return reply.ending;
  const bool right = without_trailing_space(reply.output) == std::to_string(expected);
  return right ? Verdict::accepted : Verdict::wrong_answer;
}

bool Trial::logic_fails() const {
  return reply.ending != Verdict::accepted || answer() != expected;
}

bool Trial::fails_like(const Trial& other) const {
  return logic_fails() && reply.ending == other.reply.ending &&
         (hit_limit() || answer().has_value() == other.answer().has_value());
}

bool Trial::went_like(const Trial& other) const {
  if (reply.ending != other.reply.ending) return false;
  if (reply.ending != Verdict::accepted || reply.output == other.reply.output) return true;
  if (!has_extra_output() || !other.has_extra_output()) return false;
  return numbers().front() == other.numbers().front() || numbers().back() == other.numbers().back();
}

std::vector<std::int64_t> Trial::numbers() const {
  std::vector<std::int64_t> values;
  for (const std::string_view numeral : numerals(reply.output)) {
    // A judge does not take `09` or `9.0` for 9.
    if (const auto value = number_in(numeral)) values.push_back(*value);
  }
  return values;
}

std::optional<std::int64_t> Trial::answer() const {
  const std::vector<std::int64_t> printed = numbers();
  if (printed.empty()) return std::nullopt;
  return answer_comes_first ? printed.front() : printed.back();
}

bool Trial::has_extra_output() const {
  const std::optional<std::int64_t> number = answer();
  return reply.ending == Verdict::accepted && number &&
         without_trailing_space(reply.output) != std::to_string(*number);
}

bool Trial::misspells_answer() const {
  const std::string printed(without_trailing_space(reply.output));
  char* end = nullptr;
  const double value = std::strtod(printed.c_str(), &end);
  return verdict() == Verdict::wrong_answer && *end == '\0' &&
         value == static_cast<double>(expected) && logic_fails();
}

bool Trial::printed_too_much_to_judge() const {
  return reply.ending == Verdict::output_limit &&
         (expected > short_seconds || game.size() > small_size);
}

bool Trial::hit_limit() const {
  return reply.limit ||
         (reply.ending != Verdict::accepted && reply.ending != Verdict::runtime_error);
}

}  // namespace snake
