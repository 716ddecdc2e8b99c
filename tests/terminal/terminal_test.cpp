#include <gmock/gmock.h>

#include "report/formats.hpp"
#include "suite/route.hpp"
#include "suite/suite.hpp"
#include "terminal/results.hpp"
#include "terminal/story.hpp"

namespace snake {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Style, MeasuresAndWrapsWideLetters) {
  EXPECT_EQ(width_of("뱀 a\x1B[31mb\x1B[0m"), 5);
  EXPECT_EQ(width_of("\u1107\u1162\u11B7"), 2);
  EXPECT_EQ(width_of("✅"), 2);
  EXPECT_THAT(wrapped("사과 사과 at (1, 2)", 8), testing::ElementsAre("사과", "사과 at", "(1, 2)"));
}

TEST(Board, AWindowFitsItsRoomAndHoldsTheHead) {
  const Replay replay(route(1500, "30* 1400 D 1200 D 9 D").game());
  for (const int columns : {20, 37, 80}) {
    for (std::int64_t second = 0; second < replay.last().second; second += 37) {
      const Lines lines = draw_board({}, replay, second, {columns, 12});
      EXPECT_LE(lines.size(), 12);
      for (const std::string& line : lines) EXPECT_LE(width_of(line), columns);
      EXPECT_NE(joined(lines).find_first_of(">v<^"), std::string::npos);
    }
  }
}

TEST(Comparison, FindsWhereAMistakeFirstShows) {
  const auto difference = [](const char* id) {
    return difference_in({samples()[0].game, {find_mistake(id)}}).english;
  };
  EXPECT_EQ(difference("turn-early"), "The two games first differ at second 2.");
  EXPECT_EQ(difference("board-too-large"), "The two games first differ at second 9.");
  EXPECT_THAT(difference("answer-plus-one"), HasSubstr("changes only the count"));
  EXPECT_THAT(difference("body-ignored"), HasSubstr("no difference"));
}

TEST(Story, CanTellEveryMistakeOnEverySmallGame) {
  for (const Mistake& mistake : catalogue()) {
    for (const char* input : {"1 1 1 1 0", "2 3 1 2 2 1 2 2 4 1 D 2 D 3 D 4 D", "3 1 3 3 1 1 L"}) {
      const Comparison comparison(parse(input), {&mistake});
      std::string story;
      tell({}, comparison, true, [&](const std::string& piece) { story += piece; });
      const std::int64_t answer = predict(comparison.game, {&mistake}).answer;
      EXPECT_THAT(story, HasSubstr("Mistaken answer: " + std::to_string(answer)));
    }
  }
}

TEST(Report, UsersTextStaysText) {
  const std::string hostile = "</script><b>\x1B[2J\xC2\x9B\xFF";
  const Game game = samples()[0].game;
  const Report report = {hostile,
                         {.verdict = Verdict::wrong_answer,
                          .first_failure = Trial{game, 9, {.output = hostile, .errors = hostile}},
                          .causes = {as_text(hostile)},
                          .lines = {{1, hostile, as_text(hostile)}},
                          .notes = {as_text(hostile)}},
                         {},
                         hostile};
  const std::string page = page_html(page_data(report, Locale::english));
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
  for (const std::string& text : {report_text({}, report), table_text({}, {&report, 1}),
                                  table_markdown(Locale::english, {&report, 1}),
                                  own_runs_text({}, {*report.findings.failure()}),
                                  json_line(report), progress_text({}, hostile, 1, 2), page}) {
    EXPECT_EQ(text.find_first_of("\x1B\xFF"), std::string::npos);
    EXPECT_THAT(text, Not(HasSubstr("\xC2\x9B")));
  }
}

/// The samples' first game, which turns right in second 3, as a program was seen to play it.
Report watched_report(const Watched& watched) {
  return {"a.py",
          {.verdict = Verdict::wrong_answer,
           .first_failure = Trial{samples()[0].game, 9, {.output = "6"}},
           .watched = watched}};
}

