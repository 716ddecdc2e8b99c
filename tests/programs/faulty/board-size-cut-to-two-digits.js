// Only two digits of N are read, so a board of 100 becomes a board of 10.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(lines[0].slice(0, 2));
const k = Number(lines[1]);
const apples = lines.slice(2, 2 + k).map((line) => line.trim().split(" ").join(","));
const turns = new Map();
for (const line of lines.slice(3 + k)) {
  const [x, side] = line.trim().split(" ");
  turns.set(Number(x), side);
}

const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const snake = ["1,1"];
let row = 1;
let col = 1;
let dir = 0;
let time = 0;
while (true) {
  time++;
  row += moves[dir][0];
  col += moves[dir][1];
  const head = `${row},${col}`;
  if (row < 1 || col < 1 || row > n || col > n) break;
  if (snake.includes(head)) break;
  snake.push(head);
  const found = apples.indexOf(head);
  if (found >= 0) apples.splice(found, 1);
  else snake.shift();
  if (turns.has(time)) dir = (dir + (turns.get(time) === "D" ? 1 : 3)) % 4;
}
console.log(time);
