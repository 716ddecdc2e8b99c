// Runs a solution and notes its variables before each line, in the file `recording`:
// node --expose-internals record.cjs FILE MOST_ITEMS MOST_VISITS
"use strict";

const fs = require("node:fs");
const path = require("node:path");
// @ts-expect-error Node's own copy of Acorn, so that there is nothing to install.
const { parse } = require("internal/deps/acorn/acorn/dist/acorn");
const { instrumented } = require("./instrument.cjs");
const { Recording } = require("./recording.cjs");
const { watcherCall, watcherFor } = require("./watcher.cjs");

const [mostItems, mostVisits] = process.argv.slice(3).map(Number);
const file = path.resolve(process.argv[2]);
const program = { file, source: fs.readFileSync(file, "utf8") };
// The file is this run's own copy.
fs.writeFileSync(file, instrumented(program, parse, { atLine: watcherCall }));
const out = fs.openSync("recording", "w");
const recording = new Recording({ mostItems, mostVisits }, (entry) => fs.writeSync(out, entry));
Object.defineProperty(globalThis, "snakeWatcher", { value: watcherFor(recording) });
process.argv = [process.execPath, file];
require("node:module").runMain();
