#pragma once

#include <mutex>

#include "run/known_program.hpp"

namespace snake::run {

/// Runs games in hosts that start the interpreter once, one for each thread that asks. A game that
/// its host cannot see through, quickly and well inside the limits, is run in a fresh process.
class ReusedProgram : public KnownProgram {
 public:
  explicit ReusedProgram(const KnownProgram& program);
  ~ReusedProgram() override;

  [[nodiscard]] Reply run(const Request& request) const override;

 private:
  struct Host;

  /// Null once too many have been lost for hosts to be worth starting.
  [[nodiscard]] std::unique_ptr<Host> take_host() const;

  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Host>> idle_;
  mutable int games_served_ = 0;
  mutable int hosts_lost_ = 0;
};

}  // namespace snake::run
