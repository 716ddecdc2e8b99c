#include "run/reused_program.hpp"

namespace snake::run {
namespace {

/// A game gets this share of the time limit in a host, which is many times what it needs.
constexpr double share_of_time = 0.1;
constexpr int games_worth_a_host = 20;

}  // namespace

struct ReusedProgram::Host {
  Host(const Furnishing& furnishing, const Words& words, const os::Allowance& allowance)
      : folder(furnishing), server(command_in(folder.path(), words), allowance) {}

  RunFolder folder;
  os::Server server;
};

ReusedProgram::ReusedProgram(const KnownProgram& program) : KnownProgram(program) {}

ReusedProgram::~ReusedProgram() = default;

Reply ReusedProgram::run(const Request& request) const {
  std::unique_ptr<Host> host = request.empty_stdin || request.whole_output ? nullptr : take_host();
  if (!host) return LocalProgram::run(request);

  host->folder.supply(request.input);
  const double seconds = share_of_time * std::min(allowance_.cpu_seconds, allowance_.clock_seconds);
  const std::optional<os::Result> result = host->server.handle(request.input, seconds);
  std::unique_lock lock(mutex_);
  if (!result) {
    ++hosts_lost_;
    lock.unlock();
    host.reset();
    return LocalProgram::run(request);
  }
  Reply reply = reply_to(*result, allowance_, host->folder);
  reply.reused = true;
  ++games_served_;
  idle_.push_back(std::move(host));
  return reply;
}

std::unique_ptr<ReusedProgram::Host> ReusedProgram::take_host() const {
  std::unique_lock lock(mutex_);
  if (hosts_lost_ > 1 + games_served_ / games_worth_a_host) return nullptr;
  if (!idle_.empty()) {
    std::unique_ptr<Host> host = std::move(idle_.back());
    idle_.pop_back();
    return host;
  }
  lock.unlock();
  const os::Allowance lifetime = {1e9, 1e9, allowance_.memory_bytes, allowance_.output_bytes};
  try {
    return std::make_unique<Host>(furnishing_, workshop_->words(toolchain_->reused.run), lifetime);
  } catch (const std::system_error&) {
    return nullptr;  // The fresh run meets the same trouble, and words it.
  }
}

}  // namespace snake::run
