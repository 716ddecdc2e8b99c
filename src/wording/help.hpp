// The text of --help.
#pragma once

#include "wording/phrase.hpp"

namespace snake {

inline constexpr auto help_phrases = std::to_array<Phrase>({
    {"help.usage", "Usage", "사용법"},
    {"help.arguments", "Arguments", "인자"},
    {"help.options", "Options", "옵션"},
    {"help.examples", "Examples:", "예:"},
    {"help.help", "Print this help", "이 도움말을 출력합니다"},
    {"help.version", "Print the version", "버전을 출력합니다"},
    {"help.lang", "The language (default: the system's)", "언어 (기본값: 시스템 설정)"},
    {"help.force", "Overwrite existing files", "이미 있는 파일도 덮어씁니다"},
    {"help.files", "Input files (default or -: standard input)",
     "입력 파일. 생략하거나 -이면 표준 입력"},
    {"help.file", "The input file (default or -: standard input)",
     "입력 파일 하나. 생략하거나 -이면 표준 입력"},
    {"help.snake", "Solves Baekjoon 3190, Snake, shows why, and finds what breaks your solution.",
     R"(백준 3190번 "뱀"의 답을 구하고, 과정을 보여 주고, 내 풀이의 반례를 찾습니다.)"},
    {"help.snake_more",
     "Commands, each with its own --help:\n"
     "  solve      Print each game's answer (the default)\n"
     "  validate   Check that an input keeps to the problem's limits and format\n"
     "  trace      Show a game second by second\n"
     "  check      Judge solutions and explain their failures\n"
     "  mistakes   List the mistakes that check can name\n"
     "  gen        Print a random game, or write the test suite\n"
     "\n"
     "Exit codes: 0 success, 1 a solution or an input is wrong, 2 it could not run.",
     "명령 (각각 --help가 있습니다):\n"
     "  solve      입력의 답을 출력합니다 (기본)\n"
     "  validate   입력이 문제의 제한과 형식에 맞는지 확인합니다\n"
     "  trace      뱀의 움직임을 1초씩 보여 줍니다\n"
     "  check      풀이를 채점하고 틀린 이유를 설명합니다\n"
     "  mistakes   check가 찾아내는 실수의 목록을 보여 줍니다\n"
     "  gen        무작위 입력이나 기본 테스트 케이스를 만듭니다\n"
     "\n"
     "종료 코드: 0 성공, 1 풀이나 입력이 틀림, 2 실행하지 못함."},
    {"help.solve", "Prints each game's answer on a line.",
     "테스트 케이스마다 답을 한 줄씩 출력합니다."},
    {"help.solve_json", "Print how the game ends too, as JSON",
     "게임이 끝난 이유까지 JSON으로 출력합니다"},
    {"help.validate",
     "Checks inputs against the problem's limits and exact format. Exits 1 if not met.",
     "입력이 문제의 제한과 형식에 맞는지 확인합니다. 맞지 않으면 종료 코드는 1입니다."},
    {"help.trace", "Shows one game: each turn, each apple eaten, and the crash.",
     "뱀이 방향을 바꾸고, 사과를 먹고, 부딪히는 과정을 보여 줍니다."},
    {"help.trace_more", "N, K, L and the game's seconds may each be up to 100000.",
     "N, K, L과 게임 시간은 각각 100000까지 가능합니다."},
    {"help.all", "Show every second", "1초도 건너뛰지 않고 보여 줍니다"},
    {"help.play", "Animate it in the terminal", "터미널에서 재생합니다"},
    {"help.trace_json", "Print a line of JSON for each second", "1초마다 JSON 한 줄을 출력합니다"},
    {"help.trace_html", "Write a replay page that works offline",
     "인터넷 없이 열리는 재생 페이지를 만듭니다"},
    {"help.mistake", "Show a mistaken game beside the right one",
     "잘못된 진행을 올바른 진행과 나란히 보여 줍니다"},
    {"help.game", "Show the Ith game of the input, from 1",
     "I번째 테스트 케이스를 고릅니다 (1부터)"},
    {"help.check", "Judges solutions, finds a small input that breaks each, and names the mistake.",
     "풀이를 채점하고, 작은 반례를 찾고, 어떤 실수인지 알려 줍니다."},
    {"help.check_more",
     "Just give the source file for {0}.\n"
     "There is no sandbox: programs run with your rights.",
     "{0} 풀이는 파일만 주면 채점합니다.\n"
     "풀이는 샌드박스 없이 내 권한으로 실행되니, 믿을 수 있는 코드만 채점하세요."},
    {"help.programs", "Source files, or folders of them", "풀이 파일 또는 폴더"},
    {"help.check_json", "Print a line of JSON for each program",
     "풀이마다 JSON 한 줄을 출력합니다"},
    {"help.check_html", "Write a replay page of the failing game", "반례의 재생 페이지를 만듭니다"},
    {"help.rare_options", "Other options", "그 밖의 옵션"},
    {"help.input", "Run on these games, and show all it prints",
     "이 입력으로 실행하고 출력을 모두 보여 줍니다"},
    {"help.find", "In folders, judge only this problem's solutions",
     "폴더에서 이 문제의 풀이만 찾아 채점합니다"},
    {"help.allow_empty", "Do not fail if a folder has no solution",
     "폴더에 풀이가 없어도 오류로 보지 않습니다"},
    {"help.markdown", "Print the table as Markdown", "표를 Markdown으로 출력합니다"},
    {"help.build", "Run this shell command once, before --command",
     "--command 전에 한 번 실행할 빌드 명령"},
    {"help.save", "Save the failing game as .in and .out", "반례를 .in과 .out으로 저장합니다"},
    {"help.rounds", "Try R random games after the suite",
     "무작위 테스트 케이스 R개를 더 채점합니다"},
    {"help.check_seed", "Their seed; without --rounds, R is 100",
     "무작위 시드. --rounds가 없으면 R은 100"},
    {"help.command", "Run this shell command; {} is the program",
     "이 셸 명령으로 실행합니다. {}는 풀이 파일"},
    {"help.flags", "More flags for the compiler or interpreter",
     "컴파일러나 인터프리터에 더할 옵션"},
    {"help.time_limit", "CPU time (default: the judge's)", "CPU 시간 제한 (기본값: 백준과 같음)"},
    {"help.wall_limit", "Real time (default: 1.5 x CPU time + 1)",
     "경과 시간 제한 (기본값: CPU 시간 x 1.5 + 1)"},
    {"help.memory_limit", "Memory (default: the judge's)", "메모리 제한 (기본값: 백준과 같음)"},
    {"help.output_limit", "Output (default: 1024)", "출력 제한 (기본값: 1024)"},
    {"help.shrink_time", "Spend up to this long on a smaller failing input",
     "실행 횟수 제한 없이 이 시간까지 반례를 줄입니다"},
    {"help.jobs", "Runs at a time (default: the number of cores)",
     "동시에 실행할 개수 (기본값: 코어 수)"},
    {"help.mistakes", "Lists the mistakes that check can name.",
     "check가 찾아내는 실수의 목록을 보여 줍니다."},
    {"help.gen", "Prints a random game within the problem's limits, or writes the test suite.",
     "문제의 제한에 맞는 무작위 입력을 출력하거나, 기본 테스트 케이스를 저장합니다."},
    {"help.gen_seed", "The same seed gives the same game anywhere",
     "시드가 같으면 어디서나 같은 입력이 나옵니다"},
    {"help.size", "The board's size, 2 to 100", "보드의 크기 (2~100)"},
    {"help.apples", "The number of apples, 0 to 100", "사과의 개수 (0~100)"},
    {"help.turns", "The number of turns, 1 to 100", "방향 변환 횟수 (1~100)"},
    {"help.suite", "Write the suite as NAME.in and NAME.out",
     "기본 테스트 케이스를 NAME.in, NAME.out으로 저장"},
});

}  // namespace snake
