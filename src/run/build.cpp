#include "run/build.hpp"

#include <algorithm>

#include "check/tokens.hpp"
#include "helper_sources.hpp"  // Made by the build from the files in helpers/.
#include "run/crash.hpp"
#include "run/source_text.hpp"
#include "wording/text.hpp"

namespace snake::run {

Workshop::Workshop(const Toolchain& toolchain, std::string_view source, std::string flags,
                   std::int64_t memory_bytes)
    : toolchain_(&toolchain),
      copy_(toolchain.prepare != nullptr ? toolchain.prepare(source) : Copy{std::string(source)}),
      flags_(std::move(flags)),
      memory_bytes_(std::max<std::int64_t>(memory_bytes, 8 << 20)),
      tool_(required_tool(toolchain.tools.front(), toolchain.package)) {
  // With less, Node hangs as it starts, where others fail.
  const auto flag = toolchain.is_virtual_machine ? os::ulimit_to_blame({}, 1 << 30) : std::nullopt;
  if (flag && (*flag == 'v' || *flag == 'd')) {
    throw Failure(say("run.no_room", toolchain.tools.back(), std::string(1, *flag)));
  }
}

Build Workshop::build() {
  const bool is_named = !copy_.name.empty();
  Build refused;
  int refused_line = 0;
  std::string refused_name;
  for (const Attempt& attempt : toolchain_->attempts) {
    if (!is_named) copy_.name = attempt.copy_name;
    dialect_ = attempt.dialect;
    lay_out();
    if (!refused.errors && !toolchain_->locate.empty()) {
      const os::Result located = run(toolchain_->locate);
      if (!located.succeeded()) static_cast<void>(reason_for(located));
      tool_ = line_of(located.output, 1);
    }
    const os::Result result = run(toolchain_->plain.build);
    if (result.succeeded()) {
      Build built = {.departures = copy_.departures};
      if (attempt.departure) built.departures.push_back({*attempt.departure});
      return built;
    }
    // A newer dialect that gets further is what the source is written in, and has its real error.
    const int line = find_crash(result.errors, copy_.name).value_or(Crash()).line;
    const bool is_newer = attempt.departure && attempt.departure != Departure::Kind::older_cpp;
    if (refused.errors && (!is_newer || line <= refused_line)) continue;
    refused.errors = reason_for(result);
    refused_line = line;
    refused_name = copy_.name;
  }
  copy_.name = refused_name;
  const Words as_cpp = words_in(toolchain_->build_as_cpp);
  refused.compiles_as_cpp =
      !as_cpp.empty() && find_tool(as_cpp.front()) && run(toolchain_->build_as_cpp).succeeded();
  return refused;
}

std::unique_ptr<Workshop> Workshop::rebuilt(const Recipe& recipe) const {
  auto other = std::make_unique<Workshop>(*this);
  if (recipe.build.empty()) return other;
  other->lay_out();
  return other->run(recipe.build).succeeded() ? std::move(other) : nullptr;
}

Words Workshop::words(std::string_view command, const Detail& detail) const {
  const std::initializer_list<std::pair<std::string_view, std::string>> values = {
      {"{tool}", tool_},
      {"{source}", copy_.name},
      {"{main}", copy_.main_class},
      {"{memory}", std::to_string(memory_bytes_)},
      {"{items}", std::to_string(detail.most_items)},
      {"{visits}", std::to_string(detail.most_visits)},
      {"{built}", folder()}};
  Words filled =
      words_in(replace_all(replace_all(command, "{dialect}", dialect_), "{flags}", flags_));
  for (std::string& word : filled) {
    for (const auto& [mark, value] : values) word = replace_all(word, mark, value);
  }
  if (!has(filled.front(), "/"))
    filled.front() = required_tool(filled.front(), toolchain_->package);
  return filled;
}

void Workshop::lay_out() {
  scratch_ = std::make_shared<Scratch>();
  put_file(folder() / copy_.name, copy_.source);
  for (const auto& [name, text] : helper_sources) put_file(folder() / "helpers" / name, text);
}

os::Result Workshop::run(std::string_view command) const {
  os::Command tool = command_in(folder(), words(command));
  tool.kept_bytes = 1 << 18;  // The first error may follow pages of warnings.
  return run_tool(tool);
}

/// What the compiler says of the source, from its first error on.
std::string Workshop::reason_for(const os::Result& refusal) const {
  std::string said = replace_all(refusal.errors, folder().string() + '/', "");
  const bool points_at_source = has(said, copy_.name + ':') || has(said, copy_.name + "\", line") ||
                                has(said, "undefined reference") ||
                                has(said, "multiple definition");
  acquit_machine(refusal, points_at_source ? 0 : address_space_for(toolchain_));
  if (!points_at_source) {
    const std::string told = said + refusal.output;
    throw Failure(
        say("run.broken_tool", toolchain_->tools.front(), refusal.code, line_of(told, 1)));
  }
  const std::size_t error = std::min(said.find("error: "), said.find("undefined reference"));
  if (error != std::string::npos && said.find("warning: ") < error) {
    said.erase(0, said.rfind('\n', error) + 1);
  }
  // Node warns first, and ends with a trace of its own insides.
  if (said.starts_with("(node:")) said.erase(0, said.find(copy_.name + ':'));
  return said.substr(0, std::min<std::size_t>(said.find("\n    at "), 1 << 14));
}

std::int64_t address_space_for(const Toolchain* toolchain) {
  const bool reserves = toolchain == nullptr || toolchain->is_virtual_machine;
  return reserves ? vast_address_space : 1 << 30;
}

}  // namespace snake::run
