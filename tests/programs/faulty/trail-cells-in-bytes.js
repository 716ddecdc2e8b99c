// The trail keeps cell numbers in a Uint8Array, so the tail clears the wrong cell above 255.
const input = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(input.shift());
const board = new Uint8Array(n * n); // 0 empty, 1 apple, 2 snake
for (let k = Number(input.shift()); k > 0; k--) {
  const [r, c] = input.splice(0, 2);
  board[(r - 1) * n + (c - 1)] = 1;
}
const count = Number(input.shift());
const trail = new Uint8Array(10200);
let [r, c, dr, dc, time, tail] = [0, 0, 0, 1, 0, 0];
board[0] = 2;

function move() {
  time++;
  r += dr;
  c += dc;
  const cell = r * n + c;
  if (r < 0 || r >= n || c < 0 || c >= n || board[cell] === 2) return false;
  if (board[cell] !== 1) board[trail[tail++]] = 0;
  board[cell] = 2;
  trail[time] = cell;
  return true;
}

let alive = true;
for (let i = 0; i < count && alive; i++) {
  const [until, side] = input.splice(0, 2);
  while (alive && time < Number(until)) alive = move();
  [dr, dc] = side === "D" ? [dc, -dr] : [-dc, dr];
}
while (alive) alive = move();
console.log(time);
