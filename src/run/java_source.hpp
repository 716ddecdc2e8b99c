#pragma once

#include "run/language.hpp"

namespace snake::run {

/// Finds the names that it takes to compile and start a Java file. A `main` of the kinds that
/// Java 25 brought, with no class or no `static`, is given what an older JDK needs to start it.
Copy prepare_java(std::string_view source);

}  // namespace snake::run
