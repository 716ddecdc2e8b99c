#pragma once

#include "languages/build.hpp"
#include "languages/reply.hpp"
#include "run/program.hpp"
#include "run/run_folder.hpp"

namespace snake::run {

inline os::Allowance allowance_for(const Language& language, const Settings& settings) {
  const double cpu = settings.cpu_seconds.value_or(language.seconds);
  return {cpu, settings.wall_seconds.value_or(1.5 * cpu + 1),
          settings.megabytes.value_or(language.megabytes) << 20, settings.output_kilobytes << 10};
}

inline std::optional<LimitHit> limit_hit(const os::Exit& exit) {
  using enum LimitHit::Kind;
  const std::map<os::Ending, LimitHit::Kind> kinds = {{os::Ending::out_of_cpu_time, cpu_time},
                                                      {os::Ending::out_of_clock_time, clock_time},
                                                      {os::Ending::out_of_memory, memory},
                                                      {os::Ending::too_much_output, output},
                                                      {os::Ending::too_many_processes, processes}};
  if (!kinds.contains(exit.ending)) return std::nullopt;
  return LimitHit{kinds.at(exit.ending), exit.allowed, exit.used};
}

/// What every program of this machine does: runs in a folder of its own, under the limits.
class LocalProgram : public Subject {
 public:
  [[nodiscard]] const SourceCode& source() const override { return source_; }
  [[nodiscard]] const Build& build() const override { return build_; }
  [[nodiscard]] Form with_source(const std::string& text) const override {
    return load_program(file_, settings_, text);
  }

  [[nodiscard]] Reply run(const Request& request) const override {
    RunFolder folder(model_->path());
    folder.supply(request.files);
    os::Command started = command(folder, request);
    started.input = request.input;
    if (request.whole_output) started.kept_bytes = allowance_.output_bytes;
    os::Allowance allowance = allowance_;
    if (request.seconds) {
      const double seconds = slowness_ * *request.seconds;
      allowance.cpu_seconds = std::min(allowance.cpu_seconds, seconds);
      allowance.clock_seconds = std::min(allowance.clock_seconds, 2 * seconds);
    }
    return reply_from(run_command(started, allowance), folder);
  }

 protected:
  LocalProgram(const fs::path& file, const Language& language, std::string text, Settings settings)
      : file_(file),
        language_(language),
        settings_(std::move(settings)),
        source_{file.filename(), std::move(text), language.syntax} {
    make_folders(model_folder());
  }

  [[nodiscard]] virtual os::Command command(const RunFolder& folder,
                                            const Request& request) const = 0;
  /// Throws Failure if the machine is to blame for how a run failed.
  virtual void require_own_fault(const os::Result& failed) const = 0;

  [[nodiscard]] Reply reply_from(const os::Result& result, const RunFolder& folder) const {
    const std::optional<LimitHit> limit = limit_hit(result);
    if (!limit && !result.succeeded()) require_own_fault(result);
    const bool exited = result.ending == os::Ending::exited;
    return reply_to({.limit = limit,
                     .exit_code = exited ? result.code : 0,
                     .signal = exited ? 0 : result.code,
                     .signal_name = exited || limit ? "" : os::signal_name(result.code),
                     .output = result.output,
                     .errors = result.errors,
                     .written = folder.take_written(),
                     .seconds = result.seconds,
                     .folder = folder.path(),
                     .copy_name = copy_.name,
                     .memory_bytes = static_cast<double>(allowance_.memory_bytes)},
                    language_, source_);
  }

  /// What each run finds in its folder lies here.
  [[nodiscard]] fs::path model_folder() const { return model_->path() / nested_folder; }

  fs::path file_;
  const Language& language_;  ///< By the file's name.
  Settings settings_;
  SourceCode source_;
  Copy copy_ = {source_.text, source_.name};
  os::Allowance allowance_ =
      allowance_for(settings_.command ? other_language() : language_, settings_);
  double slowness_ = 1;
  Build build_;
  std::shared_ptr<const Scratch> model_ = std::make_shared<Scratch>();
};

}  // namespace snake::run
