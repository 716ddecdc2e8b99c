const lines = require("fs").readFileSync(0).toString().trim().split("\n");

const size = Number(lines.shift());
const visited = new Array(size).fill(new Array(size).fill(false)); // FAULT
const apples = lines.splice(0, Number(lines.shift())).map((line) => {
  const [y, x] = line.split(" ").map(Number);
  return { x: x - 1, y: y - 1 };
});
const turns = lines.splice(0, Number(lines.shift())).map((line) => {
  const [at, side] = line.trim().split(" ");
  return { at: Number(at), side };
});

const moves = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const snake = [{ x: 0, y: 0 }];
visited[0][0] = true;
let facing = 0;
let count = 0;
//TRUTH console.error("@ 1 1");

const step = () => {
  const x = snake[0].x + moves[facing].x;
  const y = snake[0].y + moves[facing].y;
  //TRUTH console.error(`@ ${y + 1} ${x + 1}`);
  if (x < 0 || y < 0 || x >= size || y >= size) return false;
  if (visited[y][x]) return false;
  snake.unshift({ x, y });
  visited[y][x] = true;
  const found = apples.findIndex((a) => a.x === x && a.y === y);
  if (found !== -1) {
    apples.splice(found, 1);
  } else {
    const last = snake.pop();
    visited[last.y][last.x] = false;
  }
  return true;
};

while (step()) {
  count++;
  if (turns[0] && turns[0].at === count) {
    facing = (facing + (turns.shift().side === "L" ? 3 : 1)) % 4;
  }
}
console.log(count + 1);
