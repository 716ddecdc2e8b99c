// The web page that checks a solution. The statement and the lesson are pages of docs/.
{"web.tagline", "Help with Baekjoon 3190", "백준 3190번 뱀 반례·해설"},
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
{"web.problem_tab", "Problem", "문제"},
{"web.result_tab", "Result", "채점 결과"},
{"web.solution_tab", "Solution", "해설"},
{"web.play_tab", "Play a game", "게임 재생"},
{"web.privacy", "Your code never leaves this browser.",
 "코드는 이 브라우저 밖으로 나가지 않습니다."},
{"web.not_the_judge", "Time and memory use may differ on the judge.",
 "실행 시간과 메모리는 백준과 다를 수 있습니다."},
{"web.licences", "Licences", "라이선스"},
{"web.repository", "Source code", "소스 코드"},

{"web.welcome", "Right on the samples, and still wrong?", "예제는 다 맞는데 왜 틀렸을까요?"},
{"web.welcome_text", "Check finds a small input that breaks your code.",
 "채점하면 작은 반례를 찾아 드립니다."},
{"web.example", "Try a wrong example", "틀린 코드로 체험하기"},
{"web.starter",
 "Or start with code that only reads the input:", "입력을 받는 부분만 작성된 코드로 시작해도 됩니다."},
{"web.code", "Code", "코드"},
{"web.code_placeholder",
 "Paste your solution here, or drop one or more files.\n\nCtrl+Enter checks it. To leave this "
 "box, press Esc and then Tab.",
 "코드를 붙여 넣거나 파일을 끌어다 놓으세요. 여러 개도 됩니다.\n\nCtrl+Enter를 누르면 "
 "채점합니다. 편집기에서 나가려면 Esc, Tab을 차례로 누르세요."},
{"web.language", "Language", "언어"},
{"web.automatic", "Language: auto", "언어 자동 인식"},
{"web.recognised", "{0} (auto)", "{0} (자동)"},
{"web.command_only", "{0} (needs the command)", "{0} (snake 명령 필요)"},
{"web.other_code", "Other code kept in this browser ({0})", "보관 중인 다른 코드 ({0}개)"},
{"web.earlier_code", "Earlier code", "이전 코드"},
{"web.code_entry", "{0} · lines: {1} · {2}", "{0} · {1}줄 · {2}"},
{"web.forget_code", "Delete all of these", "모두 지우기"},
{"web.not_kept",
 "This browser is not saving what you write. Copy your code before you reload or leave.",
 "이 브라우저에는 코드가 저장되지 않습니다. 새로 고치거나 나가기 전에 복사해 두세요."},
{"web.open", "Open files", "파일 열기"},
{"web.check", "Check", "채점"},
{"web.stop", "Stop", "중단"},
{"web.own", "Run it on an input of your own", "내 입력으로 실행하기"},
{"web.own_game", "Your game", "내 입력"},
{"web.own_game_placeholder", "Paste an input.", "입력을 붙여 넣으세요."},
{"web.own_hint", "You will see all that your code prints, and the right answer.",
 "내 코드의 출력을 정답과 함께 보여 드립니다."},
{"web.run", "Run", "실행"},

{"web.sample_number", "Sample", "예제"},
{"web.watch", "Replay", "재생"},
{"web.copy_code", "Copy the code", "코드 복사"},
{"web.copied", "Copied", "복사했습니다"},
{"web.try_code", "Open in the editor", "편집기에서 열기"},
{"web.try_hint", "Your own code is kept, in the menu below the editor.",
 "쓰던 코드는 편집기 아래 메뉴에 보관됩니다."},
{"web.hand_in", "Hand it in at Baekjoon", "백준에 제출하러 가기"},
{"web.compare", "Compare it with our solution", "해설과 비교해 보기"},

