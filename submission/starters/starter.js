const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => words[position++];

const size = Number(next());

const apples = [];
const appleCount = Number(next());
for (let i = 0; i < appleCount; i++) {
  apples.push({ row: Number(next()), column: Number(next()) });
}

const turns = [];
const turnCount = Number(next());
for (let i = 0; i < turnCount; i++) {
  turns.push({ second: Number(next()), side: next() });
}

// Play the game here. 여기에 게임을 구현하세요.
let answer = 0;

console.log(answer);
