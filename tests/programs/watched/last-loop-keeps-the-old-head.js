const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const n = +input[0];
const k = +input[1];
const apple = {};
for (const line of input.slice(2, k + 2)) {
    apple[line.trim()] = true;
}
const infos = input.slice(k + 3).map((line) => line.trim().split(' '));

const dr = [0, 1, 0, -1];
const dc = [1, 0, -1, 0];
const body = ['1 1'];

function blocked(r, c) {
    return r < 1 || r > n || c < 1 || c > n || body.includes(r + ' ' + c);
}

function crawl(r, c) {
    body.push(r + ' ' + c);
    if (apple[r + ' ' + c]) delete apple[r + ' ' + c];
    else body.shift();
}

function main() {
    let r = 1, c = 1, d = 0, time = 0;
    //TRUTH console.error(`@ ${r} ${c}`);
    for (const [x, side] of infos) {
        while (time < +x) {
            time++;
            r += dr[d];
            c += dc[d];
            //TRUTH console.error(`@ ${r} ${c}`);
            if (blocked(r, c)) return time;
            crawl(r, c);
        }
        d = side === 'D' ? (d + 1) % 4 : (d + 3) % 4;
    }
    // 남은 직진
    while (true) {
        time++;
        const nr = r + dr[d];
        const nc = c + dc[d];
        //TRUTH console.error(`@ ${nr} ${nc}`);
        if (blocked(nr, nc)) return time;
        crawl(nr, nc);
        c = nc; // FAULT
    }
}

console.log(main());
