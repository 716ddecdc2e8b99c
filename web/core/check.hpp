#pragma once

#include "core/job_result.hpp"

namespace snake::web {

/// Does a CheckJob, which protocol.ts describes with its host.
void check(JobResult& result, const emscripten::val& job, const emscripten::val& host);

}  // namespace snake::web
