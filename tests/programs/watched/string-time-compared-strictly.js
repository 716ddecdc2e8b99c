const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

const N = Number(input[0]);
const K = Number(input[1]);
const board = Array.from({ length: N }, () => Array(N).fill(0));
for (let i = 0; i < K; i++) {
  const [r, c] = input[2 + i].split(' ').map(Number);
  board[r - 1][c - 1] = 1;
}
const L = Number(input[2 + K]);
const turns = [];
for (let i = 0; i < L; i++) {
  const [x, c] = input[3 + K + i].trim().split(' ');
  turns.push([x, c]); // FAULT
}

const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];
const snake = [[0, 0]];
board[0][0] = 2;
let dir = 0;
let time = 0;
//TRUTH console.error('@ 1 1');

while (true) {
  time++;
  const [x, y] = snake[snake.length - 1];
  const nx = x + dx[dir];
  const ny = y + dy[dir];
  //TRUTH console.error(`@ ${nx + 1} ${ny + 1}`);
  if (nx < 0 || ny < 0 || nx >= N || ny >= N) break;
  if (board[nx][ny] === 2) break;
  if (board[nx][ny] === 0) {
    const [tx, ty] = snake.shift();
    board[tx][ty] = 0;
  }
  board[nx][ny] = 2;
  snake.push([nx, ny]);
  if (turns.length && turns[0][0] === time) {
    dir = turns.shift()[1] === 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
  }
}

console.log(time);
