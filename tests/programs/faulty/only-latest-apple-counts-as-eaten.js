// Only the latest apple is remembered as eaten, so the earlier ones feed the snake again.
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let at = 0;
const number = () => Number(words[at++]);
const n = number();
const apples = new Set();
for (let k = number(); k > 0; k--) apples.add((number() - 1) * n + number() - 1);
const turns = new Map();
for (let l = number(); l > 0; l--) turns.set(number(), words[at++]);

const dr = [0, 1, 0, -1];
const dc = [1, 0, -1, 0];
const snake = [0];
let r = 0, c = 0, d = 0, t = 0, eaten = -1;
while (true) {
  t++;
  r += dr[d];
  c += dc[d];
  if (r < 0 || r >= n || c < 0 || c >= n) break;
  const cell = r * n + c;
  if (snake.includes(cell)) break;
  snake.push(cell);
  if (apples.has(cell) && cell !== eaten) eaten = cell;
  else snake.shift();
  if (turns.has(t)) d = (d + (turns.get(t) === "D" ? 1 : 3)) % 4;
}
console.log(t);
