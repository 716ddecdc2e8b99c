// Reads a program's own game from recordings, and finds the lines behind its first wrong step.
#pragma once

#include <memory>
#include <snake/snake.hpp>

#include "watch/recording.hpp"
#include "wording/text.hpp"

namespace snake {

/// Where a watched run leaves its recording.
inline constexpr const char* recording_file = "recording";

/// How much a watched run records.
struct Detail {
  std::int64_t most_items = 0;   ///< Of each container.
  std::int64_t most_visits = 0;  ///< To each line, before it is passed over.
};

/// Short games whose paths no counting variable follows by chance. No two have the same N, K or L.
struct Probes {
  Game winding;   ///< Eats, turns both ways, crosses its old trail, and ends on its body.
  Game looping;   ///< Eats once, circles, outlasts its turns, and ends on a wall.
  Game straight;  ///< Has no apple, and one turn, into a wall.
};

Probes probes();

/// Whether recording the game would take more than a moment.
bool is_too_long_to_watch(const Game& game);

Detail detail_for(const Game& game);

struct WatchedRun {
  enum class Ending : std::uint8_t { clean, crash, limit };

  Game game;
  std::string text;  ///< The recording.
  Ending ending = Ending::clean;
  std::optional<std::int64_t> answer = {};
  bool printed_nothing = false;
  int crash_line = 0;
};

/// What is known of the failure without watching.
struct Known {
  int crash_line = 0;  ///< A sanitizer's counts too.
  bool ended_cleanly = true;
  bool varies = false;
  bool logic_passes = false;
  bool prints_too_much = false;
  bool answer_comes_first = false;
};

/// What the program was seen to do on the failing game.
struct Watched {
  enum class Kind { moves_elsewhere, stops_early, plays_on, wrong_body, prints_wrong };

  Kind kind;
  std::int64_t second;     ///< The first at which it differs from the right game.
  std::vector<Cell> path;  ///< Of its head, from second 0.
  /// For each of those seconds, from the tail to the head; the head alone if no more was seen.
  std::vector<std::vector<Cell>> bodies = {};
  Text head_name = {};
  std::string body_name = {};  ///< The variable that `bodies` shows; empty for the head alone.
};

/// The run of the failing game, for the learner to step through.
struct Steps {
  SourceCode source;
  watching::Recording recording;
  /// Where each second begins, from second 0. Only that one, if the snake was not followed.
  std::vector<watching::Moment> seconds = {0};
  watching::Moment opening = 0;  ///< Where it first goes wrong, as far as that is known.
};

/// A line to look at, and the recorded fact for which it is shown.
struct Lead {
  int line;
  Text reason;
};

struct Seen {
  std::shared_ptr<const Steps> steps = {};
  std::optional<Watched> watched = {};
  Text account = {};             ///< Of what was watched, in a sentence or two.
  std::vector<Lead> lines = {};  ///< Likeliest first. They may repeat.
  std::vector<int> stray_prints = {};
  /// It notices the hit or holds the cell, so the fix for its mistake asks for what it does.
  bool knows_of_the_hit = false;
};

/// `texts` are those of the probes, in their order, and then that of the failing game; or none.
Seen read_runs(const std::vector<WatchedRun>& texts, const SourceCode& source, const Known& known);

}  // namespace snake
