#include "core/job_result.hpp"

#include "text/reader.hpp"

namespace snake::web {

using emscripten::val;

val worded(const Text& text) {
  val both = val::object();
  both.set("en", text.english);
  both.set("ko", text.korean);
  return both;
}

val JobResult::of(const std::function<void(JobResult&)>& work) {
  JobResult result;
  result.set("notes", val::array());
  try {
    work(result);
  } catch (const Refusal& refusal) {
    val fault = val::object();
    fault.set("line", static_cast<int>(refusal.place.line));
    fault.set("cause", worded(refusal.cause));
    fault.set("hint", worded(refusal.hint));
    result.set("refusal", fault);
  } catch (const Failure& failure) {
    result.set("problem", worded(failure.cause()));
  }
  return result.fields_;
}

void JobResult::set_page(const std::function<std::string(Language)>& data_in) {
  set("page", worded({data_in(Language::english), data_in(Language::korean)}));
}

std::vector<Game> JobResult::read_games(std::string_view text) {
  Reader reader(source_of(text),
                [&](const Note& passed) { note(say("web.note_at", passed.line, passed.text)); });
  std::vector<Game> games = {reader.first()};
  for (bool more = true; more;) {
    const std::optional<Game> game = reader.next();
    more = game.has_value();
    if (game) games.push_back(*game);
  }
  return games;
}

}  // namespace snake::web
