#include "run/program.hpp"

#include "check/tokens.hpp"
#include "run/command_program.hpp"
#include "run/known_program.hpp"
#include "run/source_file.hpp"
#include "wording/text.hpp"

namespace snake::run {

void require_runnable(const std::filesystem::path& file, const Settings& settings) {
  get_file(file);
  if (settings.command) return;
  const std::string name = file.string();
  const Toolchain* toolchain = toolchain_for(name);
  if (toolchain == nullptr) {
    for (const std::string_view extension : {".ipynb", ".md", ".html", ".txt"}) {
      if (has_extension(name, extension)) throw Failure(say("run.not_source", name));
    }
    throw Failure(say("run.unknown_language", name));
  }
  for (const std::string_view tool : toolchain->tools) required_tool(tool, toolchain->package);
}

std::unique_ptr<Subject> load_program(const std::filesystem::path& file, const Settings& settings) {
  if (settings.command) {
    return std::make_unique<CommandProgram>(file, file.empty() ? "" : get_file(file), settings);
  }
  require_runnable(file, settings);
  return std::make_unique<KnownProgram>(file, read_source(file), settings);
}

}  // namespace snake::run
