// JavaScript in the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach, test } from "node:test";
import { resultsOn } from "./agreement.mjs";
import { check, paste, press, read, runOnOwnGame, startSite } from "./site.mjs";

const site = await startSite();
const page = await site.visit();
after(() => site.close());
afterEach(() => assert.deepEqual(site.problems.splice(0), []));

const NO_VERDICT = "This page cannot judge it";
/** @param {string} name */
const checkVerdict = (name) => check(page, read(`tests/programs/verdicts/${name}.js`));

for (const file of [
  "right/solution.js",
  "right/es-module-with-top-level-await.mjs",
  "right/readline-events-and-process-exit.js",
  "right/recursion-behind-require-main.js",
  "catalogue/turns-mirrored.js",
]) {
  test(`${file} gets the command's verdict and names`, async () => {
    const results = await resultsOn(page, `tests/programs/${file}`);
    assert.deepEqual(results.page, results.command);
    assert.equal(results.page.verdict === "accepted", file.startsWith("right/"));
  });
}

for (const name of ["tail-moves-only-on-apples", "rotation-overwrites-component"]) {
  test(`${name}.js is watched as by the command`, async () => {
    const { watched } = await resultsOn(page, `tests/programs/watched/${name}.js`);
    assert.ok(watched.command);
    assert.deepEqual(watched.page, watched.command);
  });
}

test("a copy that acts differently costs only the watching", async () => {
  const wrong = read("tests/programs/watched/tail-moves-only-on-apples.js");
  const { title, lines } = await check(page, `const snakeWatcher = 0;\n${wrong}`);
  assert.deepEqual([title, lines], ["Wrong answer", []]);
});

test("a crash, a rejected promise or a compile error marks its line", async () => {
  for (const [title, before, faulty] of [
    ["Runtime error", "const rows = [];", "console.log(rows[1][2]);"],
    ["Runtime error", "const rows = [];", "console.Log(rows);"],
    ["Runtime error", "console.log(2);", "Promise.resolve().then(() => null.row);"],
    ["Runtime error", 'import "fs"; console.log(2);', "(async () => (await 0).row.column)();"],
    ["Compile error", "const rows = [];", "console.log(rows;"],
  ]) {
    const result = await runOnOwnGame(page, `${before}\n${faulty}`);
    assert.deepEqual([result.title, result.lines[0]], [title, 2], faulty);
    assert.equal((await page.locator("#code .marked").allTextContents()).at(-1), faulty);
  }
  const { title, lines } = await checkVerdict("async-throws-after-print");
  assert.deepEqual([title, lines[0]], ["Runtime error", 28]);
});

test("any standard module may be required, and only a use of what is missing counts", async () => {
  assert.equal((await checkVerdict("unused-require-http")).title, "Accepted");
  const { title, mistakes } = await checkVerdict("unused-require-console-wrong");
  assert.deepEqual([title, mistakes], ["Wrong answer", ["apple-not-removed"]]);
  for (const [expected, source] of [
    ["Wrong answer", 'import { get } from "node:https"; import zlib from "zlib"; console.log(3);'],
    [
      "Right on this input",
      'const fs = await import("fs"); console.log(fs.readFileSync(0, "utf8")[0]);',
    ],
    [NO_VERDICT, "console.log(require('vm').runInNewContext('2'));"],
    [NO_VERDICT, "const { stat } = require('fs'); stat('.', () => console.log(2));"],
    ["Runtime error", "const Deque = require('./deque'); console.log(2);"],
  ]) {
    assert.equal((await runOnOwnGame(page, source)).title, expected, source);
  }
});