{"web.no_result", "Nothing has been checked yet", "아직 채점하지 않았습니다"},
{"web.no_result_text",
 "Write or paste your code, and press Check. Python, C++, Java, C and JavaScript run here, in "
 "your browser. Open several files at once to get a table of their results.",
 "코드를 쓰거나 붙여 넣고 채점을 누르세요. Python, C++, Java, C, JavaScript는 브라우저에서 "
 "바로 실행됩니다. 파일을 여러 개 열면 결과를 표로 모아 드립니다."},
{"web.stage_download", "Downloading the tools for {0}…", "{0} 실행 환경을 내려받는 중…"},
{"web.stage_start", "Getting {0} ready…", "{0} 실행 환경을 준비하는 중…"},
{"web.stage_compile", "Compiling…", "컴파일하는 중…"},
{"web.stage_games", "Running the tests…", "채점 중…"},
{"web.stage_explain", "Looking for the cause…", "틀린 원인을 찾는 중…"},
{"web.stale_game", "The input has changed since this result.",
 "입력을 바꾸기 전의 결과입니다."},
{"web.stale_language", "The language has changed since this result.",
 "언어를 바꾸기 전의 결과입니다."},
{"web.stale", "The code has changed since this result.", "코드를 고치기 전의 결과입니다."},
{"web.printed", "What it printed (the answer is {0})", "내 코드의 출력 (정답은 {0})"},
{"web.printed_on", "What it printed on input {1} (the answer is {0})",
 "{1}번째 입력의 출력 (정답은 {0})"},
{"web.printed_errors", "Standard error", "표준 에러 출력"},
{"web.nothing", "(no output)", "(출력 없음)"},
{"web.cut", "… (the middle is left out) …", "… (중간 생략) …"},
{"web.compiler_differs",
 "This page compiles with Clang, and the judge with GCC. In rare cases, only one of them "
 "gives a compile error.",
 "이 페이지는 Clang으로, 백준은 GCC로 컴파일합니다. 드물게 한쪽에서만 컴파일 에러가 납니다."},
{"web.table_hint", "Choose a file to see its code and its report.",
 "파일 이름을 누르면 코드와 자세한 결과가 열립니다."},
{"web.table_waiting", "Not checked yet: {0}", "아직 채점하지 않은 파일: {0}"},
{"web.copy_table", "Copy the table as Markdown", "표를 마크다운으로 복사"},

{"web.no_verdict", "This page cannot judge it", "이 페이지에서는 채점할 수 없습니다"},
{"web.cannot_run", "This page cannot run {0}.",
 "이 페이지에서는 {0} 코드를 실행할 수 없습니다."},
{"web.other_language", "This page runs only Python, C++, Java, C and JavaScript.",
 "이 페이지에서는 Python, C++, Java, C, JavaScript만 실행할 수 있습니다."},
{"web.command_steps",
 "The snake command can check it on your own computer:\n\n"
 "1. Download {0} with the link below. Save your solution beside it as {1}.\n\n"
 "2. Open a Linux terminal in that folder.\n"
 "Windows: run \"wsl --install\" in PowerShell, and restart. Then open the folder, type "
 "\"wsl\" in its address bar, and press Enter.\n"
 "macOS: with Homebrew installed, run \"brew install lima\" and \"limactl start\" in Terminal. "
 "Then go to the folder with \"cd\", and run \"lima\".\n\n"
 "3. Run these lines one by one, which takes some minutes. Next time, run only the last.",
 "내 컴퓨터에서 snake 명령으로 채점할 수 있습니다.\n\n"
 "1. 아래 링크로 {0} 파일을 내려받고, 같은 폴더에 풀이를 {1} 파일로 저장합니다.\n\n"
 "2. 그 폴더에서 Linux 터미널을 엽니다.\n"
 "Windows: PowerShell에서 \"wsl --install\" 명령을 실행하고 재부팅합니다. 그다음 폴더를 열고, "
 "주소 표시줄에 \"wsl\" 입력 후 Enter를 누릅니다.\n"
 "macOS: Homebrew를 설치하고, 터미널에서 \"brew install lima\", \"limactl start\" 순서로 "
 "실행합니다. 그다음 \"cd\" 명령으로 폴더에 들어가 \"lima\" 명령을 실행합니다.\n\n"
 "3. 다음을 한 줄씩 실행합니다. 몇 분 걸리며, 다음부터는 마지막 줄만 실행하면 됩니다."},
{"web.download", "Download {0}", "{0} 내려받기"},
{"web.gap_long",
 "A `long` has 32 bits on this page and 64 on the judge, which may be why your code failed "
 "here. Use `long long` (with `1LL` and `%lld`), and check again.",
 "`long`이 이 페이지에서는 32비트, 백준에서는 64비트라서 틀렸을 수 있습니다. `long long`으로 "
 "바꾸고(`1LL`, `%lld` 포함) 다시 채점하세요."},
{"web.gap_exceptions",
 "Your code crashed here, but this page cannot `catch` C++ exceptions, so it may work on the "
 "judge. Remove the `try` and `catch`, and check again.",
 "실행 중에 오류가 났지만, 이 페이지는 C++ 예외를 `catch`하지 못해서 백준과 결과가 다를 수 "
 "있습니다. `try`와 `catch`를 빼고 다시 채점하세요."},
{"web.gap_main", "This page cannot start this form of `main`. Write `int main(void)`.",
 "이런 형태의 `main`은 이 페이지에서 실행할 수 없습니다. `int main(void)`로 바꾸세요."},
{"web.gap_threads",
 "{0} cannot run tasks side by side on this page, which may be why your code failed here.",
 "이 페이지에서는 {0} 작업을 동시에 실행할 수 없습니다. 그 때문에 틀렸을 수 있습니다."},
{"web.gap_missing", "Your code uses {0}, which this page does not have.",
 "이 페이지에 없는 기능을 쓰고 있습니다: {0}"},
{"web.gap_stack",
 "On a long game, your code recurses deeper than a browser allows. The judge allows more.",
 "긴 테스트 케이스에서 재귀가 브라우저의 한도보다 깊어집니다. 백준의 한도는 이보다 큽니다."},
{"web.gap_compiler", "This page cannot compile something that the judge may accept:\n{0}",
 "백준에서는 컴파일될 수도 있지만, 이 페이지에서는 컴파일할 수 없는 부분이 있습니다:\n{0}"},

