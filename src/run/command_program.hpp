#pragma once

#include "run/local_program.hpp"

namespace snake::run {

/// A program that the user's own shell commands build and run.
class CommandProgram : public LocalProgram {
 public:
  CommandProgram(std::filesystem::path file, std::string bytes, Settings settings);

 protected:
  [[nodiscard]] os::Command command(const RunFolder& folder, const Request& request) const override;
  [[nodiscard]] std::unique_ptr<LocalProgram> with_source(std::string source) const override;
  [[nodiscard]] Reply reply_to(const os::Result& result, const os::Allowance& allowance,
                               const RunFolder& folder) const override;

 private:
  [[nodiscard]] os::Command in_shell(const std::string& script,
                                     const std::filesystem::path& folder) const;
  void run_build(const std::string& script);

  std::string script_;
};

}  // namespace snake::run
