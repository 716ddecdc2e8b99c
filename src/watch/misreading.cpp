#include "watch/roles.hpp"

namespace snake::watching {

std::optional<Lead> find_misreading(const Observations& runs, const Listing& listing) {
  const Game& game = runs.failing().game;
  if (game.apples().empty() || game.apples().front().row == std::ssize(game.turns()))
    return std::nullopt;
  for (const auto& entry : runs.winding_probe().recording.variables) {
    int line = 0;
    const auto gets_third_number = [&](const Observation& run) {
      const std::vector<Cell>& apples = run.game.apples();
      const Value third = {Value::Kind::number,
                           apples.empty() ? std::ssize(run.game.turns()) : apples.front().row};
      const History& history = run.recording.history(entry.first);
      const auto change = std::ranges::find(history, third, &Change::value);
      line = change != history.end() ? run.author_at(change->moment) : 0;
      return listing.reads_input(line) && listing.writes(line, entry.first.name) &&
             std::ranges::count(run.recording.visits, line, &Visit::line) == 1;
    };
    if (std::ranges::all_of(runs, gets_third_number))
      return Lead{line, say("watch.misread", game.turns().size(), entry.first.name,
                            game.apples().front().row)};
  }
  return std::nullopt;
}

}  // namespace snake::watching
