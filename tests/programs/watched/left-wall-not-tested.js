const input = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');

class Queue {
  constructor() {
    this.items = {};
    this.front = 0;
    this.rear = 0;
  }
  push(item) {
    this.items[this.rear++] = item;
  }
  pop() {
    const item = this.items[this.front];
    delete this.items[this.front++];
    return item;
  }
}

function solution(N, apples, orders) {
  const DIR = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const graph = Array.from(Array(N), () => Array(N).fill(0));
  apples.forEach(([r, c]) => {
    graph[r - 1][c - 1] = 2;
  });
  const q = new Queue();
  let [r, c, d] = [0, 0, 0];
  q.push([r, c]);
  graph[r][c] = 1;
  //TRUTH console.error(`@ ${r + 1} ${c + 1}`);
  for (let t = 1; t <= 20000; t++) {
    r += DIR[d][0];
    c += DIR[d][1];
    //TRUTH console.error(`@ ${r + 1} ${c + 1}`);
    const out = r < 0 || r >= N || r < 0 || c >= N; // FAULT
    if (out || graph[r][c] === 1) return t;
    if (graph[r][c] !== 2) {
      const [tr, tc] = q.pop();
      graph[tr][tc] = 0;
    }
    graph[r][c] = 1;
    q.push([r, c]);
    const order = orders.find((o) => Number(o[0]) === t);
    if (order) d = (d + (order[1] === 'D' ? 1 : 3)) % 4;
  }
  return 20000;
}

const K = +input[1];
const apples = input.slice(2, 2 + K).map((v) => v.split(' ').map(Number));
const orders = input.slice(3 + K).map((v) => v.trim().split(' '));
console.log(solution(+input[0], apples, orders));
