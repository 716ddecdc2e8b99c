// One run of a solution on one game.
#pragma once

#include <functional>
#include <optional>
#include <snake/snake.hpp>
#include <string>
#include <vector>

namespace snake {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
};

struct Request {
  std::string input;
  std::optional<double> seconds = {};  ///< A tighter time limit than the judge's.
  bool empty_stdin = false;            ///< The input is only in the files, if any are supplied.
};

struct Reply {
  Verdict ending = Verdict::accepted;  ///< `accepted` for any clean exit, whatever was printed.
  std::string output = {};
  std::string errors = {};
  double seconds = 0;
};

/// Runs a solution. It is called from several threads at once.
using Runner = std::function<Reply(const Request&)>;

struct Trial {
  Game game;
  std::int64_t expected;
  Reply reply;
  bool answer_comes_first = false;  ///< The program's extra output follows its answer.

  /// As the judge would give it.
  [[nodiscard]] Verdict verdict() const;
  /// The same, but looking past extra output.
  [[nodiscard]] Verdict lenient_verdict() const;

  /// The whole numbers in the output, in order.
  [[nodiscard]] std::vector<std::int64_t> numbers() const;
  /// The last number printed, or the first if the answer comes first.
  [[nodiscard]] std::optional<std::int64_t> answer() const;
  /// Whether it ended cleanly, and printed a number and something more.
  [[nodiscard]] bool has_extra_output() const;
  /// Whether it was stopped at a limit, which makes a run slow.
  [[nodiscard]] bool hit_limit() const;
  /// Whether it printed too much on a game so large that debugging output would explain it.
  [[nodiscard]] bool drowned() const;
};

using Trials = std::vector<Trial>;

}  // namespace snake
