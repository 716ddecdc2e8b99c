#include "check/trial.hpp"

#include <algorithm>
#include <charconv>

namespace snake {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n\f\v") + 1);
}

/// The stretches that look like numbers, such as `12`, `-1` and `9.0`.
std::vector<std::string_view> numerals(std::string_view text) {
  std::vector<std::string_view> found;
  const auto digit_at = [&](std::size_t i) { return i < text.size() && digits.find(text[i]) < 10; };
  for (std::size_t end = 0, first = 0; (first = text.find_first_of(digits, end)) < text.size();) {
    end = first;
    while (digit_at(end) || (digit_at(end + 1) && text[end] == '.')) ++end;
    if (first > 0 && text[first - 1] == '-') --first;
    found.push_back(text.substr(first, end - first));
  }
  return found;
}

/// Nothing for `09` or `9.0`, which a judge does not take for 9.
std::optional<std::int64_t> value_of(std::string_view numeral) {
  std::int64_t value = 0;
  std::from_chars(numeral.data(), numeral.data() + numeral.size(), value);
  return std::to_string(value) == numeral ? std::optional(value) : std::nullopt;
}

}  // namespace

Verdict Trial::verdict() const {
  if (reply.ending != Verdict::accepted) return reply.ending;
  const bool right = without_trailing_space(reply.output) == std::to_string(expected);
  return right ? Verdict::accepted : Verdict::wrong_answer;
}

Verdict Trial::lenient_verdict() const {
  return reply.ending == Verdict::accepted && answer() == expected ? Verdict::accepted : verdict();
}

std::vector<std::int64_t> Trial::numbers() const {
  std::vector<std::int64_t> values;
  for (const std::string_view numeral : numerals(reply.output)) {
    if (const auto value = value_of(numeral)) values.push_back(*value);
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

bool Trial::drowned() const {
  return reply.ending == Verdict::output_limit && (expected > 20 || game.size() > 10);
}

bool Trial::hit_limit() const {
  return reply.ending != Verdict::accepted && reply.ending != Verdict::runtime_error;
}

}  // namespace snake
