const tokens = require('fs').readFileSync(0, 'utf-8').trim().split(/\s+/)
let cursor = 0
const next = () => tokens[cursor++]

const N = +next()
const WALL = -1
const field = []
for (let i = 0; i < N + 2; i++) {
  field[i] = []
  for (let j = 0; j < N + 2; j++) {
    const edge = i === 0 || j === 0 || i === N + 1 || j === N + 1
    field[i][j] = edge ? WALL : 0
  }
}
for (let k = +next(); k > 0; k--) {
  field[+next()][+next()] = 1
}
const rotate = []
for (let l = +next(); l > 0; l--) {
  rotate[+next()] = next() === 'D' ? 1 : 3
}

const di = [-1, 0, 1, 0]
const dj = [0, 1, 0, -1]
const path = [[1, 1]]
let tail = 0
let d = 1
field[1][1] = WALL
//TRUTH console.error('@ 1 1')

while (true) {
  const [i, j] = path[path.length - 1]
  const ni = i + di[d]
  const nj = j + dj[d]
  //TRUTH console.error(`@ ${ni} ${nj}`)
  if (field[ni][nj] === WALL) break
  if (field[ni][nj] === 1) { // FAULT
    field[path[tail][0]][path[tail][1]] = 0
    tail++
  }
  field[ni][nj] = WALL
  path.push([ni, nj])
  d = (d + (rotate[path.length - 1] || 0)) % 4
}

console.log(path.length)
