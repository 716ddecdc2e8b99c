#include "mistakes/catalogue.hpp"

namespace snake {
namespace {

constexpr Witness one_turn = {"turn-comes-after-the-move", 2, "1 D"};
constexpr Witness full_board = {"start-cell-is-body", 2, "1+ D 1+ D 1+ D"};

// A name fits what a program prints, whatever its code. So an explanation describes the mistake,
// and a fix asks for a result: the source may already have the statement that usually gives it.
constexpr auto entries = std::to_array<Mistake>({
    {"start-cell-not-body",
     {"The start cell does not count as body", "시작 칸을 몸으로 치지 않음"},
     {"The head can enter (1, 1) while the snake still lies on it from the start.",
      "뱀이 아직 시작 칸 (1, 1)에 걸쳐 있는데도 머리가 그 칸을 그냥 지나갑니다."},
     {"Mark the start cell (1, 1) as body, just as you mark the other cells.",
      "시작 칸 (1, 1)도 다른 칸과 똑같이 몸으로 표시하세요."},
     [](Variant& v) { v.quirks.start_cell_not_body = true; },
     full_board},
    {"tail-moves-first",
     {"The tail moves away too early", "꼬리가 너무 일찍 빠짐"},
     {"The head can enter the cell of the tail's tip, which should be a collision.",
      "머리가 꼬리 끝이 있는 칸에 들어가면 충돌인데, 그냥 지나갑니다."},
     {"Count the tip of the tail as body when you test the new head.",
      "새 머리가 부딪히는지 볼 때 꼬리 끝도 몸에 포함하세요."},
     [](Variant& v) { v.quirks.tail_moves_first = true; },
     full_board},
    {"grows-late",
     {"The snake grows a second late", "뱀이 1초 늦게 길어짐"},
     {"The tail stays still in the second after the snake eats.",
      "사과를 먹은 초가 아니라 그다음 초에 꼬리가 멈춥니다."},
     {"Keep the tail still in the same second that the head reaches an apple.",
      "머리가 사과 칸에 들어간 바로 그 초에 꼬리를 그대로 두세요."},
     [](Variant& v) { v.quirks.grows_late = true; },
     full_board},
    {"body-ignored",
     {"Hitting the body does not end the game", "몸에 부딪혀도 끝나지 않음"},
     {"Only a wall ends the game.", "벽에 부딪힐 때만 게임이 끝납니다."},
     {"Make the game end when the head enters a cell that should be body.",
      "몸이 있어야 할 칸에 머리가 들어가면 게임이 끝나게 하세요."},
     [](Variant& v) { v.quirks.body_ignored = true; },
     full_board},
    {"apples-zero-based",
     {"Apples are off by a row and a column", "사과 위치가 한 칸씩 어긋남"},
     {"Every apple lies one row too low and one column too far right.",
      "모든 사과가 한 행 아래, 한 열 오른쪽에 놓입니다."},
     {"Count the apples and the head from the same number: the input counts from 1.",
      "사과와 머리의 좌표 기준을 맞추세요. 입력은 1부터 셉니다."},
     [](Variant& v) {
       for (Cell& apple : v.game.apples) apple = {apple.row + 1, apple.column + 1};
     },
     full_board},
    {"apple-not-removed",
     {"An eaten apple stays", "먹은 사과가 남아 있음"},
     {"The snake grows again each time it comes back to an apple's cell.",
      "사과가 있던 칸을 다시 지날 때마다 뱀이 또 길어집니다."},
     {"Remove the apple from its cell each time that one is eaten.",
      "사과를 먹을 때마다 그 칸의 사과를 지우세요."},
     [](Variant& v) { v.quirks.apples_stay = true; },
     {"apple-feeds-once", 3, "2* D 1 D 1 D 1 D"}},
    {"row-column-swapped",
     {"Row and column are swapped", "행과 열이 바뀜"},
     {"The apples and the moves disagree on which number is the row.",
      "사과를 놓을 때와 뱀을 움직일 때 행과 열의 순서가 서로 다릅니다."},
     {"Use the same order, (row, column), for the apples and for the moves.",
      "사과와 이동 모두 (행, 열) 순서로 맞추세요."},
     [](Variant& v) {
       for (Cell& apple : v.game.apples) std::swap(apple.row, apple.column);
     },
     {"row-comes-before-column", 3, "2* D 1 D 1+ D"}},
    {"tail-never-moves",
     {"The tail never frees its cell", "꼬리가 칸을 비우지 않음"},
     {"Every cell that the snake has visited still counts as body.",
      "뱀이 한 번 지나간 칸이 모두 몸으로 남습니다."},
     {"Make the cell that the tail leaves stop counting as body.",
      "꼬리가 떠난 칸은 다시 빈칸이 되게 하세요."},
     [](Variant& v) { v.quirks.tail_never_moves = true; },
     {"tail-leaves-no-trail", 2, "1 D 1 D 1 D"}},
    {"times-relative",
     {"X is counted from the previous turn", "X를 직전 방향 변환부터 셈"},
     {"With `3 D` and `5 L`, the second turn comes after 8 seconds, not 5.",
      "`3 D`, `5 L`이면 5초가 아니라 8초에 두 번째로 방향을 바꿉니다."},
     {"Turn when X seconds have passed since the start of the game.",
      "게임을 시작한 지 X초가 되었을 때 방향을 바꾸세요."},
     [](Variant& v) {
       std::int64_t total = 0;
       for (Turn& turn : v.game.turns) turn.second = total += turn.second;
     },
     {"times-count-from-the-start", 2, "1 D 1 D"}},
    {"answer-plus-one",
     {"The answer is 1 too large", "답이 1만큼 큼"},
     {"The answer counts one more second than the game lasts.",
      "게임이 실제로 진행된 시간보다 1초를 더 셉니다."},
     {"Print the number of moves, counting the move that hits only once.",
      "부딪히는 이동을 한 번만 세어서 이동 횟수를 출력하세요."},
     [](Variant& v) { ++v.miscount; },
     one_turn},
    {"answer-minus-one",
     {"The answer is 1 too small", "답이 1만큼 작음"},
     {"The answer counts one second less than the game lasts.",
      "게임이 실제로 진행된 시간보다 1초를 덜 셉니다."},
     {"Print the number of all the moves, from the first to the one that hits.",
      "첫 이동부터 부딪히는 이동까지 모두 센 횟수를 출력하세요."},
     [](Variant& v) { --v.miscount; },
     one_turn},
    {"turn-early",
     {"Turns come a second early", "방향을 1초 일찍 바꿈"},
     {"With `3 D`, the snake turns after 2 moves, not 3.",
      "`3 D`이면 3칸이 아니라 2칸을 간 뒤에 방향을 바꿉니다."},
     {"Turn only after the snake has made X moves.", "X번째 이동을 마친 뒤에 방향을 바꾸세요."},
     [](Variant& v) {
       for (Turn& turn : v.game.turns) --turn.second;
     },
     one_turn},
    {"turn-late",
     {"Turns come a second late", "방향을 1초 늦게 바꿈"},
     {"With `3 D`, the snake turns after 4 moves, not 3.",
      "`3 D`이면 3칸이 아니라 4칸을 간 뒤에 방향을 바꿉니다."},
     {"Turn as soon as the snake has made X moves.", "X번째 이동을 마치자마자 방향을 바꾸세요."},
     [](Variant& v) {
       for (Turn& turn : v.game.turns) ++turn.second;
     },
     one_turn},
    {"turns-mirrored",
     {"L and D are swapped", "L과 D가 서로 바뀜"},
     {"L turns the snake clockwise, and D anticlockwise.",
      "L에서 시계 방향으로, D에서 반시계 방향으로 돕니다."},
     {"Make D turn clockwise: right, down (row + 1), left, up.",
      "D에서 시계 방향으로 돌게 하세요: 오른쪽, 아래(행 + 1), 왼쪽, 위."},
     [](Variant& v) {
       for (Turn& turn : v.game.turns) turn.side = opposite(turn.side);
     },
     one_turn},
    {"stops-at-last-turn",
     {"The game stops at the last turn", "마지막 방향 변환에서 멈춤"},
     {"The game ends when the turns run out, though the snake has hit nothing.",
      "뱀이 부딪히지 않았는데도 방향 변환이 다 끝나면 게임이 끝납니다."},
     {"After the last turn, keep moving until the snake hits something.",
      "마지막 방향 변환 뒤에도 부딪힐 때까지 계속 이동하세요."},
     [](Variant& v) {
       v.last_second = (v.game.turns.empty() ? 0 : v.game.turns.back().second) - v.miscount;
     },
     one_turn},
    {"board-too-small",
     {"The board is one cell too small", "보드가 한 칸 작음"},
     {"The last row and the last column count as wall.", "마지막 행과 마지막 열이 벽이 됩니다."},
     {"Let the snake enter row and column N (N-1 if you count from 0).",
      "N번 행과 열(0부터 세면 N-1번)에도 들어갈 수 있게 하세요."},
     [](Variant& v) { --v.game.size; },
     one_turn},
    {"board-too-large",
     {"The board is one cell too large", "보드가 한 칸 큼"},
     {"The snake can go one cell into the right wall and the bottom wall.",
      "뱀이 오른쪽 벽과 아래쪽 벽 안으로 한 칸 더 들어갑니다."},
     {"End the game at row or column N+1 (N if you count from 0).",
      "행이나 열이 N+1(0부터 세면 N)이 되면 게임을 끝내세요."},
     [](Variant& v) { ++v.game.size; },
     one_turn},
    {"extra-output",
     {"It prints more than the answer", "답 말고 다른 것도 출력함"},
     {"The judge takes any output besides the one number as wrong.",
      "정수 하나 말고 다른 출력이 있으면 오답으로 채점됩니다."},
     {"Remove every print but the answer, or send it to standard error.",
      "답이 아닌 출력은 지우거나 표준 에러로 보내세요."}},
    {"reads-file",
     {"It reads its input from a file", "파일에서 입력을 읽음"},
     {"The judge gives the game on standard input, and has none of your files.",
      "채점 서버는 표준 입력으로 입력을 주고, 내 컴퓨터의 파일은 갖고 있지 않습니다."},
     {"Read standard input, not the file.", "파일 대신 표준 입력에서 읽으세요."}},
});

}  // namespace

std::span<const Mistake> catalogue() { return entries; }

const Mistake* find_mistake(std::string_view id) {
  const auto found = std::ranges::find(catalogue(), id, &Mistake::id);
  return found != catalogue().end() ? &*found : nullptr;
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
  const std::int64_t size = std::min(game.size(), variant.game.size);
  const auto strays = [&](Cell cell) { return !on_board(cell, size); };
  const Playthrough played = play(variant.game, variant.quirks, variant.last_second);
  const std::span<const Step> lived = std::span(played.steps).first(played.steps.size() - 1);
  return {played.last().second + variant.miscount,
          std::ranges::any_of(variant.game.apples, strays) ||
              std::ranges::any_of(lived, strays, &Step::head)};
}

}  // namespace snake
