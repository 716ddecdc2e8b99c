const readline = require("readline");
const rl = readline.createInterface({
    input: process.stdin,
    output: process.stdout,
});

const lines = [];
rl.on("line", (line) => {
    lines.push(line.trim());
}).on("close", () => {
    let p = 0;
    const n = +lines[p++];
    const k = +lines[p++];
    const apples = new Set();
    for (let i = 0; i < k; i++) {
        const [y, x] = lines[p++].split(" ").map(Number);
        apples.add(`${y - 1},${x}`); // FAULT
    }
    const l = +lines[p++];
    const command = {};
    for (let i = 0; i < l; i++) {
        const [t, c] = lines[p++].split(" ");
        command[t] = c;
    }

    const body = ["0,0"];
    let y = 0;
    let x = 0;
    let vy = 0;
    let vx = 1;
    let answer = 0;
    //TRUTH console.error(`@ ${y + 1} ${x + 1}`);
    for (;;) {
        answer += 1;
        y += vy;
        x += vx;
        //TRUTH console.error(`@ ${y + 1} ${x + 1}`);
        const key = `${y},${x}`;
        if (y < 0 || y >= n || x < 0 || x >= n) break;
        if (body.includes(key)) break;
        body.unshift(key);
        if (apples.has(key)) apples.delete(key);
        else body.pop();
        if (command[answer] === "D") [vy, vx] = [vx, -vy];
        if (command[answer] === "L") [vy, vx] = [-vx, vy];
    }
    console.log(answer);
    process.exit();
});
