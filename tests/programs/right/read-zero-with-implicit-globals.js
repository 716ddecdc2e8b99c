words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
Array.prototype.last = function () {
  return this[this.length - 1];
};
globalThis.time = globalThis.time || 0;
n = +words.shift();
apples = {};
turns = {};
for (k = +words.shift(); k--; ) apples[[words.shift(), words.shift()]] = true;
for (l = +words.shift(); l--; ) turns[words.shift()] = words.shift();
snake = [[1, 1]];
taken = { '1,1': true };
d = 0;
while (true) {
  time++;
  head = [snake.last()[0] + [0, 1, 0, -1][d], snake.last()[1] + [1, 0, -1, 0][d]];
  if (head.includes(0) || head.includes(n + 1) || taken[head]) break;
  snake.push(head);
  taken[head] = true;
  if (apples[head]) delete apples[head];
  else delete taken[snake.shift()];
  if (turns[time]) d = (d + (turns[time] === 'D' ? 1 : 3)) % 4;
}
console.log(time);
return;
