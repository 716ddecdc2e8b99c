#include "check/fake_subject.hpp"
#include "known_answers.hpp"

namespace snake {
namespace {

Solution chatty(const Solution& solution) {
  return [=](const Game& game) {
    if (outcome_of(game).second > 40) return Reply{Verdict::output_limit};
    return Reply{.output = "step 1\nanswer: " + solution(game).output};
  };
}

Reply crashes(const Request&) { return {Verdict::runtime_error}; }

Reply misses_file(const Request&) {
  return {
      .ending = Verdict::runtime_error, .crash = Crash{1, "ENOENT"}, .missing_files = {"in.txt"}};
}

Runner needing_crlf(const Solution& solution) {
  return [=](const Request& request) {
    return request.input.find('\r') == std::string::npos ? crashes(request)
                                                         : solution(parse(request.input));
  };
}

Findings examined_with_files(const Runner& given_files) {
  return examined(FakeSubject([&](const Request& request) {
    const auto file = request.files.find("in.txt");
    return file == request.files.end() ? misses_file(request) : given_files({file->second});
  }));
}

TEST(Habits, ExtraOutputIsLookedPast) {
  const Findings right = examined(chatty(right_answer));
  EXPECT_EQ(right.verdict, Verdict::wrong_answer);
  EXPECT_THAT(ids_in(right), ElementsAre("extra-output"));
  EXPECT_FALSE(right.logic_failure);
  const Findings wrong = examined(chatty(making("grows-late")));
  EXPECT_THAT(ids_in(wrong), ElementsAre("extra-output", "grows-late"));
  EXPECT_EQ(items_in(failure_in(wrong).game), 6);
}

TEST(Habits, TheAnswerMayComeBeforeExtraOutput) {
  const auto timed = [](const Solution& solution) {
    return [=](const Game& game) {
      return Reply{.output = solution(game).output + "took 0.01 s, 7 MB\n"};
    };
  };
  EXPECT_FALSE(examined(timed(right_answer)).logic_failure);
  EXPECT_THAT(ids_in(examined(timed(making("grows-late")))),
              ElementsAre("extra-output", "grows-late"));
}

TEST(Habits, OutputWithNoAnswerInItIsNotExtraOutput) {
  for (const char* output : {"", "None\n", "error 0\n", "3.0\n"}) {
    EXPECT_THAT(ids_in(examined([&](const Game&) { return Reply{.output = output}; })), IsEmpty())
        << output;
  }
}

TEST(Habits, AFileIsAHabitOnlyIfItIsRead) {
  const Findings findings = examined_with_files(runner_of(right_answer));
  EXPECT_EQ(findings.verdict, Verdict::runtime_error);
  EXPECT_THAT(ids_in(findings), ElementsAre("reads-file"));
  EXPECT_FALSE(findings.logic_failure);
  EXPECT_THAT(ids_in(examined_with_files(misses_file)), IsEmpty());
}

TEST(Habits, TheAnswerMayBeWrittenToAFile) {
  const Findings findings = examined_with_files([](const Request& request) {
    return Reply{.written = {{"out.txt", right_answer(parse(request.input)).output}}};
  });
  EXPECT_THAT(ids_in(findings), ElementsAre("reads-file"));
  EXPECT_TRUE(findings.logic_passes);
}

TEST(Habits, OneHidesNoOtherAndNoMistake) {
  const Findings findings = examined_with_files(needing_crlf(chatty(making("turn-late"))));
  EXPECT_THAT(ids_in(findings), ElementsAre("reads-file", "extra-output", "turn-late"));
  EXPECT_THAT(words_of(findings), HasSubstr("as on Windows"));
}

}  // namespace
}  // namespace snake
