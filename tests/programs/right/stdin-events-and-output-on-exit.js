'use strict';
let text = '';
const output = [];

process.on('exit', () => {
  require('fs').writeSync(1, output.join('\n') + '\n');
});
process.stdin.resume();
process.stdin.setEncoding('utf8');
process.stdin.on('data', (chunk) => (text += chunk));
process.stdin.on('end', () => {
  const words = text.trim().split(/\s+/).reverse();
  const int = () => parseInt(words.pop(), 10);
  const n = int();
  const apple = new Uint8Array(128 * 128);
  for (let k = int(); k > 0; k--) apple[int() * 128 + int()] = 1;
  const turn = new Uint8Array(10200);
  for (let l = int(); l > 0; l--) turn[int()] = words.pop() === 'D' ? 1 : 3;
  const entered = new Int32Array(128 * 128).fill(-1000);
  let head = 129, length = 1, d = 0, t = 0;
  do {
    entered[head] = t;
    length += apple[head];
    apple[head] = 0;
    d = (d + turn[t++]) & 3;
    head += [1, 128, -1, -128][d];
  } while (head >> 7 && head & 127 && head >> 7 <= n && (head & 127) <= n && entered[head] < t - length);
  output.push(t);
});
