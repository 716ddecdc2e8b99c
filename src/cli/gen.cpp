#include "cli/saving.hpp"
#include "suite/suite.hpp"

namespace snake {
namespace {

void write_suite(const fs::path& folder, bool force, const Console& console) {
  std::vector<std::pair<fs::path, std::string>> files;
  for (const auto& [name, game] : suite()) {
    files.emplace_back(folder / (name + ".in"), write_game(game));
    files.emplace_back(folder / (name + ".out"), std::to_string(solve(game).second) + '\n');
  }
  for (const auto& [path, content] : files) {
    if (!force && would_overwrite(path, content)) throw Failure(say("file.exists", path.string()));
  }
  run::make_folders(folder);
  for (const auto& [path, content] : files) write_file(path, content);
  console.note(say("gen.wrote_suite", files.size() / 2, folder.string()));
}

}  // namespace

ExitCode gen_command(const Options& options, const Console& console) {
  const auto& [size, apples, turns] = options.shape;
  if (options.suite) {
    if (options.seed || size || apples || turns)
      throw Failure(say("usage.clash", "--suite", "--seed/--size/--apples/--turns"));
    write_suite(*options.suite, options.force, console);
    return success;
  }
  if (size && apples && *apples >= *size * *size)
    throw Failure(say("gen.no_room", *size, *size * *size - 1));
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  if (!options.seed) console.note(say("gen.seed", seed));
  Random random(seed);
  print(write_game(lively_game(random, options.shape)));
  return success;
}

}  // namespace snake
