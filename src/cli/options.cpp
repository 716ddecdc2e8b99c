// CLI11 is slow to compile, so every use of it is in this file.
#include <CLI/CLI.hpp>
#include <numeric>
#include <utility>

#include "cli/commands.hpp"

namespace snake {
namespace {

using NamedCommand = std::pair<std::string_view, Command*>;
constexpr auto commands = std::to_array<NamedCommand>({{"solve", solve_command},
                                                       {"validate", validate_command},
                                                       {"trace", trace_command},
                                                       {"check", check_command},
                                                       {"mistakes", mistakes_command},
                                                       {"gen", gen_command}});

bool is_flag(const std::string& word) { return word.size() > 1 && word[0] == '-'; }

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

/// A first word that is no file, and is nearly a command, is a mistyped command.
void catch_typo(const std::string& word) {
  std::error_code ignored;
  if (word.empty() || word.find_first_of("./-") != std::string::npos ||
      std::filesystem::exists(word, ignored))
    return;
  for (const auto& [name, command] : commands) {
    const bool overlaps = word.size() >= 3 && (name.starts_with(word) || word.starts_with(name));
    if (overlaps || edit_distance(word, name) <= std::min<std::size_t>(2, word.size() - 1)) {
      throw Failure(say("usage.typo", word, name));
    }
  }
}

/// Removes the command's name, which may follow flags. With none, it is a nameless `solve`.
NamedCommand take_command(Arguments& arguments) {
  auto word = arguments.begin();
  for (; word != arguments.end() && is_flag(*word) && *word != "--"; ++word) {
    if (*word == "--lang" && word + 1 != arguments.end()) ++word;
  }
  const std::string name = word == arguments.end() ? "" : *word;
  if (name == "help") {
    arguments.erase(word);
    arguments.emplace_back("--help");
    return take_command(arguments);
  }
  const auto* const named = std::ranges::find(commands, name, &NamedCommand::first);
  if (named == commands.end()) return {"", solve_command};
  arguments.erase(word);
  return *named;
}

/// Declares each command's flags, with their help in the user's language.
class Parser {
 public:
  /// `name` is the command's, or empty.
  Parser(Options& options, std::string_view name) : options_(options), name_(name) {
    app_.name(name_.empty() ? "snake" : "snake " + name_);
    app_.set_help_flag("-h,--help", words("help.help"));
    app_.option_defaults()->group(words("help.options"))->take_last();
    app_.get_help_ptr()->group(words("help.options"));
    app_.get_formatter()->label("Usage", words("help.usage"));
    app_.get_formatter()->label("Positionals", words("help.arguments"));
    app_.get_formatter()->column_width(28);
    declare();
    const auto choose = [this](const std::string& given) {
      if (given != "ko" && given != "en") refuse(say("usage.language", given));
      options_.locale = given == "ko" ? Locale::korean : Locale::english;
    };
    // Acted on at once, so that errors in the other flags are in that language.
    app_.add_option_function<std::string>("--lang", choose, words("help.lang"))
        ->option_text("ko|en")
        ->trigger_on_parse();
    if (name_.empty()) {
      describe("help.snake",
               {"snake game.in", "echo 6 0 1 3 D | snake", "snake trace --play game.in",
                "snake check solution.py"},
               Key("help.snake_more"));
      app_.set_version_flag("--version", "snake " SNAKE_VERSION, words("help.version"));
    }
  }

  void parse(const Arguments& arguments) {
    try {
      app_.parse(Arguments(arguments.rbegin(), arguments.rend()));  // As CLI11 wants them.
      if (options_.play && (options_.all || options_.json))
        refuse(say("usage.clash", "--play", "--all/--json"));
    } catch (const CLI::CallForHelp&) {
      options_.text = Parser(options_, name_).app_.help();  // Only now is the language known.
    } catch (const CLI::CallForVersion& version) {
      options_.text = std::string(version.what()) + '\n';
    } catch (const CLI::ExtrasError&) {
      Arguments extras = app_.remaining();
      std::erase(extras, "--");
      refuse(say("usage.unknown", extras.at(0)));
    } catch (const CLI::ArgumentMismatch&) {
      refuse(say("usage.no_value", arguments.back()));  // Any earlier flag has a word to take.
    } catch (const CLI::ParseError& error) {
      refuse(as_text(error.what()));
    }
  }

 private:
  [[noreturn]] void refuse(const Text& cause) const {
    throw Failure(say("usage.wrong", cause, app_.get_name()));
  }

  void declare() {
    if (name_ == "trace") return declare_trace();
    if (name_ == "check") return declare_check();
    if (name_ == "gen") return declare_gen();
    if (name_ == "mistakes") return describe("help.mistakes", {"snake trace --mistake ID game.in"});
    files("FILE", "help.files");
    if (name_ == "validate") return describe("help.validate", {"snake validate tests/*.in"});
    describe("help.solve", {"snake solve game.in", "snake solve --json < game.in"});
    flag("--json", options_.json, "help.solve_json");
  }

  void declare_trace() {
    describe("help.trace",
             {"snake trace game.in", "snake trace --mistake turn-early --html replay.html game.in"},
             Key("help.trace_more"));
    files("FILE", "help.file");
    flag("--all", options_.all, "help.all");
    flag("--play", options_.play, "help.play");
    text("--html", "OUT", options_.html, "help.trace_html");
    text("--mistake", "ID", options_.mistake, "help.mistake");
    number<std::int64_t>("--game", "I", options_.game, 1, INT64_MAX, "help.game");
    flag("--json", options_.json, "help.trace_json");
    flag("--force", options_.force, "help.force");
  }

