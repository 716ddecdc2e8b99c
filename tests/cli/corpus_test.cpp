// Checks the programs in tests/programs, whose folders and names say what must be found.
#include <set>

#include "cli/shell.hpp"
#include "known_answers.hpp"
#include "report/formats.hpp"
#include "run/program.hpp"
#include "run/solutions.hpp"
#include "text/validator.hpp"

namespace snake {
namespace {

class Corpus : public Shell {
 protected:
  std::vector<Json> reports_on(const std::string& kind) {
    return sh("snake check --json '" + (root / "tests/programs" / kind).string() + "'").json();
  }

  static void expect_a_true_failure(const Json& report) {
    ASSERT_TRUE(report.contains("input")) << report;
    EXPECT_TRUE(validate(source_of(report["input"].get<std::string>())).empty()) << report;
    EXPECT_TRUE(report["verdict"] != "wrong-answer" ||
                report["output"] != report["expected"].dump() + '\n')
        << report;
  }
};

TEST_F(Corpus, RightProgramsAreAccepted) {
  const std::vector<Json> reports = reports_on("right");
  EXPECT_GE(reports.size(), 30);
  for (const Json& report : reports) EXPECT_EQ(report["verdict"], "accepted") << report;
}

TEST_F(Corpus, TheModelSolutionsAreAccepted) {
  const Ran ran = sh("snake check --json '" + root.string() + "'/submission/[Mm]ain.*");
  EXPECT_EQ(ran.json().size(), 4);
  EXPECT_EQ(ran.code, 0) << ran.out;
}

TEST_F(Corpus, TheStartersReadTheInputAndPrintZero) {
  const std::string starters = (root / "submission/starters").string();
  const std::vector<Json> reports =
      sh("snake check --json --input examples/sample-1.in '" + starters + "'/*").json();
  EXPECT_EQ(reports.size(), 5);
  for (const Json& report : reports) {
    EXPECT_EQ(report["verdict"], "wrong-answer") << report;
    EXPECT_EQ(report["output"], "0\n") << report;
  }
}

TEST_F(Corpus, CataloguedMistakesGetTheirOwnNames) {
  std::set<std::string> named_alone;
  for (const Json& report : reports_on("catalogue")) {
    const std::string name = std::filesystem::path(report["program"].get<std::string>()).stem();
    std::set<std::string> ids;
    std::istringstream parts(name);
    for (std::string id; std::getline(parts, id, '+');) ids.insert(id);
    EXPECT_EQ(report["mistakes"].get<std::set<std::string>>(), ids);
    expect_a_true_failure(report);
    if (ids.size() == 1) named_alone.insert(name);

    const auto witness = std::ranges::find(known_answers, name, &KnownAnswer::id);
    if (witness == known_answers.end()) continue;
    const Game game = parse(report["input"].get<std::string>());
    EXPECT_LE(items_in(game), items_in(parse(witness->input)) + 1) << name;
    EXPECT_LE(game.size(), 4) << name;
  }
  EXPECT_EQ(named_alone.size(), known_answers.size() + 2);
}

/// A program that cannot be watched, which takes most of the time and decides no verdict or name.
class Unwatched : public Subject {
 public:
  explicit Unwatched(Form program) : program_(std::move(program)) {}

  [[nodiscard]] const SourceCode& source() const override { return program_->source(); }
  [[nodiscard]] const Build& build() const override { return program_->build(); }
  [[nodiscard]] Reply run(const Request& request) const override { return program_->run(request); }
  [[nodiscard]] Form reused() const override { return program_->reused(); }

 private:
  Form program_;
};

TEST_F(Corpus, OtherFaultsAreCaughtAndNotNamed) {
  const std::vector<run::Solution> faulty = run::programs_in(root / "tests/programs/faulty", false);
  EXPECT_GE(faulty.size(), 80);
  for (const run::Solution& solution : faulty) {
    const Findings findings = examine(Unwatched(run::load_program(solution.path, {})), {.jobs = 2});
    const Json report = Json::parse(json_line(Report{solution.path, findings}));
    expect_a_true_failure(report);
    EXPECT_EQ(report["mistakes"], Json::array()) << report;
  }
}

}  // namespace
}  // namespace snake
