#include "languages/c_family.hpp"
#include "languages/javascript.hpp"
#include "languages/jvm.hpp"
#include "languages/python.hpp"
#include "languages/rust.hpp"

namespace snake {

const std::vector<Language>& languages() {
  using namespace rows;
  static const std::vector table = {python(), cpp(), c(), javascript(), java(), kotlin(), rust()};
  return table;
}

const Language* language_of(std::string_view file_name) {
  const auto fits = [&](std::string_view extension) { return has_extension(file_name, extension); };
  for (const Language& language : languages()) {
    if (std::ranges::any_of(language.extensions, fits)) return &language;
  }
  return nullptr;
}

std::string language_names() {
  std::string names;
  for (const Language& language : languages())
    names.append(names.empty() ? "" : ", ").append(language.name);
  return names;
}

const Language& other_language() {
  // It could be any, so it gets the largest limits, which are PyPy's.
  static const Language other = {.name = {},
                                 .seconds = 5,
                                 .megabytes = 384,
                                 .toolchain = {.is_virtual_machine = true, .is_script = true}};
  return other;
}

}  // namespace snake
