// Slip: the headings are listed anticlockwise, but D steps forward through them.
const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const int = () => Number(words[at++]);

const n = int();
const board = Array.from({length: n + 1}, () => Array(n + 1).fill('.'));
for (let k = int(); k > 0; k--) board[int()][int()] = 'apple';
const turns = new Map();
for (let l = int(); l > 0; l--) turns.set(int(), words[at++]);

const moves = [[0, 1], [-1, 0], [0, -1], [1, 0]];
const snake = [[1, 1]];
board[1][1] = 'snake';
let [r, c, d, time] = [1, 1, 0, 0];
for (;;) {
  time++;
  r += moves[d][0];
  c += moves[d][1];
  if (r < 1 || c < 1 || r > n || c > n || board[r][c] === 'snake') break;
  if (board[r][c] !== 'apple') {
    const [tr, tc] = snake.shift();
    board[tr][tc] = '.';
  }
  board[r][c] = 'snake';
  snake.push([r, c]);
  if (turns.has(time)) d = (d + (turns.get(time) === 'D' ? 1 : 3)) % 4;
}
console.log(time);
