const [first, second, ...rest] = require("fs")
  .readFileSync("/dev/stdin", "utf8")
  .trim()
  .split("\n");

class Game {
  constructor(n, apples, turns) {
    this.n = n;
    this.apples = new Set(apples.map((v) => v.trim()));
    this.turns = new Map(turns.map((v) => v.trim().split(" ")));
    this.body = [[1, 1]];
    this.dir = 0;
    this.time = 0;
  }

  isOut(y, x) {
    return (y < 1 || y > this.n) && (x < 1 || x > this.n); // FAULT
  }

  isBody(y, x) {
    return this.body.some(([by, bx]) => by === y && bx === x);
  }

  run() {
    const dy = [0, 1, 0, -1];
    const dx = [1, 0, -1, 0];
    //TRUTH console.error("@ " + this.body[0].join(" "));
    while (true) {
      this.time += 1;
      const y = this.body[0][0] + dy[this.dir];
      const x = this.body[0][1] + dx[this.dir];
      //TRUTH console.error(`@ ${y} ${x}`);
      if (this.isOut(y, x) || this.isBody(y, x)) return this.time;
      this.body.unshift([y, x]);
      if (!this.apples.delete(`${y} ${x}`)) this.body.pop();
      const side = this.turns.get(String(this.time));
      if (side === "D") this.dir = (this.dir + 1) % 4;
      if (side === "L") this.dir = (this.dir + 3) % 4;
    }
  }
}

const k = Number(second);
const game = new Game(Number(first), rest.slice(0, k), rest.slice(k + 1));
console.log(game.run());
