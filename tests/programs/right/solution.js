// 백준 3190 뱀: 칸을 "행 열" 문자열로 나타낸다.
const fs = require('fs');

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function play(size, apples, turns) {
  const snake = ['1 1'];
  let row = 1;
  let column = 1;
  let heading = 0;
  for (let second = 1; ; second++) {
    row += STEPS[heading][0];
    column += STEPS[heading][1];
    const head = `${row} ${column}`;
    if (row < 1 || row > size || column < 1 || column > size) return second;
    if (snake.includes(head)) return second;
    snake.push(head);
    // 사과가 없으면 꼬리가 따라온다.
    if (!apples.delete(head)) snake.shift();
    if (turns.has(second)) heading = (heading + (turns.get(second) === 'D' ? 1 : 3)) % 4;
  }
}

const lines = fs.readFileSync('/dev/stdin', 'utf8').trim().split('\n');
const appleCount = Number(lines[1]);
const turnCount = Number(lines[2 + appleCount]);
const apples = new Set(lines.slice(2, 2 + appleCount).map((line) => line.trim()));
const turns = new Map();
for (const line of lines.slice(3 + appleCount, 3 + appleCount + turnCount)) {
  const [second, side] = line.trim().split(' ');
  turns.set(Number(second), side);
}
console.log(String(play(Number(lines[0]), apples, turns)));
