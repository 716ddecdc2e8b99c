// One run of a solution on one game.
#pragma once

#include "check/subject.hpp"

namespace snake {

struct Trial {
  Game game;
  std::int64_t expected;
  Reply reply;
  bool answer_comes_first = false;  ///< The program's extra output follows its answer.

  [[nodiscard]] bool ended_cleanly() const { return reply.ending == Verdict::accepted; }
  [[nodiscard]] bool fails() const { return verdict() != Verdict::accepted; }

  /// As the judge would give it.
  [[nodiscard]] Verdict verdict() const {
    if (!ended_cleanly()) return reply.ending;
    const bool right = without_trailing_space(reply.output) == std::to_string(expected);
    return right ? Verdict::accepted : Verdict::wrong_answer;
  }

  /// Whether it fails even if extra output is looked past.
  [[nodiscard]] bool logic_fails() const { return !ended_cleanly() || answer() != expected; }

  /// Whether its logic fails in the same way, on whatever game.
  [[nodiscard]] bool fails_like(const Trial& other) const {
    return logic_fails() && reply.ending == other.reply.ending &&
           (hit_limit() || answer().has_value() == other.answer().has_value());
  }

  /// Whether a run of the same game had the same result. Extra output, such as a time, may differ.
  [[nodiscard]] bool went_like(const Trial& other) const {
    if (reply.ending != other.reply.ending) return false;
    if (!ended_cleanly() || reply.output == other.reply.output) return true;
    if (!has_extra_output() || !other.has_extra_output()) return false;
    return numbers().front() == other.numbers().front() ||
           numbers().back() == other.numbers().back();
  }

  /// The whole numbers in the output, in order.
  [[nodiscard]] std::vector<std::int64_t> numbers() const {
    constexpr std::string_view digits = "0123456789";
    const std::string_view text = reply.output;
    const auto is_digit_at = [&](std::size_t i) {
      return i < text.size() && has(digits, text.substr(i, 1));
    };
    std::vector<std::int64_t> values;
    for (std::size_t end = 0, first = 0; (first = text.find_first_of(digits, end)) < text.size();) {
      end = first;
      while (is_digit_at(end) || (is_digit_at(end + 1) && text[end] == '.')) ++end;
      if (first > 0 && text[first - 1] == '-') --first;
      // A judge does not take `09` or `9.0` for 9.
      if (const auto value = number_in(text.substr(first, end - first))) values.push_back(*value);
    }
    return values;
  }

  /// The last number printed, or the first if the answer comes first.
  [[nodiscard]] std::optional<std::int64_t> answer() const {
    const std::vector<std::int64_t> printed = numbers();
    if (printed.empty()) return std::nullopt;
    return answer_comes_first ? printed.front() : printed.back();
  }

  /// Whether it ended cleanly, and printed a number and something more.
  [[nodiscard]] bool has_extra_output() const {
    const std::optional<std::int64_t> number = answer();
    return ended_cleanly() && number &&
           without_trailing_space(reply.output) != std::to_string(*number);
  }

  /// Whether it printed the answer alone, but as `9.0` or `09`.
  [[nodiscard]] bool misspells_answer() const {
    const std::string printed(without_trailing_space(reply.output));
    char* end = nullptr;
    const double value = std::strtod(printed.c_str(), &end);
    return verdict() == Verdict::wrong_answer && *end == '\0' &&
           value == static_cast<double>(expected) && logic_fails();
  }

  /// Whether it was stopped at a limit, which makes a run slow.
  [[nodiscard]] bool hit_limit() const {
    return reply.limit || (!ended_cleanly() && reply.ending != Verdict::runtime_error);
  }

  /// Whether it crashed on a line that is known.
  [[nodiscard]] bool has_crash_line() const { return reply.crash && reply.crash->line > 0; }

  /// Whether it printed too much on a game so large that debugging output would explain it.
  [[nodiscard]] bool printed_too_much_to_judge() const {
    // A program that prints its board every second stays within the output limit on such a game.
    constexpr std::int64_t short_seconds = 20;
    constexpr std::int64_t small_size = 10;
    return reply.ending == Verdict::output_limit &&
           (expected > short_seconds || game.size() > small_size);
  }
};

using Trials = std::vector<Trial>;

}  // namespace snake
