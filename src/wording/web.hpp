// The web page that checks a solution.
#pragma once

#include "wording/phrase.hpp"

namespace snake {

inline constexpr auto web_phrases = std::to_array<Phrase>({
    {"web.tagline", "A checker for Baekjoon 3190, Snake", "백준 3190번 뱀 반례 찾기"},
    {"web.noscript", "This page needs JavaScript.", "이 페이지에는 JavaScript가 필요합니다."},
    {"web.old_browser",
     "This browser is too old for this page, or has WebAssembly turned off. The page needs at "
     "least Chrome or Edge 112, Firefox 115, or Safari 16.4 (on an iPhone or iPad, iOS 16.4).",
     "브라우저가 너무 오래되었거나 WebAssembly가 꺼져 있습니다. Chrome·Edge 112, Firefox 115, "
     "Safari 16.4(iPhone과 iPad는 iOS 16.4) 이상에서 열어 주세요."},
    {"web.not_loaded", "The page did not load. Check your connection, and reload it.",
     "페이지를 불러오지 못했습니다. 인터넷 연결을 확인하고 새로 고쳐 주세요."},
    {"web.from_file",
     "A browser cannot run this page straight from a file. Unzip the whole folder, and then:\n\n"
     "On Windows, open the folder, paste this line into its address bar, and press Enter.\n"
     "    powershell -ExecutionPolicy Bypass -File serve.ps1\n\n"
     "On macOS, open Terminal, type cd and a space, drag the folder in, and press Enter. Then "
     "run this line.\n"
     "    ruby -run -e httpd . --bind-address=127.0.0.1 --port=3190\n\n"
     "Leave that window open, and go to http://127.0.0.1:3190/ in your browser.",
     "이 페이지는 파일을 바로 열어서는 실행되지 않습니다. 압축을 모두 푼 뒤 이렇게 하세요.\n\n"
     "Windows: 폴더를 열고, 폴더의 주소 표시줄에 다음 줄을 붙여 넣은 뒤 Enter를 누릅니다.\n"
     "    powershell -ExecutionPolicy Bypass -File serve.ps1\n\n"
     "macOS: 터미널에 cd와 공백을 입력하고, 폴더를 끌어다 놓은 뒤 Enter를 누릅니다. 이어서 다음 "
     "줄을 실행합니다.\n"
     "    ruby -run -e httpd . --bind-address=127.0.0.1 --port=3190\n\n"
     "그 창을 열어 둔 채 브라우저에서 http://127.0.0.1:3190/ 주소로 들어가세요."},
    {"web.other_locale", "한국어", "English"},
    {"web.check_tab", "Your solution", "내 풀이 검사"},
    {"web.play_tab", "Play a game", "게임 재생"},
    {"web.privacy", "Your code never leaves this browser.",
     "코드는 이 브라우저 밖으로 나가지 않습니다."},
    {"web.not_the_judge", "Time and memory here are not the judge's.",
     "여기서의 시간과 메모리는 백준 채점 환경과 다릅니다."},
    {"web.licences", "Licences", "라이선스"},
    {"web.repository", "Source", "소스 저장소"},

    {"web.welcome", "Right on the samples, and still wrong?", "예제는 다 맞는데 왜 틀렸을까요?"},
    {"web.welcome_text",
     "Paste your solution. If it fails a test, you get a small input that breaks it, and see the "
     "snake play it.",
     "풀이를 붙여 넣으세요. 틀리는 테스트 케이스가 있으면 작은 반례를 찾아, 뱀이 움직이는 모습으로 "
     "보여 드립니다."},
    {"web.welcome_languages",
     "Python, C++, Java, C and JavaScript run here. Kotlin and Rust need the snake command.",
     "Python, C++, Java, C, JavaScript는 여기서 바로 실행됩니다. Kotlin과 Rust는 snake 명령이 "
     "필요합니다."},
    {"web.example", "Try a wrong example", "틀린 풀이로 체험하기"},
    {"web.code", "Code", "코드"},
    {"web.code_placeholder",
     "Paste your solution, or drop its file here.\n\nCtrl+Enter checks it. Esc, then Tab, leaves "
     "this box.",
     "풀이를 붙여 넣거나 파일을 끌어다 놓으세요.\n\nCtrl+Enter로 검사하고, Esc 다음 Tab으로 "
     "빠져나갑니다."},
    {"web.language", "Language", "언어"},
    {"web.automatic", "Language: auto", "언어 자동 인식"},
    {"web.recognised", "{0} (auto)", "{0} (자동)"},
    {"web.command_only", "{0} (needs the command)", "{0} (snake 명령 필요)"},
    {"web.other_code", "Other code kept in this browser ({0})",
     "이 브라우저에 보관된 다른 코드 ({0}개)"},
    {"web.earlier_code", "Earlier code", "이전 코드"},
    {"web.code_entry", "{0} · lines: {1} · {2}", "{0} · {1}줄 · {2}"},
    {"web.forget_code", "Delete all of these", "모두 지우기"},
    {"web.not_kept",
     "This browser is not saving what you write. Copy your code before you reload or leave.",
     "이 브라우저에는 입력한 내용이 저장되지 않습니다. 새로 고치거나 나가기 전에 코드를 복사해 "
     "두세요."},
    {"web.open", "Open file", "파일 열기"},
    {"web.check", "Check", "검사"},
    {"web.stop", "Stop", "중단"},
    {"web.own", "Run it on a game of your own", "내 입력으로 실행하기"},
    {"web.own_game", "Your game", "내 입력"},
    {"web.own_game_placeholder", "Paste an input.", "입력을 붙여 넣으세요."},
    {"web.own_hint", "Shows what it prints, beside the right answer.",
     "프로그램의 출력을 정답과 함께 보여 줍니다."},
    {"web.run", "Run", "실행"},

    {"web.will_download", "The first check of {0} downloads up to {1} MB.",
     "{0} 코드를 처음 검사할 때 최대 {1} MB를 내려받습니다."},
    {"web.stage_download", "Downloading what runs {0}…", "{0} 실행 환경을 내려받는 중…"},
    {"web.stage_start", "Getting {0} ready…", "{0} 실행 환경을 준비하는 중…"},
    {"web.stage_compile", "Compiling…", "컴파일하는 중…"},
    {"web.stage_games", "Running tests…", "테스트 케이스를 실행하는 중…"},
    {"web.stage_explain", "Looking for the cause…", "원인을 찾는 중…"},
    {"web.stale_game", "The input has changed since this result.",
     "이 결과가 나온 뒤에 입력이 바뀌었습니다."},
    {"web.stale_language", "The language has changed since this result.",
     "이 결과가 나온 뒤에 언어가 바뀌었습니다."},
    {"web.stale", "The code has changed since this result.",
     "이 결과가 나온 뒤에 코드가 바뀌었습니다."},
    {"web.printed", "What it printed (the answer is {0})", "프로그램의 출력 (정답은 {0})"},
    {"web.printed_on", "What it printed on game {1} (the answer is {0})",
     "{1}번째 입력에서의 출력 (정답은 {0})"},
    {"web.printed_errors", "Standard error", "표준 에러 출력"},
    {"web.nothing", "(no output)", "(출력 없음)"},
    {"web.cut", "… (the middle is left out) …", "… (중간 생략) …"},
    {"web.compiler_differs",
     "The compiler here is Clang, and the judge's is GCC. In rare cases only one of them refuses a "
     "program.",
     "여기서는 Clang으로, 백준에서는 GCC로 컴파일합니다. 드물게 한쪽에서만 컴파일 에러가 날 수 "
     "있습니다."},

    {"web.no_verdict", "This page cannot judge it", "이 페이지에서는 판정할 수 없습니다"},
    {"web.cannot_run", "This page cannot run {0}.",
     "이 페이지에서는 {0} 코드를 실행할 수 없습니다."},
    {"web.command_steps",
     "The snake command can check it on your own computer:\n\n"
     "1. Download {0} with the link below. Save your solution beside it as {1}.\n\n"
     "2. Open a Linux terminal in that folder.\n"
     "Windows: run \"wsl --install\" in PowerShell, and restart. Then open the folder, type "
     "\"wsl\" in its address bar, and press Enter.\n"
     "macOS: with Homebrew installed, run \"brew install lima\" and \"limactl start\" in Terminal. "
     "Then go to the folder with \"cd\", and run \"lima\".\n\n"
     "3. Run these lines one by one, which takes some minutes. Next time, run only the last.",
     "내 컴퓨터에서 snake 명령으로 검사할 수 있습니다.\n\n"
     "1. 아래 링크로 {0} 파일을 내려받고, 같은 폴더에 풀이를 {1} 파일로 저장합니다.\n\n"
     "2. 그 폴더에서 Linux 터미널을 엽니다.\n"
     "Windows: PowerShell에서 \"wsl --install\" 명령을 실행하고 재부팅합니다. 그다음 폴더를 열고, "
     "주소 표시줄에 \"wsl\" 입력 후 Enter를 누릅니다.\n"
     "macOS: Homebrew를 설치하고, 터미널에서 \"brew install lima\", \"limactl start\" 순서로 "
     "실행합니다. 그다음 \"cd\" 명령으로 폴더에 들어가 \"lima\" 명령을 실행합니다.\n\n"
     "3. 다음을 한 줄씩 실행합니다. 몇 분 걸리며, 다음부터는 마지막 줄만 실행하면 됩니다."},
    {"web.download", "Download {0}", "{0} 내려받기"},
    {"web.gap_long",
     "long has 32 bits here and 64 on the judge, and that may be why the program failed here. "
     "Write long long (and 1LL, %lld) to get a verdict.",
     "long은 여기서 32비트, 백준에서는 64비트인데, 이 차이 때문에 틀렸을 수 있습니다. long "
     "long(1LL, %lld)으로 바꾸면 판정할 수 있습니다."},
    {"web.gap_exceptions", "C++ exceptions cannot be caught here, so a crash here gets no verdict.",
     "여기서는 C++ 예외를 catch할 수 없어, 실행 중에 오류로 끝나면 판정하지 않습니다."},
    {"web.gap_main", "This form of main cannot be started here. Write int main(void).",
     "이런 형태의 main은 여기서 실행할 수 없습니다. int main(void)로 쓰세요."},
    {"web.gap_threads",
     "{0} cannot run tasks side by side here, so a failure here gets no verdict.",
     "여기서는 {0} 작업을 동시에 실행할 수 없어, 틀리더라도 판정하지 않습니다."},
    {"web.gap_missing", "It uses {0}, which this page lacks.",
     "이 페이지에 없는 기능을 사용합니다: {0}"},
    {"web.gap_stack",
     "On a long game it recurses deeper than a browser allows. The judge allows more.",
     "긴 테스트 케이스에서 재귀가 브라우저의 한도보다 깊어집니다. 백준의 한도는 이보다 큽니다."},
    {"web.gap_compiler", "The compiler here refuses something that the judge's may accept:\n{0}",
     "백준의 컴파일러는 받아들일 수도 있는 코드를 여기의 컴파일러가 처리하지 못합니다:\n{0}"},

    {"web.empty", "There is no code yet", "아직 코드가 없습니다"},
    {"web.empty_text", "Paste your solution, or open its file.",
     "풀이를 붙여 넣거나 파일을 여세요."},
    {"web.unrecognised", "Which language is this?", "어떤 언어인가요?"},
    {"web.unrecognised_text",
     "Choose it in the menu above the code. If it is not there, this page cannot judge it.",
     "코드 위의 메뉴에서 언어를 고르세요. 메뉴에 없는 언어는 이 페이지에서 판정할 수 없습니다."},
    {"web.stopped", "Stopped", "중단했습니다"},
    {"web.stopped_text", "The check did not finish, so there is no verdict.",
     "검사를 끝내지 않았으므로 결과가 없습니다."},
    {"web.unexplained", "The search for the cause did not finish", "원인을 끝까지 찾지 못했습니다"},
    {"web.unexplained_text", "The verdict stands. Check again to look for the cause.",
     "판정은 그대로 유효합니다. 다시 검사하면 원인을 찾습니다."},
    {"web.load_failed", "Could not load what this needs", "필요한 파일을 불러오지 못했습니다"},
    {"web.load_failed_text",
     "This says nothing about what you wrote. Look at your connection, and try again. If that "
     "fails, reload the page or update the browser.",
     "입력한 내용과는 관계없는 문제입니다. 인터넷 연결을 확인하고 다시 시도하세요. 그래도 안 되면 "
     "페이지를 새로 고치거나 브라우저를 업데이트하세요."},
    {"web.broke", "The page could not finish", "끝까지 처리하지 못했습니다"},
    {"web.broke_text", "This is no verdict. If it happens again, reload the page.",
     "채점 결과가 아닙니다. 같은 문제가 되풀이되면 페이지를 새로 고치세요."},
    {"web.retry", "Try again", "다시 시도"},
    {"web.several_files", "{0} is open", "{0} 파일을 열었습니다"},
    {"web.several_files_text",
     "The page checks one solution at a time. The rest are in the menu below the code: {1}",
     "풀이는 한 번에 하나씩 검사합니다. 나머지는 코드 아래의 메뉴에서 고르세요: {1}"},
    {"web.bad_file", "Could not open the file", "파일을 열 수 없습니다"},
    {"web.bad_file_text", "{0}: only a text file of at most {1} MB can be opened.",
     "{0}: 읽을 수 있는 {1} MB 이하의 텍스트 파일이어야 합니다."},

    {"web.play_welcome", "What is the answer, and why?", "이 입력의 답은 왜 그럴까요?"},
    {"web.play_welcome_text", "Paste an input to get its answer, and to watch it second by second.",
     "입력을 붙여 넣으면 답을 구하고, 게임을 1초씩 보여 드립니다."},
    {"web.game", "Game", "게임 입력"},
    {"web.game_placeholder", "Paste an input, or drop its file here.",
     "입력을 붙여 넣거나 파일을 끌어다 놓으세요."},
    {"web.sample", "Example", "예시"},
    {"web.replay", "Show", "보기"},
    {"web.too_large",
     "This game is too large to show. The limit is {0} each for N, K, L and the seconds it lasts.",
     "게임이 너무 커서 보여 줄 수 없습니다. N, K, L과 진행 시간(초)은 각각 {0} 이하여야 합니다."},
    {"web.answer", "Answer: {0}", "정답: {0}"},
    {"web.which_game", "Which game", "게임 선택"},
    {"web.game_of", "Game {0} of {1}", "{1}개 중 {0}번째"},
    {"web.copy_link", "Copy link", "링크 복사"},
    {"web.link_copied", "Link copied", "링크 복사됨"},
    {"web.refused", "Line {0} of the input is at fault", "입력의 {0}번째 줄에 문제가 있습니다"},
    {"web.note_at", "Line {0}: {1}", "{0}번째 줄: {1}"},
    {"web.bad_link", "Could not read the link", "링크를 읽을 수 없습니다"},
    {"web.bad_link_text",
     "It is in a form that this page does not know. Ask for the input itself, and paste that.",
     "이 페이지가 모르는 형식의 링크입니다. 입력을 직접 받아 붙여 넣으세요."},
});

}  // namespace snake
