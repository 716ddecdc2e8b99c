#include "text/reader.hpp"

#include "text/game_parser.hpp"

namespace snake {
namespace {

using namespace reading;

/// The first words of a line outside a game: as many as it takes to tell whether it is a label.
struct Opening {
  std::vector<Word> words;
  bool label = false;

  [[nodiscard]] bool at_end() const { return words.front().kind == Word::Kind::end; }
  [[nodiscard]] bool could_be_answer() const {
    return words.size() == 1 && words[0].kind == Word::Kind::number &&
           Range{0, largest_answer}.holds(words[0].value);
  }
};

class Reader {
 public:
  Reader(const Source& source, NoteSink note) : lexer_(source), note_(std::move(note)) {}

  Game first() {
    const Place start = lexer_.place_of(Word{.line = 1});
    if (find_game()) return read_game();
    const bool has_nul = start.after.find("\u2400") != std::string::npos;
    if (has_nul) throw Refusal(start, say("input.no_game"), say("hint.binary"));
    if (const auto& label = passed_.suspect()) throw label_refusal(*label);
    if (lexer_.is_empty()) throw Refusal(start, say("input.empty"), say("hint.layout"));
    throw Refusal(start, say("input.no_game"), say("hint.all_passed_over"));
  }

  /// Passes over all that is no game, and returns false if nothing else is left.
  bool find_game() {
    for (passed_ = {};; pass_label()) {
      opening_ = read_opening();
      if (previous_turn_count_ && opening_.could_be_answer()) pass_answer();
      if (!opening_.label) return !opening_.at_end();
    }
  }

  /// The game that has been found.
  Game read_game() {
    Game game = GameParser(lexer_, opening_.words, passed_, previous_turn_count_).parse();
    previous_turn_count_ = std::ssize(game.turns());
    return game;
  }

  void expect_end() {
    if (!find_game()) return;
    const Place place = lexer_.place_of(opening_.words.front());
    read_game();  // A stray turn has a better message.
    throw Refusal(place, say("input.second_game"), say("hint.one_game"));
  }

 private:
  Opening read_opening() {
    const Word first = lexer_.next();
    Opening opening = {{first}};
    if (opening.at_end()) return opening;
    if (first.kind != Word::Kind::other && !lexer_.at_line_end()) {
      opening.words.push_back(lexer_.next());
    }
    // What follows a game on its last line is no line of its own, and so is no label.
    opening.label = first.starts_line && opening.words.back().kind == Word::Kind::other;
    return opening;
  }

  /// Only the next line tells whether a lone number is a pasted answer, or the next game's N.
  void pass_answer() {
    const Word number = opening_.words.front();
    opening_ = read_opening();
    if (opening_.label || opening_.at_end() || opening_.words.front().quoted != number.quoted) {
      passed_.add_answer(number.value);
      if (note_) note_({number.line, say("note.pasted_answer", number.value)});
    } else {
      opening_.words.insert(opening_.words.begin(), number);
    }
  }

  void pass_label() {
    const Place place = lexer_.place_of(opening_.words.front());
    const std::string label = lexer_.take_line(opening_.words.front());
    passed_.add_label(place, label);
    if (note_ && is_digit(label[0])) note_({place.line, say("note.label", place.after)});
  }

  Lexer lexer_;
  NoteSink note_;
  Opening opening_;
  PassedText passed_;
  std::optional<std::int64_t> previous_turn_count_;  // Set once a game has been read.
};

}  // namespace

void for_each_game(const Source& source, const std::function<bool(Game)>& take,
                   const NoteSink& note) {
  Reader reader(source, note);
  bool wants_more = take(reader.first());
  while (wants_more && reader.find_game()) wants_more = take(reader.read_game());
}

Game parse(std::string_view text) {
  Reader reader(source_of(text), {});
  Game game = reader.first();
  reader.expect_end();
  return game;
}

}  // namespace snake
