#include "wording/text.hpp"

#include <cerrno>
#include <system_error>

namespace snake {
namespace {

std::string fill_in(Locale locale, std::string_view phrase, std::initializer_list<Text> arguments) {
  std::string filled;
  while (!phrase.empty()) {
    const bool braced = phrase.size() >= 3 && phrase[0] == '{' && phrase[2] == '}';
    const auto index = braced ? static_cast<std::size_t>(phrase[1] - '0') : arguments.size();
    if (index < arguments.size()) {
      filled += std::data(arguments)[index].in(locale);
      phrase.remove_prefix(3);
    } else {
      filled += phrase.front();
      phrase.remove_prefix(1);
    }
  }
  return filled;
}

}  // namespace

Text fill(Key key, std::initializer_list<Text> arguments) {
  return {fill_in(Locale::english, key.english, arguments),
          fill_in(Locale::korean, key.korean, arguments)};
}

Text system_error_text(int error) {
  if (error == ENOENT) return say("system.missing");
  if (error == EISDIR) return say("system.folder");
  if (error == EACCES) return say("system.denied");
  if (error == ENOSPC) return say("system.full");
  return as_text(std::generic_category().message(error));
}

}  // namespace snake
