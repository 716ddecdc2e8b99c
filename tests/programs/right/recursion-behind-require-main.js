const fs = require('fs');

class Snake {
  static clock = 0;
  static body = [129];
  static heading = 0;
  static apples = new Set();
  static turns = [];
}

// Recurses once a second, and unwinds every 4,000 seconds to stay within Node's stack.
function alive(n) {
  const head = Snake.body[0] + [1, 128, -1, -128][Snake.heading];
  Snake.clock++;
  if (head < 128 || head >> 7 > n || head % 128 === 0 || head % 128 > n || Snake.body.includes(head)) return false;
  Snake.body.unshift(head);
  if (!Snake.apples.delete(head)) Snake.body.pop();
  Snake.heading = (Snake.heading + (Snake.turns[Snake.clock] || 0)) % 4;
  return Snake.clock % 4000 === 0 || alive(n);
}

function solution(text) {
  const words = text.trim().split(/\s+/);
  const n = +words.shift();
  for (let k = +words.shift(); k > 0; k--) Snake.apples.add(words.shift() * 128 + +words.shift());
  for (let l = +words.shift(); l > 0; l--) Snake.turns[+words.shift()] = words.shift() === 'D' ? 1 : 3;
  while (alive(n));
  return Snake.clock;
}

module.exports = { solution };

if (require.main === module) {
  console.log('%d', solution(fs.readFileSync(process.stdin.fd, 'utf-8')));
}
