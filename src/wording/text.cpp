#include "wording/text.hpp"

#include <cerrno>
#include <system_error>

namespace snake {

Text fill(Key key, std::initializer_list<Text> arguments) {
  const auto filled = [&](Locale locale, std::string_view phrase) {
    std::string text;
    while (!phrase.empty()) {
      const bool braced = phrase.size() >= 3 && phrase[0] == '{' && phrase[2] == '}';
      const auto index = braced ? static_cast<std::size_t>(phrase[1] - '0') : arguments.size();
      const bool is_argument = index < arguments.size();
      text += is_argument ? std::data(arguments)[index].in(locale) : phrase.substr(0, 1);
      phrase.remove_prefix(is_argument ? 3 : 1);
    }
    return text;
  };
  return {filled(Locale::english, key.english), filled(Locale::korean, key.korean)};
}

Text system_error_text(int error) {
  if (error == ENOENT) return say("system.missing");
  if (error == EISDIR) return say("system.folder");
  if (error == EACCES) return say("system.denied");
  if (error == ENOSPC) return say("system.full");
  return as_text(std::generic_category().message(error));
}

}  // namespace snake