  void declare_check() {
    run::Settings& settings = options_.settings;
    describe("help.check",
             {"snake check solution.py", "snake check solution.py --input game.in",
              "snake check --find study-group/", "snake check --command 'pypy3 {}' solution.py"},
             Key("help.check_more"));
    files("PROGRAM", "help.programs");
    text("--input", "FILE", options_.inputs, "help.input");
    text("--html", "OUT", options_.html, "help.check_html");
    text("--save", "DIR", options_.save, "help.save");
    flag("--find", options_.find, "help.find");
    flag("--markdown", options_.markdown, "help.markdown");
    flag("--json", options_.json, "help.check_json");
    number<std::size_t>("--rounds", "R", options_.rounds, 0, 100'000, "help.rounds");

    app_.option_defaults()->group(words("help.rare_options"));
    flag("--allow-empty", options_.allow_empty, "help.allow_empty");
    text("--command", "CMD", settings.command, "help.command");
    text("--build", "CMD", settings.build, "help.build");
    text("--flags", "FLAGS", settings.flags, "help.flags");
    number<std::uint64_t>("--seed", "S", options_.seed, 0, UINT64_MAX, "help.check_seed");
    flag("--force", options_.force, "help.force");
    number("--time-limit", "SEC", settings.cpu_seconds, 0.01, 3600.0, "help.time_limit");
    number("--wall-limit", "SEC", settings.wall_seconds, 0.01, 3600.0, "help.wall_limit");
    number<std::int64_t>("--memory-limit", "MB", settings.megabytes, 1, 1 << 20,
                         "help.memory_limit");
    number<std::int64_t>("--output-limit", "KB", settings.output_kilobytes, 1, 1 << 24,
                         "help.output_limit");
    number("--shrink-time", "SEC", options_.shrink_seconds, 0.0, 3600.0, "help.shrink_time");
    number("--jobs", "N", options_.jobs, 1U, 256U, "help.jobs");
  }

  void declare_gen() {
    Shape& shape = options_.shape;
    const auto [size, apples, turns, second] = judge_limits;
    describe("help.gen", {"snake gen --seed 7 --size 10 | snake trace", "snake gen --suite tests"});
    number<std::uint64_t>("--seed", "S", options_.seed, 0, UINT64_MAX, "help.gen_seed");
    number("--size", "N", shape.size, size.least, size.most, "help.size");
    number("--apples", "K", shape.apples, apples.least, apples.most, "help.apples");
    number("--turns", "L", shape.turns, turns.least, turns.most, "help.turns");
    text("--suite", "DIR", options_.suite, "help.suite");
    flag("--force", options_.force, "help.force");
  }

  [[nodiscard]] std::string words(Key key) const { return say(key).in(options_.locale); }

  void describe(Key summary, const Strings& examples, std::optional<Key> more = {}) {
    app_.description(words(summary));
    std::string footer = more ? say(*more, language_names()).in(options_.locale) + "\n\n" : "";
    footer += words("help.examples");
    for (const std::string_view example : examples) footer.append("\n  ").append(example);
    app_.footer(footer);
  }

  void files(const std::string& name, Key help) {
    app_.add_option(name, options_.files, words(help))->take_all()->option_text(" ");
  }

  void flag(const std::string& name, bool& target, Key help) {
    app_.add_flag(name, target, words(help))->option_text(" ");
  }

  void text(const std::string& name, const std::string& value, auto& target, Key help) {
    const auto store = [this, &target, name](const std::string& given) {
      const bool is_our_flag = is_flag(given) && app_.get_option_no_throw(given) != nullptr;
      if (given.empty() || is_our_flag) throw Failure(say("usage.no_value", name));
      if constexpr (std::is_same_v<decltype(target), Arguments&>) {
        target.push_back(given);
      } else {
        target = given;
      }
    };
    // Called for each use of the flag, which may repeat.
    app_.add_option_function<std::string>(name, store, words(help))
        ->option_text(value)
        ->trigger_on_parse();
  }

  // CLI11 would read `010` as octal, and `-1` as a huge unsigned number.
  template <class Number>
  void number(const std::string& name, const std::string& value, auto& target, Number least,
              Number most, Key help) {
    const auto store = [=, &target](const std::string& given) {
      std::istringstream stream(given);
      Number parsed = 0;
      const bool has_wrong_sign = (std::is_integral_v<Number> && given.starts_with('+')) ||
                                  (std::is_unsigned_v<Number> && given.starts_with('-'));
      const bool is_number = !has_wrong_sign && stream >> std::noskipws >> parsed;
      if (!is_number || !stream.eof() || parsed < least || parsed > most) {
        throw Failure(say("usage.number", name, CLI::detail::to_string(least),
                          CLI::detail::to_string(most), given));
      }
      target = parsed;
    };
    app_.add_option_function<std::string>(name, store, words(help))->option_text(value);
  }

  Options& options_;
  std::string name_;
  CLI::App app_;
};

}  // namespace

void parse_options(Arguments arguments, Options& options) {
  const auto [name, command] = take_command(arguments);
  options.command = command;
  // A judge-sized run is nearly all start-up, so a plain one does not set the parser up.
  if (command == solve_command && std::ranges::none_of(arguments, is_flag)) {
    options.files = arguments;
  } else {
    Parser(options, name).parse(arguments);
  }
  if (name.empty() && !options.files.empty()) catch_typo(options.files.front());
}

}  // namespace snake
