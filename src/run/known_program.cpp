#include "run/known_program.hpp"

#include "check/tokens.hpp"
#include "run/local_files.hpp"
#include "run/reused_program.hpp"
#include "run/source_text.hpp"

namespace snake::run {
namespace {

namespace fs = std::filesystem;

/// A file beside the source that the compiler asks for: by its name, or as a class or a module.
std::string sibling_missed(const fs::path& file, const std::string& errors) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(fs::absolute(file).parent_path(), ignored)) {
    std::string name = entry.path().filename();
    const std::string stem = entry.path().stem();
    const bool same_language = entry.path().extension() == file.extension();
    const bool missed = has(errors, name + ": No such file") ||
                        (same_language && (has(errors, "symbol:   class " + stem + '\n') ||
                                           has(errors, "symbol:   variable " + stem + '\n') ||
                                           has(errors, "module `" + stem + '`')));
    if (missed && name != file.filename()) return name;
  }
  return {};
}

}  // namespace

KnownProgram::KnownProgram(const fs::path& file, std::string source, Settings settings)
    : LocalProgram(file, std::move(source), std::move(settings), toolchain_for(file.string())),
      recipe_(&toolchain_->plain) {
  Workshop workshop(*toolchain_, source_, settings_.flags, allowance_.memory_bytes);
  build_ = workshop.build();
  copy_name_ = workshop.copy().name;
  if (build_.errors) {
    build_.left_behind = sibling_missed(file, *build_.errors);
    build_.errors = replace_all(*build_.errors, copy_name_, file.filename().string());
  } else if (toolchain_->is_script) {
    const fs::path folder = furnishing_.model->path() / nested_folder;
    put_file(folder / copy_name_, workshop.copy().source);
    // The judge ran programs at the root, so Node's `./dev/stdin` was standard input too.
    make_folders(folder / "dev");
    std::error_code error;
    fs::create_symlink("/dev/stdin", folder / "dev/stdin", error);
    if (error) throw cannot_write(folder / "dev/stdin", error);
  }
  workshop_ = std::make_shared<const Workshop>(std::move(workshop));
}

Subject::Form KnownProgram::reused() const {
  return toolchain_->reused.run.empty() ? nullptr : std::make_unique<ReusedProgram>(*this);
}

Subject::Form KnownProgram::sanitized() const { return instrumented(toolchain_->sanitized); }

Subject::Form KnownProgram::watched() const {
  return missing_debugger().empty() ? instrumented(toolchain_->watched) : nullptr;
}

std::string KnownProgram::missing_debugger() const {
  const std::string_view debugger = toolchain_->debugger;
  return std::string(debugger.empty() || find_tool(debugger) ? "" : debugger);
}

os::Command KnownProgram::command(const RunFolder& folder, const Request& request) const {
  return command_in(folder.path(), workshop_->words(recipe_->run, request.detail));
}

std::unique_ptr<LocalProgram> KnownProgram::with_source(std::string source) const {
  if (source == source_) return std::make_unique<KnownProgram>(*this);
  return std::make_unique<KnownProgram>(file_, std::move(source), settings_);
}

Reply KnownProgram::reply_to(const os::Result& result, const os::Allowance& allowance,
                             const RunFolder& folder) const {
  const fs::path recording = folder.path() / "recording";
  const bool recorded = recipe_ == &toolchain_->watched && fs::exists(recording);
  std::string text = recorded ? get_file(recording) : "";
  if (recorded) fs::remove(recording);
  Reply reply = {Verdict::runtime_error};
  try {
    reply = LocalProgram::reply_to(result, allowance, folder);
  } catch (const Failure&) {
    // An instrument that the machine has no room for finds nothing, and the verdict stands.
    if (recipe_ == &toolchain_->plain) throw;
  }
  reply.recording = std::move(text);
  return reply;
}

Subject::Form KnownProgram::instrumented(const Recipe& recipe) const {
  if (recipe.run.empty()) return nullptr;
  auto program = std::make_unique<KnownProgram>(*this);
  program->recipe_ = &recipe;
  program->slowness_ = recipe.slowness;
  program->allowance_ = {20, 30, tool_allowance.memory_bytes, allowance_.output_bytes};
  try {
    program->workshop_ = workshop_->rebuilt(recipe);
  } catch (const Failure&) {
    return nullptr;
  }
  return program->workshop_ ? std::move(program) : nullptr;
}

}  // namespace snake::run
