const fs = require('fs');
const lines = fs.readFileSync('/dev/stdin').toString().trim().split('\n');
const n = Number(lines[0]);
const k = Number(lines[1]);
const apples = new Set(lines.slice(2, 2 + k).map((s) => s.trim()));
const turns = new Map(lines.slice(3 + k).map((s) => s.trim().split(' ')));
const body = ['1 1'];
let [r, c, dr, dc] = [1, 1, 0, 1];

// process.exit never returns, so neither the catch nor the finally runs.
try {
  for (let t = 1; ; t++) {
    r += dr;
    c += dc;
    const key = `${r} ${c}`;
    if (r < 1 || c < 1 || r > n || c > n || body.includes(key)) {
      console.log(t);
      process.exit(0);
    }
    body.push(key);
    if (!apples.delete(key)) body.shift();
    const side = turns.get(String(t));
    if (side) [dr, dc] = side === 'D' ? [dc, -dr] : [-dc, dr];
  }
} catch (e) {
  console.log(-1);
} finally {
  console.log(-2);
}
