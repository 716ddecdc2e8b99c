#include "run/program.hpp"

#include "run/command_program.hpp"
#include "run/known_program.hpp"
#include "text/source.hpp"

namespace snake::run {
namespace {

/// The `iconv` command, since the function loads its tables in a way that static linking breaks.
os::Result convert(const std::string& bytes, const std::string& encoding) {
  os::Command command =
      command_in("/", {required_tool("iconv", "libc-bin"), "-f", encoding, "-t", "UTF-8"});
  command.input = bytes;
  command.kept_bytes = 3 * bytes.size() + 1024;
  return run_tool(command);
}

/// A source file's text, as if pasted, whether it was saved as UTF-8, UTF-16 or CP949.
std::string decoded(const fs::path& file, std::string bytes) {
  const ByteOrderMark mark = mark_of(bytes);
  if (mark.encoding == Encoding::utf8) bytes.erase(0, mark.bytes.size());
  if (is_utf8(bytes)) return with_lf(bytes);
  // Latin-1 takes any bytes, which is enough when only comments are in some other encoding.
  for (const char* encoding : {mark.encoding == Encoding::utf8 ? "CP949" : "UTF-16", "LATIN1"}) {
    const os::Result converted = convert(bytes, encoding);
    if (converted.succeeded()) return with_lf(converted.output);
    if (!convert("", encoding).succeeded()) break;
  }
  throw Failure(say("run.no_converter", file.string()));
}

}  // namespace

std::unique_ptr<Subject> load_program(const fs::path& file, const Settings& settings,
                                      const std::optional<std::string>& text) {
  const std::string name = file;
  std::string source = text.value_or("");
  if (!text && !name.empty()) source = get_file(file);
  const Language* language = language_of(name);
  if (settings.command) {
    const Language& assumed = language != nullptr ? *language : other_language();
    return std::make_unique<CommandProgram>(file, assumed, source, settings);
  }
  for (const std::string_view extension : {".ipynb", ".md", ".html", ".txt"}) {
    if (has_extension(name, extension)) throw Failure(say("run.not_source", name));
  }
  if (language == nullptr) throw Failure(say("run.unknown_language", name, language_names()));
  const Toolchain& toolchain = language->toolchain;
  for (const std::string_view tool : toolchain.tools) required_tool(tool, toolchain.package);
  if (!text) source = decoded(file, source);
  return std::make_unique<KnownProgram>(file, *language, source, settings);
}

}  // namespace snake::run
