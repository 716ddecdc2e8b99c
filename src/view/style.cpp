#include "view/style.hpp"

#include "text/utf8.hpp"

namespace snake {

std::string Style::operator()(const Text& text) const { return printable(text.in(language)); }

std::string Style::paint(Ink ink, const std::string& text) const {
  if (!colour || text.empty()) return text;
  return "\x1B[" + std::to_string(static_cast<int>(ink)) + 'm' + text + "\x1B[0m";
}

}  // namespace snake
