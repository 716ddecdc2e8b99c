// Slip: includes() compares arrays by identity, so the head never meets the body.
const lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');
const n = Number(lines[0]);
const k = Number(lines[1]);
const apples = new Set(lines.slice(2, 2 + k).map((line) => line.trim()));
const turns = {};
for (const line of lines.slice(3 + k)) {
  const [x, c] = line.trim().split(' ');
  turns[x] = c;
}

const dy = [0, 1, 0, -1];
const dx = [1, 0, -1, 0];
const snake = [[1, 1]];
let dir = 0;
let time = 0;
while (true) {
  time++;
  const y = snake[0][0] + dy[dir];
  const x = snake[0][1] + dx[dir];
  if (y < 1 || x < 1 || y > n || x > n || snake.includes([y, x])) break;
  snake.unshift([y, x]);
  if (!apples.delete(`${y} ${x}`)) snake.pop();
  if (turns[time] === 'D') dir = (dir + 1) % 4;
  if (turns[time] === 'L') dir = (dir + 3) % 4;
}
console.log(time);
