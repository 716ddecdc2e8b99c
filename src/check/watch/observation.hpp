#pragma once

#include "check/lab.hpp"
#include "check/watch/recording.hpp"
#include "game/playthrough.hpp"

namespace snake::watching {

/// A watched run, beside the right game.
struct Observation {
  explicit Observation(Trial watched);

  [[nodiscard]] bool passes() const { return !trial.logic_fails(); }
  [[nodiscard]] Moment end() const { return recording.visits.size(); }
  [[nodiscard]] int line_at(Moment moment) const { return recording.visits[moment].line; }
  [[nodiscard]] int author_at(Moment moment) const { return recording.visits[moment].author; }

  Trial trial;
  Playthrough right;
  Recording recording;
  bool has_whole_containers;  ///< A large game's are cut short, so only its head can be followed.
};

/// The probes in their order, and then the game in question.
using Observations = std::vector<Observation>;

/// `watcher` is a lab for a watched form of the program.
Observations observe_with_probes(const Lab& watcher, const Game& game);

/// No probe's snake or apple comes there.
inline constexpr Cell bare_cell = {6, 2};

/// Whether recording the game would take more than a moment.
bool is_too_long_to_watch(const Game& game);

}  // namespace snake::watching
