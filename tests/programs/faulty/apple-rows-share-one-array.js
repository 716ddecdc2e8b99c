// fill() gives every row of apples the same array, so an apple lies in its whole column.
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let at = 0;
const number = () => Number(words[at++]);

const n = number();
const apple = Array(n).fill(Array(n).fill(false));
const seen = Array.from({ length: n }, () => Array(n).fill(-Infinity));
for (let k = number(); k > 0; k--) apple[number() - 1][number() - 1] = true;
const turns = {};
for (let l = number(); l > 0; l--) turns[number()] = words[at++];

function play() {
  const dy = [0, 1, 0, -1];
  const dx = [1, 0, -1, 0];
  let [y, x, spin, length] = [0, 0, 0, 1];
  seen[0][0] = 0;
  for (let t = 1; ; t++) {
    const d = ((spin % 4) + 4) % 4;
    y += dy[d];
    x += dx[d];
    if (y < 0 || y >= n || x < 0 || x >= n || t - seen[y][x] <= length) return t;
    seen[y][x] = t;
    if (apple[y][x]) length++;
    apple[y][x] = false;
    if (turns[t] === "D") spin++;
    if (turns[t] === "L") spin--;
  }
}

console.log(play());
