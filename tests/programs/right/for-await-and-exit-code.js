const { createInterface } = require('node:readline');

process.exitCode = 1;

(async () => {
  const rows = [];
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim()) rows.push(line.trim().split(' '));
  }
  const n = Number(rows[0][0]);
  const k = Number(rows[1][0]);
  const apples = new Set(rows.slice(2, 2 + k).map(String));
  const body = new Set(['1,1']);
  let [r, c, dr, dc, t] = [1, 1, 0, 1, 0];
  for (const [until, side] of [...rows.slice(3 + k), [Infinity, 'D']]) {
    await new Promise((resolve) => setImmediate(resolve));
    while (t < Number(until)) {
      t++;
      r += dr;
      c += dc;
      const key = r + ',' + c;
      if (r < 1 || c < 1 || r > n || c > n || body.has(key)) return t;
      body.add(key);
      if (!apples.delete(key)) body.delete(body.values().next().value);
    }
    [dr, dc] = side === 'D' ? [dc, -dr] : [-dc, dr];
  }
})().then((answer) => {
  setTimeout(() => {
    process.stdout.write(answer + '\n', () => (process.exitCode = 0));
  }, 5);
});
