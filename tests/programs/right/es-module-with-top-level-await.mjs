import { stdin, stdout } from 'node:process';

const chunks = [];
for await (const chunk of stdin) chunks.push(chunk);
const words = Buffer.concat(chunks).toString().trim().split(/\s+/).values();
const next = () => words.next().value;

const n = Number(next());
const apples = new Set(Array.from({ length: Number(next()) }, () => `${next()}:${next()}`));
const turns = new Map(Array.from({ length: Number(next()) }, () => [Number(next()), next()]));

export function play() {
  const body = ['1:1'];
  let [r, c, dr, dc] = [1, 1, 0, 1];
  for (let t = 1; ; t++) {
    r += dr;
    c += dc;
    const key = `${r}:${c}`;
    if (Math.min(r, c) < 1 || Math.max(r, c) > n || body.includes(key)) return t;
    body.push(key);
    if (!apples.delete(key)) body.shift();
    if (turns.has(t)) [dr, dc] = turns.get(t) === 'D' ? [dc, -dr] : [-dc, dr];
  }
}

stdout.write(`${play()}\n`);
