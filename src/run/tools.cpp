#include "run/tools.hpp"

#include <unistd.h>

#include <cstdlib>
#include <sstream>

#include "wording/text.hpp"

namespace snake::run {

namespace fs = std::filesystem;

std::optional<std::string> find_tool(std::string_view name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path tool = fs::absolute(fs::path(folder) / name);
    if (access(tool.c_str(), X_OK) == 0 && fs::is_regular_file(tool)) return tool;
  }
  return std::nullopt;
}

void require_tool(std::string_view name, std::string_view package) {
  if (!find_tool(name)) throw Failure(say("run.missing_tool", name, package));
}

Command command_in(const fs::path& folder, std::vector<std::string> words, std::string input) {
  return {std::move(words),
          folder,
          std::move(input),
          {"LC_ALL=C.UTF-8", "LANGUAGE=", "FORCE_COLOR=0", "PYTHON_COLORS=0",
           "TMPDIR=" + folder.string()}};
}

}  // namespace snake::run