{"web.empty", "There is no code yet", "아직 코드가 없습니다"},
{"web.empty_text", "Write or paste your solution in the editor, or open its file.",
 "편집기에 코드를 쓰거나 붙여 넣으세요. 파일을 열어도 됩니다."},
{"web.unrecognised", "Which language is this?", "어떤 언어인가요?"},
{"web.unrecognised_text",
 "Choose it in the menu above the code. If it is not there, this page cannot judge it.",
 "코드 위의 메뉴에서 언어를 고르세요. 메뉴에 없는 언어는 채점할 수 없습니다."},
{"web.stopped", "Stopped", "중단했습니다"},
{"web.stopped_text", "You stopped the check before it gave a verdict.",
 "결과가 나오기 전에 채점을 멈췄습니다."},
{"web.unexplained", "The search for the cause did not finish", "원인을 끝까지 찾지 못했습니다"},
{"web.unexplained_text", "The verdict stands. Check again to look for the cause.",
 "채점 결과는 그대로입니다. 원인을 보려면 다시 채점하세요."},
{"web.load_failed", "Could not load what this needs", "필요한 파일을 불러오지 못했습니다"},
{"web.load_failed_text",
 "What you wrote is not the cause. Check your connection, and try again. If that does not "
 "help, reload the page or update your browser.",
 "입력한 내용 때문은 아닙니다. 인터넷 연결을 확인하고 다시 시도하세요. 그래도 안 되면 "
 "페이지를 새로 고치거나 브라우저를 업데이트하세요."},
{"web.broke", "The page could not finish", "페이지에 오류가 생겼습니다"},
{"web.broke_text", "This is not a verdict on your code. If it happens again, reload the page.",
 "채점 결과가 아닙니다. 오류가 반복되면 페이지를 새로 고치세요."},
{"web.retry", "Try again", "다시 시도"},
{"web.bad_file", "Could not open the file", "파일을 열 수 없습니다"},
{"web.bad_file_text", "{0}: only text files of up to {1} MB can be opened.",
 "{0}: {1} MB 이하의 텍스트 파일만 열 수 있습니다."},

{"web.play_welcome", "What is the answer, and why?", "이 입력은 답이 왜 그럴까요?"},
{"web.play_welcome_text", "Paste an input to get its answer, and to watch it second by second.",
 "입력을 붙여 넣으면 답을 구하고, 뱀이 움직이는 모습을 1초씩 보여 드립니다."},
{"web.game", "Game", "게임 입력"},
{"web.game_placeholder", "Paste an input, or drop its file here.",
 "입력을 붙여 넣거나 파일을 끌어다 놓으세요."},
{"web.sample", "Example", "예시"},
{"web.replay", "Show", "보기"},
{"web.too_large",
 "This game is too large to show. N, K, L and the number of seconds can be {0} each at most.",
 "게임이 너무 커서 보여 줄 수 없습니다. N, K, L과 진행 시간(초)은 각각 {0} 이하여야 합니다."},
{"web.answer", "Answer: {0}", "정답: {0}"},
{"web.which_game", "Which game", "게임 선택"},
{"web.game_of", "Game {0} of {1}", "{1}개 중 {0}번째"},
{"web.copy_link", "Copy link", "링크 복사"},
{"web.refused", "There is a problem on line {0} of the input",
 "입력의 {0}번째 줄에 문제가 있습니다"},
{"web.note_at", "Line {0}: {1}", "{0}번째 줄: {1}"},
{"web.bad_link", "Could not read the link", "링크를 읽을 수 없습니다"},
{"web.bad_link_text", "This page does not know its format. Ask for the input, and paste it.",
 "이 페이지가 모르는 형식의 링크입니다. 입력을 직접 받아서 붙여 넣으세요."},