test("the console prints as Node's does", async () => {
  const source = `const board = Array.from({ length: 3 }, () => Array(8).fill(0));
console.log(board, new Map([[1, new Set("a")]]), new (class Cell { row = -0; })(), Buffer.from("뱀"));
console.table([[1, "뱀"], [2, [1, 2, 3, 4]], 5]);
console.table(new Map([["k", { x: 1 }]]));
console.group("rows");
console.count(), console.count(), console.count("turn"), console.countReset(), console.count();
console.log("a\\nb", [board]);
console.groupEnd();
console.time("t");
console.assert(true, "quiet");
console.assert(false, "no %s", "apple");
console.timeEnd("t");`;
  /** Older versions of Node centre a table's cells. @param {string} text */
  const steady = (text) => text.replace(/ *│ */g, "│").replace(/^t: [\d.]+m?s$/m, "t: some");
  const real = execFileSync(process.execPath, ["-e", source], { encoding: "utf8", stdio: "pipe" });
  const { text } = await runOnOwnGame(page, source);
  assert.ok(steady(text).includes(steady(real).trim()), text);
  assert.ok(text.includes("│ 0       │ 1 │ '뱀'                         │        │"), text);
  assert.match(text, /Standard error\nAssertion failed: no apple/);
});

test("no game sees the last one's globals, or the browser's", async () => {
  const marks = `if (globalThis.name !== undefined) throw new Error("marked");
if ([].first) throw new Error("patched");
Array.prototype.first = name = location = 1;
if (name + location !== 2) throw new Error("read only");
`;
  const games = "2 0 1 5 D\n2 0 1 5 D";
  for (const more of ["", 'Object.defineProperty(Array.prototype, "last", { get() {} });']) {
    const source = `${marks}${more}Promise.resolve(2).then((n) => console.log(n));`;
    assert.equal((await runOnOwnGame(page, source, games)).title, "Right on this input", more);
  }
});

test("a slow program that is right is accepted", async () => {
  assert.equal((await checkVerdict("slow-but-right")).title, "Accepted");
});

test("the time is the source's own, however slow the metered copy is", async () => {
  const source = 'while ("snakeMeter" in globalThis); console.log(2);';
  assert.equal((await runOnOwnGame(page, source)).title, "Right on this input");
});

test("a recursion deeper than the browser's stack gets no verdict", async () => {
  const deep = "const down = (n) => (n ? down(n - 1) + 1 : 0); console.log(down(1e6) / 100);";
  const { title } = await runOnOwnGame(page, deep, read("examples/longest-game.in"));
  assert.equal(title, NO_VERDICT);
});

test("a flood, and hogs that are quick, slow or late, get their verdicts", async () => {
  for (const [title, source] of [
    ["Output limit exceeded", "for (;;) console.log('flood'.repeat(99));"],
    ["Memory limit exceeded", "const kept = []; for (;;) kept.push(new Uint8Array(1 << 22));"],
    ["Memory limit exceeded", "const kept = []; for (let i = 0; ; i++) i % 4 || kept.push(i);"],
    ["Memory limit exceeded", "const rows = Array.from({ length: 1e5 }, () => Array(1e5).fill(0));"],
    [
      "Memory limit exceeded",
      `function fill(cell) { for (;;) cell = { cell, row: Array(999).fill(0) }; }
      const start = Date.now();
      while (Date.now() < start + 500);
      fill(null);`,
    ],
  ]) {
    assert.equal((await runOnOwnGame(page, source)).title, title, source);
  }
});

test("an endless loop gets its verdict with all that it printed, and can be stopped", async () => {
  const source = "console.log(41); process.stdout.write('42');\nfor (let i = 0; ; ) try { i ^= 1; } catch {}";
  const { title, text, lines } = await runOnOwnGame(page, source);
  assert.deepEqual([title, lines], ["Time limit exceeded", [2]]);
  assert.match(text, /\(the answer is 2\)\n41\n42/);

  await paste(page, "Code", "let i = 0; for (;;) i++;");
  await page.getByRole("button", { name: "Check" }).click();
  assert.equal((await press(page, "Stop")).title, "Stopped");
  assert.equal((await runOnOwnGame(page, "console.log(2);")).title, "Right on this input");
});
