#pragma once

#include "run/build.hpp"
#include "run/local_program.hpp"

namespace snake::run {

/// A program in a language of the table.
class KnownProgram : public LocalProgram {
 public:
  KnownProgram(const std::filesystem::path& file, std::string source, Settings settings);

  [[nodiscard]] Form reused() const override;
  [[nodiscard]] Form sanitized() const override;
  [[nodiscard]] Form watched() const override;
  [[nodiscard]] std::string missing_debugger() const override;

 protected:
  [[nodiscard]] os::Command command(const RunFolder& folder, const Request& request) const override;
  [[nodiscard]] std::unique_ptr<LocalProgram> with_source(std::string source) const override;
  [[nodiscard]] Reply reply_to(const os::Result& result, const os::Allowance& allowance,
                               const RunFolder& folder) const override;

  std::shared_ptr<const Workshop> workshop_;

 private:
  /// The same program under an instrument, which the judge's limits are not meant for.
  [[nodiscard]] Form instrumented(const Recipe& recipe) const;

  const Recipe* recipe_;
};

}  // namespace snake::run
