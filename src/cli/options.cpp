// CLI11 is slow to compile, so every use of it is in this file.
#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace snake {
namespace {

struct NamedCommand {
  std::string_view name;
  Command* run;
  Key summary;
};

constexpr auto commands = std::to_array<NamedCommand>({
    {"solve", solve_command, "help.solve"},
    {"validate", validate_command, "help.validate"},
    {"trace", trace_command, "help.trace"},
    {"check", check_command, "help.check"},
    {"mistakes", mistakes_command, "help.mistakes"},
    {"gen", gen_command, "help.gen"},
});

bool is_flag(const std::string& word) { return word.size() > 1 && word[0] == '-'; }

/// How many letters must be added, removed or replaced, whatever their order.
std::size_t letters_apart(std::string word, std::string name) {
  std::ranges::sort(word);
  std::ranges::sort(name);
  std::string shared;
  std::ranges::set_intersection(word, name, std::back_inserter(shared));
  return std::max(word.size(), name.size()) - shared.size();
}

/// A first word that is no file, and is nearly a command, is a mistyped command.
void catch_typo(const std::string& word) {
  std::error_code ignored;
  if (word.empty() || word.find_first_of("./-") != std::string::npos ||
      std::filesystem::exists(word, ignored))
    return;
  for (const auto& [name, run, summary] : commands) {
    const bool overlaps = word.size() >= 3 && (name.starts_with(word) || word.starts_with(name));
    if (overlaps || letters_apart(word, std::string(name)) < std::min<std::size_t>(3, word.size()))
      throw Failure(say("usage.typo", word, name));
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
  const auto* const named = std::ranges::find(commands, name, &NamedCommand::name);
  if (named == commands.end()) return {"", solve_command, "help.snake"};
  arguments.erase(word);
  return *named;
}

/// Declares each command's flags, with their help in the user's language.
class Parser {
 public:
  Parser(Options& options, const NamedCommand& command) : options_(options), command_(command) {
    app_.name(command.name.empty() ? "snake" : "snake " + std::string(command.name));
    app_.description(words(command.summary));
    app_.set_help_flag("-h,--help", words("help.help"))->group(words("help.options"));
    app_.option_defaults()->group(words("help.options"))->take_last();
    app_.get_formatter()->label("Usage", words("help.usage"));
    app_.get_formatter()->label("Positionals", words("help.arguments"));
    app_.get_formatter()->column_width(28);
    declare(command.name);
    const auto choose = [this](const std::string& given) {
      if (given != "ko" && given != "en") refuse(say("usage.language", given));
      options_.locale = given == "ko" ? Locale::korean : Locale::english;
    };
    // Acted on at once, so that errors in the other flags are in that language.
    app_.add_option_function<std::string>("--lang", choose, words("help.lang"))
        ->option_text("ko|en")
        ->trigger_on_parse();
  }

  void parse(const Arguments& arguments) {
    try {
      app_.parse(Arguments(arguments.rbegin(), arguments.rend()));  // As CLI11 wants them.
      if (options_.play && (options_.all || options_.json))
        refuse(say("usage.clash", "--play", "--all/--json"));
    } catch (const CLI::CallForHelp&) {
      options_.text = Parser(options_, command_).app_.help();  // Only now is the language known.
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

  void declare(std::string_view name) {
    if (name == "trace") return declare_trace();
    if (name == "check") return declare_check();
    if (name == "gen") return declare_gen();
    if (name == "mistakes") return footer({"snake trace --mistake ID game.in"});
    files("FILE", "help.files");
    if (name == "validate") return footer({"snake validate tests/*.in"});
    flag("--json", options_.json, "help.solve_json");
    if (name == "solve") return footer({"snake solve game.in", "snake solve --json < game.in"});
    app_.set_version_flag("--version", "snake " SNAKE_VERSION, words("help.version"));
    std::string list = words("help.commands") + '\n';
    for (const NamedCommand& command : commands)
      list += "  " + padded(std::string(command.name), 11) + words(command.summary) + '\n';
    footer({"snake game.in", "echo 6 0 1 3 D | snake", "snake trace --play game.in",
            "snake check solution.py"},
           list + '\n' + words("help.exit_codes"));
  }

  void declare_trace() {
    footer({"snake trace game.in", "snake trace --mistake turn-early --html replay.html game.in"},
           words("help.trace_more"));
    files("FILE", "help.files");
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
    footer({"snake check solution.py", "snake check solution.py --input game.in",
            "snake check --find study-group/", "snake check --command 'pypy3 {}' solution.py"},
           say("help.check_more", language_names()).in(options_.locale));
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
    footer({"snake gen --seed 7 --size 10 | snake trace", "snake gen --suite tests"});
    number<std::uint64_t>("--seed", "S", options_.seed, 0, UINT64_MAX, "help.gen_seed");
    number("--size", "N", shape.size, size.least, size.most, "help.size");
    number("--apples", "K", shape.apples, apples.least, apples.most, "help.apples");
    number("--turns", "L", shape.turns, turns.least, turns.most, "help.turns");
    text("--suite", "DIR", options_.suite, "help.suite");
    flag("--force", options_.force, "help.force");
  }

  [[nodiscard]] std::string words(Key key) const { return say(key).in(options_.locale); }

  void footer(const Strings& examples, const std::string& before = "") {
    std::string text = (before.empty() ? "" : before + "\n\n") + words("help.examples");
    for (const std::string_view example : examples) text.append("\n  ").append(example);
    app_.footer(text);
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
  NamedCommand command_;
  CLI::App app_;
};

}  // namespace

void parse_options(Arguments arguments, Options& options) {
  const NamedCommand command = take_command(arguments);
  options.command = command.run;
  // A judge-sized run is nearly all start-up, so a plain one does not set the parser up.
  if (command.run == solve_command && std::ranges::none_of(arguments, is_flag)) {
    options.files = arguments;
  } else {
    Parser(options, command).parse(arguments);
  }
  if (options.find && options.files.empty()) options.files = {"."};
  if (command.name.empty() && !options.files.empty()) catch_typo(options.files.front());
}

}  // namespace snake
