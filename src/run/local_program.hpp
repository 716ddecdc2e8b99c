#pragma once

#include "run/language.hpp"
#include "run/program.hpp"
#include "run/run_folder.hpp"
#include "run/tools.hpp"

namespace snake::run {

/// What every program of this machine does: runs in a folder of its own, under the limits.
class LocalProgram : public Subject {
 public:
  [[nodiscard]] std::string file_name() const override { return file_.filename(); }
  [[nodiscard]] const std::string& source() const override { return source_; }
  [[nodiscard]] const Build& build() const override { return build_; }
  [[nodiscard]] Reply run(const Request& request) const override;
  [[nodiscard]] Form with_files(const std::string& errors) const override;

 protected:
  /// `toolchain` is null for a command of the user's.
  LocalProgram(std::filesystem::path file, std::string source, Settings settings,
               const Toolchain* toolchain);

  [[nodiscard]] virtual os::Command command(const RunFolder& folder,
                                            const Request& request) const = 0;
  /// The same program, built from another source.
  [[nodiscard]] virtual std::unique_ptr<LocalProgram> with_source(std::string source) const = 0;

  /// Throws Failure if the machine is to blame for how the run ended.
  [[nodiscard]] virtual Reply reply_to(const os::Result& result, const os::Allowance& allowance,
                                       const RunFolder& folder) const;

  std::filesystem::path file_;
  std::string source_;
  Settings settings_;
  const Toolchain* toolchain_;
  os::Allowance allowance_;
  double slowness_ = 1;
  std::string copy_name_;
  Build build_;
  Furnishing furnishing_;
};

}  // namespace snake::run
