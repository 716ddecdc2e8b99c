#pragma once

#include <mutex>

#include "run/run_folder.hpp"

namespace snake::run {

/// Runs games in hosts that start the interpreter once, one for each thread that asks.
class Hosts {
 public:
  Hosts(fs::path model, Words words, os::Allowance allowance)
      : model_(std::move(model)), words_(std::move(words)), allowance_(allowance) {}

  /// Nothing for a game that a host cannot see through, quickly and well inside the limits.
  std::optional<Reply> run(const Request& request, const auto& reply_from) {
    std::unique_ptr<Host> host = take_host(request.hash_seed);
    if (!host) return std::nullopt;
    host->folder.supply(request.files);
    const double seconds = std::min(allowance_.cpu_seconds, allowance_.clock_seconds);
    const auto result = host->server(request.input, share_of_time * seconds);
    const std::lock_guard lock(mutex_);
    if (!result) {
      ++hosts_lost_;
      return std::nullopt;
    }
    ++games_served_;
    Reply reply = reply_from(*result, host->folder);
    reply.reused = true;
    idle_.push_back(std::move(host));
    return reply;
  }

 private:
  /// A game gets this share of the time limit in a host, which is many times what it needs.
  static constexpr double share_of_time = 0.1;
  /// Starting a host costs about as much as reuse saves on this many games.
  static constexpr int games_worth_a_host = 20;

  struct Host {
    Host(const fs::path& model, const Words& words, int seed, const os::Allowance& allowance)
        : folder(model),
          server(os::start_server(command_in(folder.path(), words, seed), allowance)),
          hash_seed(seed) {}

    RunFolder folder;
    os::Server server;
    int hash_seed;
  };

  /// Null once too many have been lost for hosts to be worth starting.
  std::unique_ptr<Host> take_host(int hash_seed) {
    std::unique_lock lock(mutex_);
    if (hosts_lost_ > 1 + games_served_ / games_worth_a_host) return nullptr;
    std::erase_if(idle_, [&](const auto& host) { return host->hash_seed != hash_seed; });
    if (!idle_.empty()) {
      std::unique_ptr<Host> host = std::move(idle_.back());
      idle_.pop_back();
      return host;
    }
    lock.unlock();
    const os::Allowance lifetime = {1e9, 1e9, allowance_.memory_bytes, allowance_.output_bytes};
    try {
      return std::make_unique<Host>(model_, words_, hash_seed, lifetime);
    } catch (const std::system_error&) {
      return nullptr;  // The fresh run meets the same trouble, and words it.
    }
  }

  fs::path model_;
  Words words_;
  os::Allowance allowance_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Host>> idle_;
  int games_served_ = 0;
  int hosts_lost_ = 0;
};

}  // namespace snake::run
