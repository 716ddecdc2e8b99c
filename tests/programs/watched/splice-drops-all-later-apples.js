var fs = require('fs');
var arr = fs.readFileSync(0).toString().trim().split(/\s+/);
var cur = 0, n = Number(arr[cur++]), k = Number(arr[cur++]);
var apples = [], turns = [], i;
for (i = 0; i < k; i++) apples.push({ r: arr[cur++] - 1, c: arr[cur++] - 1 });
var l = Number(arr[cur++]);
for (i = 0; i < l; i++) turns.push({ at: Number(arr[cur++]), to: arr[cur++] });
turns.push({ at: Infinity });
var dr = [0, 1, 0, -1], dc = [1, 0, -1, 0];

function play() {
  var body = [{ r: 0, c: 0 }], r = 0, c = 0, d = 0, t = 0;
  function here(p) { return p.r === r && p.c === c; }
  //TRUTH console.error('@', r + 1, c + 1);
  for (var j = 0; j < turns.length; j++) {
    while (t < turns[j].at) {
      t++;
      r += dr[d];
      c += dc[d];
      //TRUTH console.error('@', r + 1, c + 1);
      if (r < 0 || c < 0 || r >= n || c >= n || body.some(here)) return t;
      body.push({ r: r, c: c });
      var idx = apples.findIndex(here);
      if (idx === -1) body.shift();
      else apples.splice(idx); // FAULT
    }
    d = (d + (turns[j].to === 'D' ? 1 : 3)) % 4;
  }
}
console.log(play());
