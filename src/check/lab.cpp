#include "check/lab.hpp"

#include <future>
#include <mutex>

#include "mistakes/catalogue.hpp"
#include "text/writer.hpp"

namespace snake {

Trial Lab::run(const Game& game) const {
  return {game, predict(game, {}).answer, runner({write_game(game), seconds}), answer_comes_first};
}

Trials Lab::run_until(std::span<const Game> games, const Stop& stop) const {
  std::vector<std::optional<Trial>> slots(games.size());
  std::mutex mutex;
  std::size_t next = 0;
  std::size_t done = 0;
  std::size_t end = games.size();
  const auto work = [&] {
    for (std::unique_lock lock(mutex); next < end;) {
      const std::size_t index = next++;
      lock.unlock();
      Trial trial = run(games[index]);
      lock.lock();
      if (stop(trial)) end = std::min(end, index + 1);
      slots[index] = std::move(trial);
      if (progress) progress(++done, games.size());
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() < std::min<std::size_t>(jobs, games.size())) {
    workers.push_back(std::async(std::launch::async, work));
  }
  for (std::future<void>& worker : workers) worker.get();

  // A run that had started beyond the stop is dropped, since one thread would not have made it.
  Trials trials;
  for (std::optional<Trial>& slot : std::span(slots).first(end)) {
    if (slot) trials.push_back(std::move(*slot));
  }
  return trials;
}

}  // namespace snake
