// The man page and the completions, against each command's --help.
#include <set>
#include <sstream>

#include "cli/shell.hpp"

namespace snake {
namespace {

class Flags : public Shell {
 protected:
  /// The long flags in what a script prints.
  std::set<std::string> flags_from(const std::string& script) {
    std::istringstream words(sh("packaging='" + (root / "packaging").string() + "'; { " + script +
                                "; } | grep -oE -- '--[a-z][a-z-]*'")
                                 .out);
    return {std::istream_iterator<std::string>(words), {}};
  }

  std::set<std::string> flags_of(const std::string& command) {
    return flags_from("snake " + command + " --help | grep -oE '^  (-h,)?--[a-z-]+'");
  }

  /// The first is the command with no name.
  const std::vector<std::string> commands_ = {"",      "solve",    "validate", "trace",
                                              "check", "mistakes", "gen"};
};

TEST_F(Flags, TheManPageHasEachUnderItsCommand) {
  EXPECT_GT(flags_of("check").size(), 15);
  for (const std::string& command : commands_) {
    const std::string section = command.empty() ? "solve" : command;
    EXPECT_THAT(flags_from(R"(sed 's/\\-/-/g' "$packaging/snake.1" | awk '/^\.S[HS] / )"
                           "{ on = $2 == \"DESCRIPTION\" || $2 == \"" +
                           section + "\" } on'"),
                testing::IsSupersetOf(flags_of(command)))
        << command;
  }
}

TEST_F(Flags, BashCompletesExactlyThoseOfEachCommand) {
  for (const std::string& command : commands_) {
    EXPECT_EQ(flags_from("source \"$packaging/snake.bash\"; COMP_WORDS=(snake " + command +
                         " --); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _snake snake; "
                         "echo \"${COMPREPLY[*]}\""),
              flags_of(command));
  }
}

TEST_F(Flags, ZshCompletesExactlyThoseOfEachCommand) {
  // Stands in for the completion system, and prints each flag that it is given.
  put("complete.zsh", R"(_arguments() { print -l -- ${@%%\[*} }
    words=(snake $2 --) PREFIX=--; CURRENT=$#words; source $1)");
  for (const std::string& command : commands_) {
    EXPECT_EQ(flags_from("zsh complete.zsh \"$packaging/snake.zsh\" " + command),
              flags_of(command));
  }
}

}  // namespace
}  // namespace snake
