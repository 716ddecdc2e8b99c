#pragma once

#include "languages/language.hpp"

namespace snake::rows {

inline constexpr std::string_view javascript_switch = R"(const SnakeEdit = {
  edit: Number(require("fs").readFileSync("{file}", "utf8")), left: 2 * {calls},
  number() { return --this.left < 0 ? process.exit(1) : this.edit; } };
{source})";

/// Node warns first, and ends with a trace of its own insides.
inline std::string trim_node_errors(std::string errors, const std::string& copy_name) {
  if (errors.starts_with("(node:")) errors.erase(0, errors.find(copy_name + ':'));
  return errors.substr(0, errors.find("\n    at "));
}

inline Language javascript() {
  const std::string node = "{tool} --stack-size=65536 {flags}";
  const std::string recorder =
      " --expose-internals {built}/helpers/record.cjs {source} {items} {visits}";
  return {.name = "JavaScript",
          .extensions = {".js", ".cjs", ".mjs"},
          .seconds = 5,
          .megabytes = 256,
          .syntax = {.takes_any_space = true,
                     .semicolons_are_optional = true,
                     .declaring_words = {"const", "let", "var"},
                     .print_words = {"log"},
                     .error_streams = {"stderr"},
                     .input_words = {"split"},
                     .ends = {"pop", "shift", "shift", "pop", "push", "unshift", "unshift", "push"},
                     .edit_switch = javascript_switch},
          .sign = {6, R"(^[^#\n]*(\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std|)"
                      R"(\bfrom\s+["'])|^\s*(const|let)\s+[\w[{])"},
          // The name decides how Node reads it, whatever package.json lies above the folder.
          .attempts = {{"main.cjs"}, {"main.mjs", "", Key("judge.es_module"), true}},
          .messages = {.out_of_memory = {"heap out of memory"},
                       .before_missing_file = {"such file or directory, open '"},
                       .trim_errors = trim_node_errors},
          .toolchain = {.tools = {"node"},
                        .package = "nodejs",
                        .is_virtual_machine = true,
                        .is_script = true,
                        .locate = "{tool} -p process.execPath",
                        .steering_variables = {"NODE_"},
                        .environment = {"FORCE_COLOR=0"},
                        .plain = {"{tool} --check {source}", node + " {source}"},
                        .reused = {.run = node + " {built}/helpers/host.cjs {source} {memory}"},
                        .watched = {.run = node + recorder}},
          .browser = {.runtime = "node"}};
}

}  // namespace snake::rows
