#include "run/local_program.hpp"

#include "check/tokens.hpp"
#include "run/build.hpp"
#include "run/crash.hpp"
#include "run/local_files.hpp"
#include "run/source_text.hpp"

namespace snake::run {
namespace {

os::Allowance allowance_for(const Toolchain* toolchain, const Settings& settings) {
  // A command may start any language, so it gets the largest allowance, which is PyPy's.
  const double cpu = settings.cpu_seconds.value_or(toolchain != nullptr ? toolchain->seconds : 5);
  const auto memory =
      settings.megabytes.value_or(toolchain != nullptr ? toolchain->megabytes : 384);
  return {cpu, settings.wall_seconds.value_or(1.5 * cpu + 1), memory << 20,
          settings.output_kilobytes << 10};
}

Reply stopped(Verdict verdict, LimitHit::Kind kind, auto allowed, double used) {
  return {.ending = verdict, .limit = LimitHit{kind, static_cast<double>(allowed), used}};
}

Reply ending_of(const os::Result& result, const os::Allowance& allowance) {
  using enum LimitHit::Kind;
  switch (result.ending) {
    case os::Ending::out_of_cpu_time:
      return stopped(Verdict::time_limit, cpu_time, allowance.cpu_seconds, result.used);
    case os::Ending::out_of_clock_time:
      return stopped(Verdict::time_limit, clock_time, allowance.clock_seconds, result.used);
    case os::Ending::out_of_memory:
      return stopped(Verdict::memory_limit, memory, allowance.memory_bytes, result.used);
    case os::Ending::too_much_output:
      return stopped(Verdict::output_limit, output, allowance.output_bytes, result.used);
    case os::Ending::too_many_processes:
      return stopped(Verdict::runtime_error, processes, os::most_processes, result.used);
    default:
      return {result.succeeded() ? Verdict::accepted : Verdict::runtime_error};
  }
}

}  // namespace

LocalProgram::LocalProgram(std::filesystem::path file, std::string source, Settings settings,
                           const Toolchain* toolchain)
    : file_(std::move(file)),
      source_(std::move(source)),
      settings_(std::move(settings)),
      toolchain_(toolchain),
      allowance_(allowance_for(toolchain, settings_)),
      copy_name_(file_.filename()),
      furnishing_{std::make_shared<Scratch>()} {
  make_folders(furnishing_.model->path() / nested_folder);
}

Reply LocalProgram::run(const Request& request) const {
  const RunFolder folder(furnishing_);
  folder.supply(request.input);
  os::Command started = command(folder, request);
  if (!request.empty_stdin) started.input = request.input;
  if (request.whole_output) started.kept_bytes = allowance_.output_bytes;
  os::Allowance allowance = allowance_;
  if (request.seconds) {
    const double seconds = slowness_ * *request.seconds;
    allowance.cpu_seconds = std::min(allowance.cpu_seconds, seconds);
    allowance.clock_seconds = std::min(allowance.clock_seconds, 2 * seconds);
  }
  return reply_to(run_command(started, allowance), allowance, folder);
}

Subject::Form LocalProgram::with_files(const std::string& errors) const {
  LocalFiles files = find_local_files(source_, errors, file_name());
  if (files.names.empty() || file_.empty()) return nullptr;
  std::unique_ptr<LocalProgram> program = with_source(std::move(files.source));
  program->furnishing_.input_files = files.names;
  return program->build_.errors ? nullptr : std::move(program);
}

Reply LocalProgram::reply_to(const os::Result& result, const os::Allowance& allowance,
                             const RunFolder& folder) const {
  Reply reply = ending_of(result, allowance);
  const std::string errors = replace_all(result.errors, folder.path().string(), ".");
  reply.errors = toolchain_ != nullptr ? replace_all(errors, copy_name_, file_name()) : errors;
  reply.output =
      result.output.empty() && result.succeeded() ? folder.take_written_file() : result.output;
  reply.seconds = result.seconds;
  if (reply.limit) return reply;
  if (result.succeeded()) {
    if (a_thread_died(errors)) reply.crash = find_crash(errors, copy_name_);
    return reply;
  }

  acquit_machine(result, address_space_for(toolchain_));
  if (ran_out_of_memory(errors, copy_name_)) {
    reply.ending = Verdict::memory_limit;
    reply.limit = {LimitHit::Kind::memory, static_cast<double>(allowance.memory_bytes), 0};
  }
  Crash crash = find_crash(errors, copy_name_).value_or(Crash());
  if (line_of(source_, crash.line).empty()) crash.line = 0;
  if (result.ending == os::Ending::exited) {
    crash.exit_code = result.code;
  } else {
    crash.signal = result.code;
    if (crash.cause.empty()) crash.cause = os::signal_name(result.code);
  }
  reply.crash = crash;
  return reply;
}

}  // namespace snake::run
