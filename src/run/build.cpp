#include "run/build.hpp"

#include <algorithm>
#include <cctype>

#include "run/java_outline.hpp"
#include "run/scratch.hpp"
#include "run/source_text.hpp"
#include "run/tools.hpp"

namespace snake::run {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Result run_tool(const BuildRequest& request, Words words) {
  words[0] = find_tool(words[0]).value_or(words[0]);
  return execute(command_in(request.folder, words), tool_limits);
}

/// Writes the copy of the source, and runs a tool that must accept it.
void compile(Build& build, const BuildRequest& request, const Words& words) {
  put_file(request.folder / build.source_name, request.source);
  const Result result = run_tool(request, words);
  build.compile_errors = result.succeeded() ? std::nullopt : std::optional(result.errors);
}

Build build_native(const BuildRequest& request, const Words& compiler, const std::string& name) {
  const Words judge = {"-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"};
  const Words sanitizers = {"-O0", "-g", "-fsanitize=address,undefined",
                            "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"};
  Build build = {name, {request.folder / "main"}};
  compile(build, request,
          compiler + judge + Words{name, "-o", "main", "-lm"} + request.flags +
              (request.sanitize ? sanitizers : Words()));
  return build;
}

Build build_c(const BuildRequest& request) {
  return build_native(request, {"gcc", "-std=gnu11"}, "main.c");
}

Build build_cpp(const BuildRequest& request) {
  Build build = build_native(request, {"g++", "-std=gnu++17"}, "main.cpp");
  if (!build.compile_errors) return build;
  Build newer = build_native(request, {"g++", "-std=gnu++2b"}, "main.cpp");
  newer.notes.push_back(say("run.newer_cpp"));
  return newer.compile_errors ? build : newer;
}

Build build_java(const BuildRequest& request) {
  const JavaOutline outline = outline_java(request.source);
  Build build = {(outline.public_type.empty() ? "Main" : outline.public_type) + ".java"};
  // Without performance data the JVM writes nothing to /tmp.
  compile(build, request,
          Words{"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
                "-encoding", "UTF-8", "-nowarn", "-d", ".", build.source_name} +
              request.flags);
  // The heap starts small, so that garbage is collected before it counts against the limit.
  build.words = {find_tool("java").value_or("java"),
                 "-Xss512m",
                 "-Xms8m",
                 "-Xmx" + std::to_string(std::max<std::int64_t>(request.memory_bytes, 8 << 20)),
                 "-XX:+UseSerialGC",
                 "-XX:-UsePerfData",
                 "-XX:TieredStopAtLevel=1",
                 "-Dfile.encoding=UTF-8",
                 "-DONLINE_JUDGE=1",
                 "-DBOJ=1",
                 "-cp",
                 request.folder.string() + ":.",
                 (outline.package.empty() ? "" : outline.package + '.') + outline.main_class};
  if (outline.main_class != "Main")
    build.notes.push_back(say("run.java_class", outline.main_class));
  if (!outline.package.empty()) build.notes.push_back(say("run.java_package", outline.package));
  return build;
}

/// A version manager's shim can take several times as long as the run itself, so the interpreter is
/// asked once where it really is.
std::string real_interpreter(const BuildRequest& request, const Words& words) {
  const Result result = run_tool(request, words);
  if (!result.succeeded())
    throw Failure(say("run.broken_tool", words[0], line_of(result.errors, 1)));
  return line_of(result.output, 1);
}

Build build_python(const BuildRequest& saved) {
  // The copy is UTF-8, whatever a comment in its first two lines declares.
  BuildRequest request = saved;
  const std::size_t head = request.source.find('\n', request.source.find('\n') + 1);
  for (std::size_t at = 0; (at = request.source.find("coding", at)) < head; ++at) {
    if (request.source.rfind('#', at) + 1 > request.source.rfind('\n', at) + 1) {
      request.source[at] = 'C';
    }
  }
  const std::string python =
      real_interpreter(request, {"python3", "-c", "import sys; print(sys.executable)"});
  Build build = {"main.py", Words{python} + request.flags + Words{"main.py"}, true};
  compile(build, request, {python, "-m", "py_compile", "main.py"});
  return build;
}

Build build_javascript(const BuildRequest& request) {
  const std::string node = real_interpreter(request, {"node", "-p", "process.execPath"});
  Build build;
  // As CommonJS if it is that, or else as a module, whatever package.json lies above the folder.
  for (const std::string name : {"main.cjs", "main.mjs"}) {
    Build attempt = {name, Words{node, "--stack-size=65536"} + request.flags + Words{name}, true};
    compile(attempt, request, {node, "--check", name});
    if (!attempt.compile_errors) return attempt;
    if (build.source_name.empty()) build = attempt;
  }
  return build;
}

}  // namespace

const Toolchain* toolchain_for(const std::filesystem::path& file) {
  static const std::vector<Toolchain> toolchains = {
      {{".c"}, {"gcc"}, "gcc", 1, 128, true, build_c},
      {{".cpp", ".cc", ".cxx", ".c++"}, {"g++"}, "g++", 1, 128, true, build_cpp},
      {{".java"}, {"javac", "java"}, "default-jdk-headless", 3, 272, false, build_java},
      {{".py"}, {"python3"}, "python3", 5, 288, false, build_python},
      {{".js", ".cjs", ".mjs"}, {"node"}, "nodejs", 5, 256, false, build_javascript},
  };
  std::string extension = file.extension();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
  for (const Toolchain& toolchain : toolchains) {
    if (std::ranges::count(toolchain.extensions, extension) > 0) return &toolchain;
  }
  return nullptr;
}

}  // namespace snake::run
