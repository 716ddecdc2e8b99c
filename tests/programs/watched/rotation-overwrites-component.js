class Game {
  constructor(size) {
    this.size = size;
    this.apples = new Set();
    this.snake = [{ x: 1, y: 1 }];
    this.vx = 1;
    this.vy = 0;
    //TRUTH console.error('@', this.snake[0].y, this.snake[0].x);
  }
  turn(c) {
    const s = c === 'D' ? 1 : -1;
    this.vx = -s * this.vy;
    this.vy = s * this.vx; // FAULT
  }
  move() {
    const x = this.snake[0].x + this.vx, y = this.snake[0].y + this.vy;
    //TRUTH console.error('@', y, x);
    if (x < 1 || y < 1 || x > this.size || y > this.size) return false;
    if (this.snake.some((p) => p.x === x && p.y === y)) return false;
    this.snake.unshift({ x, y });
    if (!this.apples.delete(y + ',' + x)) this.snake.pop();
    return true;
  }
}
const t = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).reverse();
const game = new Game(+t.pop());
for (let k = +t.pop(); k > 0; k--) game.apples.add(t.pop() + ',' + t.pop());
const plan = {};
for (let l = +t.pop(); l > 0; l--) plan[t.pop()] = t.pop();
let time = 1;
while (game.move()) {
  if (time in plan) game.turn(plan[time]);
  time++;
}
console.log(time);
