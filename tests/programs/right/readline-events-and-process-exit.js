const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const rows = [];

function solve() {
  const n = +rows[0][0];
  const k = +rows[1][0];
  const board = Array.from({ length: n }, () => Array(n).fill(0));
  rows.slice(2, 2 + k).forEach(([r, c]) => (board[r - 1][c - 1] = 1));
  const turns = Object.fromEntries(rows.slice(3 + k));
  const snake = [[0, 0]];
  board[0][0] = 2;
  for (let t = 1, d = 0; ; t++) {
    const r = snake[0][0] + [0, 1, 0, -1][d];
    const c = snake[0][1] + [1, 0, -1, 0][d];
    if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] === 2) return t;
    if (board[r][c] === 0) {
      const [a, b] = snake.pop();
      board[a][b] = 0;
    }
    board[r][c] = 2;
    snake.unshift([r, c]);
    if (t in turns) d = (d + (turns[t] === 'D' ? 1 : 3)) % 4;
  }
}

rl.on('line', (line) => {
  rows.push(line.trim().split(' '));
  const count = rows.length > 1 && rows[2 + Number(rows[1][0])];
  if (count && rows.length === 3 + Number(rows[1][0]) + Number(count[0])) rl.close();
}).on('close', () => {
  console.log(solve());
  process.exit();
});
