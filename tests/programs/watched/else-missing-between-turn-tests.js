var data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
var at = 0;
var n = parseInt(data[at++]);
var map = [];
for (var i = 0; i <= n; i++) {
  map.push(new Array(n + 1).fill(''));
}
var k = parseInt(data[at++]);
for (var i = 0; i < k; i++) {
  map[data[at++]][data[at++]] = 'apple';
}
var l = parseInt(data[at++]);
var change = new Map();
for (var i = 0; i < l; i++) {
  change.set(parseInt(data[at++]), data[at++]);
}

var way = 'right';
function turnLeft() {
  if (way === 'right') way = 'up';
  else if (way === 'left') way = 'down';
  else if (way === 'down') way = 'right';
  else way = 'left';
}
function turnRight() {
  if (way === 'right') way = 'down';
  else if (way === 'down') way = 'left';
  else if (way === 'up') way = 'right';
  if (way === 'left') way = 'up'; // FAULT
}

var row = 1;
var col = 1;
var queue = [{ row: 1, col: 1 }];
map[1][1] = 'snake';
var sec = 0;
//TRUTH console.error('@ ' + row + ' ' + col);
while (true) {
  sec++;
  if (way === 'right') col++;
  if (way === 'left') col--;
  if (way === 'up') row--;
  if (way === 'down') row++;
  //TRUTH console.error('@ ' + row + ' ' + col);
  if (row < 1 || col < 1 || row > n || col > n) break;
  if (map[row][col] === 'snake') break;
  if (map[row][col] !== 'apple') {
    var tail = queue.shift();
    map[tail.row][tail.col] = '';
  }
  map[row][col] = 'snake';
  queue.push({ row: row, col: col });
  if (change.get(sec) === 'L') turnLeft();
  if (change.get(sec) === 'D') turnRight();
}
console.log(sec);
