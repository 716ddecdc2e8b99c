#pragma once

#include <functional>
#include <span>

#include "game/playthrough.hpp"
#include "watch/watch.hpp"

namespace snake::watching {

/// A stretch of a recording.
struct Period {
  Moment first;
  Moment end;
};

/// A watched run, beside the right game.
struct Observation : WatchedRun {
  explicit Observation(const WatchedRun& run);

  [[nodiscard]] bool ended_cleanly() const { return ending == Ending::clean; }
  [[nodiscard]] bool hit_limit() const { return ending == Ending::limit; }
  [[nodiscard]] bool passes() const { return ended_cleanly() && answer == expected; }
  [[nodiscard]] Moment end() const { return recording.visits.size(); }
  [[nodiscard]] int line_at(Moment moment) const { return recording.visits[moment].line; }
  [[nodiscard]] int author_at(Moment moment) const { return recording.visits[moment].author; }

  Playthrough right;
  std::int64_t expected;
  Recording recording;
  bool has_whole_containers;  ///< A large game's are cut short, so only its head can be followed.
};

struct Observations : std::vector<Observation> {
  explicit Observations(const std::vector<WatchedRun>& runs) : vector(runs.begin(), runs.end()) {}

  [[nodiscard]] const Observation& winding_probe() const { return at(0); }
  [[nodiscard]] const Observation& looping_probe() const { return at(1); }
  [[nodiscard]] std::span<const Observation> probes() const { return {data(), size() - 1}; }
  [[nodiscard]] const Observation& failing() const { return back(); }
};

/// No probe's snake or apple comes there.
inline constexpr Cell bare_cell = {6, 2};

}  // namespace snake::watching
