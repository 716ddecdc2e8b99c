// Baekjoon 3190, "뱀" (Snake). Submit as node.js.
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => words[position++];

// Right, down, left, up. The order is clockwise, so D is one place on.
const ROW_STEP = [0, 1, 0, -1];
const COLUMN_STEP = [1, 0, -1, 0];
const [EMPTY, APPLE, SNAKE] = [0, 1, 2];

const size = Number(next());

// Rows and columns count from 1, as in the input, so index 0 is unused.
const board = Array.from({ length: size + 1 }, () => Array(size + 1).fill(EMPTY));
const appleCount = Number(next());
for (let i = 0; i < appleCount; i++) {
  const row = Number(next());
  const column = Number(next());
  board[row][column] = APPLE;
}

const turns = [];
const turnCount = Number(next());
for (let i = 0; i < turnCount; i++) {
  turns.push({ second: Number(next()), side: next() });
}

// JavaScript has no deque, but an array of at most 101 cells is quick enough.
const body = [{ row: 1, column: 1 }]; // The head is at the front.
board[1][1] = SNAKE; // The start cell is body too.
let heading = 0;
let second = 0;

// The game goes on after the last turn: only a collision ends it.
while (true) {
  second++;

  // 1. Test the next cell first, while the tail is still in its place.
  const row = body[0].row + ROW_STEP[heading];
  const column = body[0].column + COLUMN_STEP[heading];
  const offBoard = row < 1 || row > size || column < 1 || column > size;
  if (offBoard || board[row][column] === SNAKE) break;

  // 2. Push the head. It covers an apple, which removes it.
  const hasEaten = board[row][column] === APPLE;
  body.unshift({ row, column });
  board[row][column] = SNAKE;

  // 3. Without an apple, pop the tail.
  if (!hasEaten) {
    const tail = body[body.length - 1];
    board[tail.row][tail.column] = EMPTY;
    body.pop();
  }

  // 4. A turn comes after the move of its second. Three Ds make an L.
  if (turns.length > 0 && turns[0].second === second) {
    heading = (heading + (turns[0].side === "D" ? 1 : 3)) % 4;
    turns.shift();
  }
}

console.log(second);
