const { readSync, writeSync, closeSync } = require('fs');

function* bytes() {
  const buffer = Buffer.alloc(64);
  for (let got; (got = readSync(0, buffer, 0, buffer.length, null)) > 0; ) yield* buffer.subarray(0, got);
}

const words = String.fromCharCode(...bytes()).match(/\S+/g);
closeSync(0);
let at = 0;
const n = +words[at++];
const apples = [];
for (let k = +words[at++]; k > 0; k--) apples.push({ y: +words[at++], x: +words[at++] });
at++;

const body = [{ y: 1, x: 1 }];
let dy = 0, dx = 1, t = 0;
for (;;) {
  t++;
  const y = body[0].y + dy, x = body[0].x + dx;
  const here = (p) => p.y === y && p.x === x;
  if (y < 1 || x < 1 || y > n || x > n || body.some(here)) break;
  body.unshift({ y, x });
  const i = apples.findIndex(here);
  if (i < 0) body.pop();
  else apples.splice(i, 1);
  if (+words[at] === t) {
    [dy, dx] = words[at + 1] === 'D' ? [dx, -dy] : [-dx, dy];
    at += 2;
  }
}
process.once('beforeExit', () => writeSync(process.stdout.fd, `${t}\n`));
