#pragma once

#include "helper_sources.hpp"  // Made by the build from the files in helpers/.
#include "run/hosts.hpp"
#include "run/local_program.hpp"

namespace snake::run {

/// A program in a language of the table, built from a copy by the commands of its row.
class KnownProgram : public LocalProgram {
 public:
  KnownProgram(const fs::path& file, const Language& language, std::string text, Settings settings)
      : LocalProgram(file, language, std::move(text), std::move(settings)) {
    require_room_to_start(toolchain_);
    Words siblings;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(fs::absolute(file).parent_path(), ignored))
      siblings.push_back(entry.path().filename());
    build_ =
        build_source(language, source_, std::bind_front(&KnownProgram::compile, this), siblings);
    if (toolchain_.is_script) put_file(model_folder() / copy_.name, copy_.source);
  }

  [[nodiscard]] Reply run(const Request& request) const override {
    const auto read = std::bind_front(&KnownProgram::reply_from, this);
    if (const auto served = hosts_ ? hosts_->run(request, read) : std::nullopt) return *served;
    Reply reply = LocalProgram::run(request);
    // A recorder makes its file as soon as it has the program under control.
    if (!is_watched() || reply.limit || reply.written.contains(recording_file)) return reply;
    const std::string helpers = built_->path() / "helpers/";
    const std::string said = replace_all(reply.errors + reply.output, helpers, "");
    const Text failed = say("watch.failed", line_of(said, 1));
    const std::string_view debugger = toolchain_.debugger;
    throw CannotWatch(debugger.empty() ? failed : say("watch.debugger_failed", failed, debugger));
  }

  [[nodiscard]] Form reused() const override {
    if (toolchain_.reused.run.empty()) return nullptr;
    auto program = std::make_unique<KnownProgram>(*this);
    program->hosts_ =
        std::make_shared<Hosts>(model_->path(), words(toolchain_.reused.run), allowance_);
    return program;
  }

  [[nodiscard]] Form sanitized() const override { return instrumented(toolchain_.sanitized); }

  [[nodiscard]] Form watched() const override {
    if (!toolchain_.debugger.empty() && !find_tool(toolchain_.debugger))
      throw CannotWatch(say("watch.needs_debugger", toolchain_.debugger));
    return instrumented(toolchain_.watched);
  }

 private:
  static constexpr double instrumented_clock_seconds = 30;
  /// A virtual machine refuses to start with a smaller heap.
  static constexpr std::int64_t least_heap_bytes = 8 << 20;
  /// The first error may follow pages of warnings.
  static constexpr std::size_t kept_compiler_bytes = 1 << 18;

  [[nodiscard]] bool is_watched() const { return recipe_ == &toolchain_.watched; }

  [[nodiscard]] os::Command command(const RunFolder& folder,
                                    const Request& request) const override {
    const Detail detail = request.detail.value_or(Detail());
    return command_in(folder.path(), words(recipe_->run, detail), request.hash_seed);
  }

  void require_own_fault(const os::Result& failed) const override {
    // An instrument that the machine has no room for finds nothing, and the verdict stands.
    if (recipe_ == &toolchain_.plain) rule_out_machine_fault(failed, address_space_for(toolchain_));
  }

  std::optional<std::string> compile(const Language& language, const Attempt& attempt,
                                     const Copy& copy) {
    std::string build = language.toolchain.plain.build;
    if (&language != &language_) {
      const std::optional<std::string> other_tool = find_tool(language.toolchain.tools.front());
      if (!other_tool) return "";
      tool_ = *other_tool;
      build = replace_all(build, "{flags}", "");
    }
    copy_ = copy;
    dialect_ = attempt.dialect;
    lay_out();
    const bool is_first = &attempt == &language_.attempts.front();
    if (is_first && !toolchain_.locate.empty()) {
      const os::Result located = run_build(toolchain_.locate);
      if (!located.succeeded()) require_source_at_fault(located);
      tool_ = line_of(located.output, 1);
    }
    const os::Result result = run_build(build);
    if (result.succeeded()) return std::nullopt;
    // A later attempt may ask for a dialect that the compiler does not know.
    if (is_first) require_source_at_fault(result);
    return result.errors;
  }

  /// The same program under an instrument, which the judge's limits are not meant for.
  [[nodiscard]] Form instrumented(const Recipe& recipe) const {
    if (recipe.run.empty()) return nullptr;
    auto program = std::make_unique<KnownProgram>(*this);
    program->hosts_ = nullptr;
    program->recipe_ = &recipe;
    program->slowness_ = recipe.slowness;
    program->allowance_ = {instrumented_cpu_seconds, instrumented_clock_seconds,
                           tool_allowance.memory_bytes, allowance_.output_bytes};
    if (recipe.build.empty()) return program;
    os::Result build;
    try {
      program->lay_out();
      build = program->run_build(recipe.build);
    } catch (const Failure&) {
      return nullptr;
    }
    if (build.succeeded()) return program;
    if (program->is_watched()) throw CannotWatch(say("watch.failed", line_of(build.errors, 1)));
    return nullptr;
  }

  /// Starts a new folder to build in, with the copy and the helpers.
  void lay_out() {
    built_ = std::make_shared<Scratch>();
    put_file(built_->path() / copy_.name, copy_.source);
    for (const auto& [name, text] : helper_sources)
      put_file(built_->path() / "helpers" / name, text);
  }

  [[nodiscard]] os::Result run_build(std::string_view command) const {
    os::Command tool = command_in(built_->path(), words(command));
    tool.kept_bytes = kept_compiler_bytes;
    os::Result result = run_tool(tool);
    result.errors = replace_all(result.errors, built_->path().string() + '/', "");
    return result;
  }

  /// Throws Failure unless the tool failed for something in the source.
  void require_source_at_fault(const os::Result& refusal) const {
    const bool points_at_source = has_any(
        refusal.errors,
        {copy_.name + ':', copy_.name + "\", line", "undefined reference", "multiple definition"});
    rule_out_machine_fault(refusal, points_at_source ? 0 : address_space_for(toolchain_));
    if (points_at_source) return;
    const std::string said = refusal.errors + refusal.output;
    throw Failure(say("run.broken_tool", toolchain_.tools.front(), refusal.code, line_of(said, 1)));
  }

  /// A command of the row, with its marks filled in and its tool found.
  [[nodiscard]] Words words(std::string_view command, const Detail& detail = {}) const {
    const std::initializer_list<std::pair<std::string_view, std::string>> values = {
        {"{tool}", tool_},
        {"{source}", copy_.name},
        {"{main}", copy_.main_class},
        {"{memory}", std::to_string(heap_bytes_)},
        {"{items}", std::to_string(detail.most_items)},
        {"{visits}", std::to_string(detail.most_visits)},
        {"{built}", built_->path()}};
    Words filled = words_in(
        replace_all(replace_all(command, "{dialect}", dialect_), "{flags}", settings_.flags));
    for (std::string& word : filled) {
      for (const auto& [mark, value] : values) word = replace_all(word, mark, value);
    }
    if (!has(filled.front(), "/"))
      filled.front() = required_tool(filled.front(), toolchain_.package);
    return filled;
  }

  const Toolchain& toolchain_ = language_.toolchain;
  const Recipe* recipe_ = &toolchain_.plain;
  std::string tool_ = required_tool(toolchain_.tools.front(), toolchain_.package);
  std::int64_t heap_bytes_ = std::max(allowance_.memory_bytes, least_heap_bytes);
  std::string_view dialect_;
  std::shared_ptr<const Scratch> built_;
  std::shared_ptr<Hosts> hosts_;
};

}  // namespace snake::run
