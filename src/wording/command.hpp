// Errors and notes of the command as a whole.
#pragma once

#include "wording/phrase.hpp"

namespace snake {

inline constexpr auto command_phrases = std::to_array<Phrase>({
    {"label.error", "error:", "오류:"},
    {"label.hint", "hint:", "도움말:"},
    {"system.missing", "no such file or folder", "그런 파일이나 폴더가 없습니다"},
    {"system.folder", "it is a folder (a directory), not a file", "파일이 아니라 폴더입니다"},
    {"system.denied", "permission denied", "권한이 없습니다"},
    {"system.full", "no space left on the device", "저장 공간이 부족합니다"},
    {"system.out_of_memory", "out of memory: this job needs more than the process may have",
     "메모리가 부족합니다: 이 프로세스에 허용된 것보다 많은 메모리가 필요합니다"},
    {"system.interrupted", "interrupted", "중단되었습니다"},
    {"file.cannot_read", "cannot read {0}: {1}", "{0} 읽기에 실패했습니다: {1}"},
    {"file.cannot_write", "cannot write {0}: {1}", "{0} 쓰기에 실패했습니다: {1}"},
    {"file.cannot_print", "cannot write to standard output: {0}",
     "표준 출력에 쓸 수 없습니다: {0}"},
    {"file.exists",
     "{0} already exists and holds something else; choose another name, or add --force to replace "
     "it",
     "{0}에 이미 다른 내용이 있습니다. 다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요"},
    {"file.wrote", "Wrote {0}; open it in a browser.",
     "{0} 파일을 만들었습니다. 브라우저로 열어 보세요."},
    {"usage.wrong", R"({0} (see "{1} --help"))", R"({0} ("{1} --help" 참고))"},
    {"usage.typo", R"("{0}" is neither a command nor a file; did you mean "snake {1}"?)",
     R"("{0}"에 해당하는 명령이나 파일이 없습니다. "snake {1}" 명령을 찾으시나요?)"},
    {"usage.unknown", R"(this command does not take "{0}")",
     R"(이 명령이 받지 않는 인자입니다: "{0}")"},
    {"usage.no_value", "{0} needs a value", "{0}에는 값이 필요합니다"},
    {"usage.language", R"(--lang takes ko or en, not "{0}")",
     R"(--lang에는 ko 또는 en이 필요합니다 (받은 값: "{0}"))"},
    {"usage.play_alone", "--play cannot go with --all or --json",
     "--play는 --all이나 --json과 함께 쓸 수 없습니다"},
    {"usage.number", R"({0} takes a number from {1} to {2}, not "{3}")",
     R"({0}에는 {1} 이상 {2} 이하의 수가 필요합니다 (받은 값: "{3}"))"},
    {"note.waiting",
     R"(Waiting for a game: N, K, K apples as "row column", L, L turns as "X C". Ctrl-D ends the input.)",
     R"(입력을 기다립니다: N, K, 사과 K개("행 열"), L, 방향 변환 L개("X C"). Ctrl-D로 입력을 끝냅니다.)"},
    {"gen.seed", "--seed {0} makes this game again.",
     "--seed {0} 옵션으로 같은 입력을 다시 만들 수 있습니다."},
    {"gen.no_room", "a {0}x{0} board has room for {1} apples at most",
     "{0}x{0} 보드에는 사과를 최대 {1}개 놓을 수 있습니다"},
    {"gen.suite_is_fixed",
     "the suite is fixed, so --suite takes no --seed, --size, --apples or --turns",
     "기본 테스트 케이스는 고정되어 있어 --suite에는 --seed, --size, --apples, --turns를 쓸 수 "
     "없습니다"},
    {"gen.wrote_suite", "Wrote {0} games to {1}.", "테스트 케이스 {0}개를 {1}에 저장했습니다."},
});

}  // namespace snake
