// What the recorders write. The page shares JavaScript's with the command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const HELPERS = resolve("src/run/helpers");

/** Gives the entries, and the last value of each global.
 * @param {string} file @param {string} source @param {string} command */
function recorded(file, source, command) {
  const cwd = mkdtempSync(join(tmpdir(), "recorder-"));
  try {
    writeFileSync(join(cwd, file), source);
    execFileSync("sh", ["-c", `${command} 20 50`], { cwd, stdio: "pipe" });
    const lines = readFileSync(join(cwd, "recording"), "utf8").trim().split("\n");
    const entries = lines.map((line) => JSON.parse(line));
    return { entries, globals: Object.assign({}, ...entries.map((entry) => entry[4])) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

test("JavaScript is followed through static fields, labels, and calls before a declaration", () => {
  const source = `"use strict"
class Snake { static body = [1] }
class Cell extends Object { constructor(row) {
  super()
  this.row = row } }
grow(2)
let late = 1
function grow(count) {
  rows: for (const row of [1, 2, 3])
    if (row > count) break rows
    else Snake.body.push(new Cell(row))
}
late++`;
  const command = `node --expose-internals ${HELPERS}/record.cjs main.cjs`;
  const { entries, globals } = recorded("main.cjs", source, command);
  assert.deepEqual(globals.Snake, { body: [1, { row: 1 }, { row: 2 }] });
  assert.equal(globals.late, 1);
  const turn = [9, 10, 11, 4, 5];
  assert.deepEqual(
    entries.map(([line]) => line),
    [6, 9, ...turn, ...turn, 9, 10, 12, 7, 13],
  );
});

test("gdb keeps whole containers inside `this`", () => {
  const source = `#include <deque>
struct Game {
  int board[6][6] = {};
  std::deque<std::pair<int, int>> body{6, {1, 2}};
  void step() { board[5][5] = 7;
  }
};
int main() { Game().step(); }`;
  const gdb = `gdb -nx -batch-silent -x ${HELPERS}/record_gdb.py --args ./main`;
  const { globals } = recorded("main.cpp", source, `g++ -g -no-pie main.cpp -o main && ${gdb}`);
  assert.equal(globals["this@Game"].board[5][5], 7);
  assert.deepEqual(globals["this@Game"].body, Array(6).fill({ first: 1, second: 2 }));
});