Watched head_on(const std::vector<Cell>& path) {
  Watched watched = {.kind = Watched::Kind::stops_early,
                     .second = std::ssize(path) - 1,
                     .path = path,
                     .head_name = as_text("`(y, x)`")};
  for (const Cell cell : path) watched.bodies.push_back({cell});
  return watched;
}

TEST(Replay, ASeenSnakeFacesAsTheRightOneDoesUntilItMovesOtherwise) {
  const Replay right(samples()[0].game);
  std::vector<Cell> path;
  for (const Step& step : right.steps) {
    path.push_back(step.head);
    const Replay so_far(samples()[0].game, head_on(path));
    for (const Step& seen : so_far.steps)
      EXPECT_EQ(seen.heading, right.at(seen.second).heading) << seen.second;
  }
  const Replay straight_on(samples()[0].game, head_on({{1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}}));
  for (const Step& seen : straight_on.steps) EXPECT_EQ(seen.heading, Heading::right);
}

TEST(Report, ThePictureSaysWhatItIsDrawnFrom) {
  // So narrow that the words stand below the boards.
  const auto unwrapped = [](const Report& report) {
    std::string text = report_text({.columns = 40}, report);
    std::ranges::replace(text, '\n', ' ');
    return text;
  };
  Watched watched = head_on({{1, 1}, {1, 2}});
  EXPECT_THAT(unwrapped(watched_report(watched)), HasSubstr("Only your head `(y, x)` is drawn."));
  EXPECT_THAT(page_data(watched_report(watched), Locale::english), HasSubstr("the head, `(y, x)`"));
  watched.body_name = "`cells`";
  Report report = watched_report(watched);
  EXPECT_THAT(unwrapped(report), HasSubstr("Your snake is drawn from `cells` and `(y, x)`."));
  EXPECT_THAT(page_data(report, Locale::english),
              HasSubstr("Your snake: body `cells`, head `(y, x)`"));

  report.findings.watched.reset();
  report.findings.logic = {find_mistake("turn-late")};
  EXPECT_THAT(unwrapped(report), HasSubstr("(not your own snake)"));
  EXPECT_THAT(page_data(report, Locale::english),
              HasSubstr(R"("title":"An example of the mistake)"));
}

TEST(Report, TheTableStaysAlignedInKorean) {
  const std::vector<Report> reports = {
      {"김_뱀.py", {.games_passed = 150}},
      {"lee.c", {.verdict = Verdict::wrong_answer, .told = {find_mistake("turn-late")}}}};
  const std::string table = table_text({Locale::korean}, reports);
  EXPECT_THAT(table, HasSubstr("\n김_뱀.py  맞았습니다!!  "));
  EXPECT_THAT(table, HasSubstr("\nlee.c     틀렸습니다    방향을 1초 늦게 바꿈 (turn-late).\n"));
}

TEST(Report, MarkdownMakesNoMarkupOfNamesOrOutput) {
  const Report report = {
      "a|b`@all<i>.py",
      {.verdict = Verdict::wrong_answer,
       .first_failure = Trial{samples()[0].game, 9, {.output = "</details>\n\n# 1"}}}};
  const std::string markdown = table_markdown(Locale::english, {&report, 1});
  EXPECT_THAT(markdown, HasSubstr("\n| `` a\\|b`@all<i>.py `` | "));
  const std::string folded = markdown.substr(markdown.find("<details>"));
  EXPECT_THAT(folded, Not(testing::AnyOf(HasSubstr("<i>"), HasSubstr("\n# 1"))));
  EXPECT_EQ(folded.find("</details>"), folded.rfind("</details>"));
  EXPECT_THAT(folded, HasSubstr("```\n6\n3\n3 4\n"));
}

TEST(Page, EverySuiteGameStaysUnderAMegabyte) {
  const std::vector<NamedGame>& games = suite();
  for (const auto& [name, game] : std::span(games).last(30)) {
    const Comparison comparison(game, {find_mistake("answer-plus-one")});
    EXPECT_LT(page_html(page_data(comparison, name, Locale::korean)).size(), 1'000'000) << name;
  }
}

}  // namespace
}  // namespace snake
