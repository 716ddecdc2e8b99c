#pragma once

#include <string>
#include <string_view>

namespace snake::run {

/// The names that it takes to compile and start a Java file.
struct JavaOutline {
  std::string package;
  std::string public_type;  ///< The file must be named after it. Empty if there is none.
  std::string main_class;   ///< As `java` wants it, without the package: `Outer$Inner`.
};

JavaOutline outline_java(std::string_view source);

}  // namespace snake::run
