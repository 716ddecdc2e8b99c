#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "report/formats.hpp"
#include "suite/suite.hpp"

namespace snake {
namespace {

using testing::HasSubstr;

nlohmann::json data_of(Findings findings) {
  findings.verdict = Verdict::wrong_answer;
  findings.first_failure = Trial{samples()[0].game, 9, {.output = "@all", .errors = "```\n# 1"}};
  return nlohmann::json::parse(page_data(Report{"<a>.py", findings}, Locale::english));
}

TEST(Page, AReportAsMarkdownKeepsItsCodeAndMakesNoOtherMarkup) {
  const nlohmann::json data =
      data_of({.causes = {as_text("`a[i]` is 3."), as_text("It said `a` <img>.")},
               .lines = {{7, "s = `x`", as_text("A lone ` [link](x)")}},
               .mend = Mend{7, "s = `x`", "s = secret"}});
  const std::string markdown = data["markdown"];
  EXPECT_THAT(markdown, testing::StartsWith("`<a>.py`: **Wrong answer**\n"));
  EXPECT_THAT(markdown, HasSubstr("got @all`\n- `a[i]` is 3.\n- `` It said `a` <img>. ``\n"));
  EXPECT_THAT(markdown, HasSubstr("- 7: `` s = `x` ``\n  - `` A lone ` [link](x) ``\n"));
  EXPECT_THAT(markdown, HasSubstr("\n\n    6\n    3\n    3 4\n"));
  EXPECT_THAT(markdown, testing::EndsWith("\n\n    ```\n    # 1\n"));
  EXPECT_THAT(markdown, testing::Not(HasSubstr("secret")));
  EXPECT_EQ(data["mend"]["to"], "s = secret");
}

TEST(Page, ARunHoldsWholeVariablesAndOnlyTheRowsThatChange) {
  const watching::Recording recording(R"([1,1,"f",{"at":{"x":1,"y":2}},{"grid":[[0,0],[0,0]]}]
[2,1,"f",{"at":null},{"grid":[[0,0],[0,7]]}]
)",
                                      8);
  const auto steps = std::make_shared<Steps>(Steps{{"a.c", "a\nb\n"}, recording});
  const nlohmann::json variables = data_of({.steps = steps})["run"]["variables"];
  ASSERT_EQ(variables.size(), 2);
  // A global comes before the variables of a function.
  EXPECT_EQ(variables[0]["changes"].dump(), R"([[0,[["0","0"],["0","0"]]],[1,[null,["0","7"]]]])");
  EXPECT_EQ(variables[1]["name"], "at");
  EXPECT_EQ(variables[1]["changes"].dump(), R"([[0,"{x: 1, y: 2}"],[1,null]])");
}

}  // namespace
}  // namespace snake
