#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "text/validator.hpp"

namespace snake {

ExitCode validate_command(const Options& options, const Console& console) {
  ExitCode code = success;
  for (const std::string& path : options.files_or_standard_input()) {
    const InputFile file(console, path);
    const std::vector<Breach> breaches = validate(file.source());
    for (const Breach& breach : breaches) {
      print(file.remark(breach.line, breach.cause));
      code = verdict_is_no;
    }
    if (breaches.empty()) print(console.out(say("breach.none", file.name())) + '\n');
  }
  return code;
}

}  // namespace snake
