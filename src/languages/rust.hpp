#pragma once

#include "languages/language.hpp"

namespace snake::rows {

inline Language rust() {
  return {
      .name = "Rust",
      .extensions = {".rs"},
      .seconds = 1,
      .megabytes = 144,
      .sign = {4, R"(^\s*(pub\s+)?fn\s+\w+\s*\(|^use\s+std::)"},
      .attempts = {{"main.rs", "2018"}, {"main.rs", "2021"}},
      .messages = {.before_cause = {"panicked at "},
                   .out_of_memory = {"memory allocation of"},
                   .wants_file = {"module `{stem}`"},
                   .wants_main = {"`main`"}},
      .toolchain = {.tools = {"rustc"},
                    .package = "rustc",
                    .steering_variables = {"RUST_", "RUSTFLAGS="},
                    .plain = {"{tool} --edition {dialect} -O -A warnings {source} -o main {flags}",
                              "{built}/main"}},
      .browser = {.install = "sudo apt install -y rustc"}};
}

}  // namespace snake::rows
