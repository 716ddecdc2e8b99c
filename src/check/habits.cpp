#include "check/habits.hpp"

#include <algorithm>

#include "suite/suite.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

bool alike(const Reply& one, const Reply& other) {
  return one.ending == other.ending && one.output == other.output;
}

std::string with_crlf(std::string_view text) {
  std::string converted;
  for (const char byte : text) converted += byte == '\n' ? "\r\n" : std::string(1, byte);
  return converted;
}

}  // namespace

bool reads_file(const Lab& as_saved, const Runner& with_files, const Trial& failure) {
  // The samples come in when the logic behind the habit fails the first game in the same way.
  std::vector<Game> games = {failure.game};
  for (const NamedGame& sample : samples()) games.push_back(sample.game);
  for (const Game& game : games) {
    const Trial saved = game == failure.game ? failure : as_saved.run(game);
    const std::string input = write_game(game);
    const Reply supplied = with_files({input, as_saved.seconds});
    if (!alike(supplied, saved.reply)) {
      return alike(supplied, with_files({input, as_saved.seconds, true}));
    }
    if (saved.hit_limit()) break;
  }
  return false;
}

bool prints_extra(const Trials& evidence, bool logic_is_known) {
  return std::ranges::any_of(evidence, [&](const Trial& trial) {
    return trial.has_extra_output() &&
           (logic_is_known || std::ranges::count(trial.numbers(), trial.expected) > 0);
  });
}

bool answers_first(const Trials& evidence) {
  int lead = 0;
  for (const Trial& trial : evidence) {
    const std::vector<std::int64_t> numbers = trial.numbers();
    if (numbers.empty()) continue;
    lead += numbers.front() == trial.expected ? 1 : 0;
    lead -= numbers.back() == trial.expected ? 1 : 0;
  }
  // Debugging output that opens with N, or with second 1, is right on a few games by chance.
  return lead > std::ssize(evidence) / 3;
}

bool needs_crlf(const Lab& lab, const Trials& evidence) {
  Lab crlf = lab;
  crlf.runner = [&](Request request) {
    request.input = with_crlf(request.input);
    return lab.runner(request);
  };
  int passed_with_lf = 0;
  int passed_with_crlf = 0;
  for (const NamedGame& sample : samples()) {
    const auto seen = std::ranges::find(evidence, sample.game, &Trial::game);
    const Trial lf = seen != evidence.end() ? *seen : lab.run(sample.game);
    if (lf.lenient_verdict() == Verdict::accepted) {
      ++passed_with_lf;
    } else if (crlf.run(sample.game).lenient_verdict() == Verdict::accepted) {
      ++passed_with_crlf;
    }
  }
  // One sample can come right by luck, when a stray CR makes every turn a left or a right.
  return passed_with_crlf >= 2 && passed_with_lf == 0;
}

}  // namespace snake
