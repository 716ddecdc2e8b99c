#include "mistakes/catalogue.hpp"

#include <algorithm>
#include <array>

namespace snake {
namespace {

constexpr Witness one_turn = {"turn-comes-after-the-move", 2, "1 D"};
constexpr Witness full_board = {"start-cell-is-body", 2, "1+ D 1+ D 1+ D"};

constexpr auto entries = std::to_array<Mistake>({
    {"start-cell-not-body",
     [](Variant& v) { v.quirks.start_cell_not_body = true; },
     full_board,
     {"The start cell, (1, 1), is not marked as body, so the head can pass through it while the "
      "tail is still there.",
      "시작 칸 (1, 1)을 몸으로 표시하지 않아, 꼬리가 아직 거기 있는데도 머리가 지나갑니다."},
     {"Mark (1, 1) as body before the first move.", "첫 이동 전에 (1, 1)을 몸으로 표시하세요."}},
    {"tail-moves-first",
     [](Variant& v) { v.quirks.tail_moves_first = true; },
     full_board,
     {"The tail leaves its cell before the head is tested, so the head never hits the tip of the "
      "tail.",
      "충돌을 검사하기 전에 꼬리를 먼저 옮겨서, 머리가 꼬리 끝에 부딪히지 않습니다."},
     {"Test the new head against the whole body first, and only then move the tail.",
      "새 머리 칸을 몸 전체와 먼저 비교하고, 그 다음에 꼬리를 옮기세요."}},
    {"grows-late",
     [](Variant& v) { v.quirks.grows_late = true; },
     full_board,
     {"The tail moves in the second of eating and stays in the next, so the snake grows a second "
      "late.",
      "사과를 먹은 초에는 꼬리가 움직이고 다음 초에 멈춰서, 뱀이 1초 늦게 길어집니다."},
     {"Look for the apple in the cell that the head enters, and keep the tail in that same second.",
      "머리가 들어가는 칸에서 사과를 확인하고, 바로 그 초에 꼬리를 그대로 두세요."}},
    {"body-ignored",
     [](Variant& v) { v.quirks.body_ignored = true; },
     full_board,
     {"Only walls end the game: the body is never hit, or the snake never grows.",
      "벽에서만 게임이 끝납니다. 몸과의 충돌을 놓치거나 뱀이 길어지지 않습니다."},
     {"Keep every cell of the body, grow on each apple, and test the new head against them all.",
      "몸의 모든 칸을 기록하고, 사과마다 길이를 늘리고, 새 머리 칸을 몸 전체와 비교하세요."}},
    {"apples-zero-based",
     [](Variant& v) {
       for (Cell& apple : v.game.apples) apple = {apple.row + 1, apple.column + 1};
     },
     full_board,
     {"Every apple lands one row lower and one column further right: the input counts from 1, the "
      "board from 0.",
      "모든 사과가 한 행 아래, 한 열 오른쪽에 놓입니다. 입력은 1부터 세는데 보드는 0부터 셉니다."},
     {"Subtract 1 from each apple's row and column, or count the board from 1.",
      "사과의 행과 열에서 1을 빼거나, 보드를 1부터 세세요."}},
    {"apple-not-removed",
     [](Variant& v) { v.quirks.apples_stay = true; },
     {"apple-feeds-once", 3, "2* D 1 D 1 D 1 D"},
     {"An eaten apple stays on the board, and feeds the snake on every visit.",
      "먹은 사과가 보드에 남아, 그 칸을 지날 때마다 뱀이 길어집니다."},
     {"Remove the apple when it is eaten.", "사과를 먹으면 그 사과를 지우세요."}},
    {"row-column-swapped",
     [](Variant& v) {
       for (Cell& apple : v.game.apples) std::swap(apple.row, apple.column);
     },
     {"row-comes-before-column", 3, "2* D 1 D 1+ D"},
     {R"(Apples are read as "column row".)", R"(사과의 위치를 "열 행" 순서로 읽습니다.)"},
     {"Take the first number as the row, and index apples as you index the head.",
      "첫 번째 수를 행으로 읽고, 사과와 머리에 같은 인덱스 순서를 쓰세요."}},
    {"tail-never-moves",
     [](Variant& v) { v.quirks.tail_never_moves = true; },
     {"tail-leaves-no-trail", 2, "1 D 1 D 1 D"},
     {"The tail never frees its cell, so the snake grows every second.",
      "꼬리가 칸을 비우지 않아 뱀이 매초 길어집니다."},
     {"When there is no apple, take the tail off the body and clear its cell.",
      "사과가 없으면 몸에서 꼬리를 빼고 그 칸을 비우세요."}},
    {"times-relative",
     [](Variant& v) {
       std::int64_t total = 0;
       for (Turn& turn : v.game.turns) turn.second = total += turn.second;
     },
     {"times-count-from-the-start", 2, "1 D 1 D"},
     {"X is counted from the previous turn.", "X를 직전 방향 변환부터 셉니다."},
     {"Keep one clock from the start of the game, and turn when it equals X.",
      "게임 시작부터 시간을 하나로 세고, 그 값이 X일 때 방향을 바꾸세요."}},
    {"answer-plus-one",
     [](Variant& v) { ++v.miscount; },
     one_turn,
     {"The fatal second is counted twice, so the answer is one too many.",
      "부딪힌 초를 두 번 세어 답이 1 큽니다."},
     {"Start the clock at 0, add 1 before each move, and print it as it is.",
      "시간을 0에서 시작해 이동 직전마다 1을 더하고, 그 값을 그대로 출력하세요."}},
    {"answer-minus-one",
     [](Variant& v) { --v.miscount; },
     one_turn,
     {"The fatal second is not counted, so the answer is one too few.",
      "부딪힌 초를 세지 않아 답이 1 작습니다."},
     {"Add 1 to the clock before you test for a collision.",
      "충돌을 검사하기 전에 시간에 1을 더하세요."}},
    {"turn-early",
     [](Variant& v) {
       for (Turn& turn : v.game.turns) --turn.second;
     },
     one_turn,
     {"The turn comes before the move of second X, not after it.",
      "X초의 이동이 끝난 뒤가 아니라 그 전에 방향을 바꿉니다."},
     {"In each second, move first; then turn if the clock equals X.",
      "매초 먼저 이동하고, 그 다음 시간이 X이면 방향을 바꾸세요."}},
    {"turn-late",
     [](Variant& v) {
       for (Turn& turn : v.game.turns) ++turn.second;
     },
     one_turn,
     {"The turn comes a second late, after the move of second X+1.",
      "1초 늦게, X+1초의 이동이 끝난 뒤에 방향을 바꿉니다."},
     {"Count the second before you compare the clock with X, and turn at once.",
      "시간을 먼저 늘린 뒤 X와 비교하고, 바로 방향을 바꾸세요."}},
    {"turns-mirrored",
     [](Variant& v) {
       for (Turn& turn : v.game.turns) turn.side = opposite(turn.side);
     },
     one_turn,
     {"L turns right, and D turns left.", "L에서 오른쪽으로, D에서 왼쪽으로 돕니다."},
     {"Make D clockwise: right, down, left, up. Going down adds 1 to the row.",
      "D는 시계 방향(오른쪽, 아래, 왼쪽, 위)입니다. 아래로 가면 행이 1 늘어납니다."}},
    {"stops-at-last-turn",
     [](Variant& v) {
       v.last_second = (v.game.turns.empty() ? 0 : v.game.turns.back().second) - v.miscount;
     },
     one_turn,
     {"The game stops at the last turn, though the snake is still alive.",
      "뱀이 살아 있는데도 마지막 방향 변환에서 게임을 끝냅니다."},
     {"After the last turn, keep moving until the head hits something.",
      "마지막 방향 변환 뒤에도 부딪힐 때까지 계속 이동하세요."}},
    {"board-too-small",
     [](Variant& v) { --v.game.size; },
     one_turn,
     {"The last row and the last column are taken for wall.",
      "마지막 행과 마지막 열을 벽으로 봅니다."},
     {"Allow rows and columns 1 to N, or 0 to N-1, with both ends included.",
      "행과 열의 범위를 양 끝을 포함해 1부터 N까지(또는 0부터 N-1까지)로 잡으세요."}},
    {"board-too-large",
     [](Variant& v) { ++v.game.size; },
     one_turn,
     {"The board has one row and one column too many.", "보드의 행과 열이 하나씩 많습니다."},
     {"End the game at row or column N+1, or at N if you count from 0.",
      "행이나 열이 N+1(0부터 센다면 N)이 되면 게임을 끝내세요."}},
    {"extra-output",
     nullptr,
     {},
     {"The program prints more than the answer, and the judge compares all of it.",
      "답 말고 다른 것도 출력합니다. 채점은 출력 전체를 비교합니다."},
     {"Print the number alone: remove prompts and debugging, or send them to standard error.",
      "답만 출력하세요. 안내 문구와 디버깅 출력은 지우거나 표준 오류로 보내세요."}},
    {"reads-file",
     nullptr,
     {},
     {"The program reads a local file, which the judge does not have.",
      "채점 서버에는 없는 로컬 파일에서 입력을 읽습니다."},
     {"Read standard input instead: drop the redirection, or use stdin, System.in or, in Node, "
      "readFileSync(0).",
      "표준 입력에서 읽으세요. 입력을 파일로 돌리는 줄을 지우거나 stdin, System.in, Node라면 "
      "readFileSync(0)을 쓰세요."}},
});

}  // namespace

std::span<const Mistake> catalogue() { return entries; }

const Mistake* find_mistake(std::string_view id) {
  const auto found = std::ranges::find(catalogue(), id, &Mistake::id);
  return found != catalogue().end() ? &*found : nullptr;
}

std::string ids_of(const Mistakes& mistakes) {
  std::string ids;
  for (const Mistake* mistake : mistakes)
    ids += (ids.empty() ? "" : " + ") + std::string(mistake->id);
  return ids;
}

Variant variant_of(const Game& game, const Mistakes& mistakes) {
  Variant variant = {Draft::of(game)};
  for (const Mistake* mistake : mistakes) {
    if (mistake->change != nullptr) mistake->change(variant);
  }
  return variant;
}

Prediction predict(const Game& game, const Mistakes& mistakes) {
  const Variant variant = variant_of(game, mistakes);
  const auto strays = [&](Cell cell) {
    return !on_board(cell, std::min(game.size(), variant.game.size));
  };
  const Playthrough played = play(variant.game, variant.quirks, variant.last_second);
  const std::span<const Step> lived = std::span(played.steps).first(played.steps.size() - 1);
  return {played.last().second + variant.miscount,
          std::ranges::any_of(variant.game.apples, strays) ||
              std::ranges::any_of(lived, strays, &Step::head)};
}

}  // namespace snake
