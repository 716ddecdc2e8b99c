// Python in the page. One page serves all, so that Pyodide loads once.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { resultsOn } from "./agreement.mjs";
import { check, read, runOnOwnGame, startSite } from "./site.mjs";

const site = await startSite();
const page = await site.visit();
after(() => site.close());
afterEach(() => assert.deepEqual(site.problems.splice(0), []));

/** @param {string} name */
const checkVerdict = (name) => check(page, read(`tests/programs/verdicts/${name}.py`));

for (const file of [
  "right/solution.py",
  "right/recursion-in-unjoined-thread.py",
  "right/os-read-and-os-exit.py",
  "catalogue/reads-file+tail-moves-first.py",
]) {
  test(`${file} gets the command's verdict and names, and is watched alike`, async () => {
    const results = await resultsOn(page, `tests/programs/${file}`);
    assert.deepEqual(results.page, results.command);
    assert.deepEqual(results.watched.page, results.watched.command);
    assert.equal(results.page.verdict === "accepted", file.startsWith("right/"));
  });
}

test("a crash or a compile error marks its line", async () => {
  for (const [title, faulty] of [
    ["Runtime error", "print([][n])"],
    ["Runtime error", "from collections import dequeue"],
    ["Runtime error", "import msvcrt"],
    ["Compile error", "print(n"],
  ]) {
    const result = await check(page, `n = int(input())\n${faulty}`);
    assert.deepEqual([result.title, result.lines[0]], [title, 2], faulty);
    assert.equal((await page.locator("#code .marked").allTextContents()).at(-1), faulty);
    assert.doesNotMatch(result.text, /helpers/);
  }
});

test("an annotation is evaluated, as in the judge's 3.13", async () => {
  const { title, text } = await checkVerdict("annotation-not-imported");
  assert.equal(title, "Runtime error");
  assert.match(text, /:10: NameError: name 'Optional'/);
});

test("a long traceback or a long chain of objects can be freed", async () => {
  assert.equal((await checkVerdict("recursion-then-exit")).title, "Accepted");
  const chain = `class Cell:
    def __init__(self, behind): self.behind = behind
head = None
for _ in range(50000): head = Cell(head)
del head
print(2)`;
  assert.equal((await runOnOwnGame(page, chain)).title, "Right on this input");
});

test("a program that leans on the order of a set is rejected, the same way each time", async () => {
  const first = await checkVerdict("set-for-list");
  assert.equal(first.title, "Wrong answer");
  assert.match(first.text, /depends on the order of a set/);
  assert.equal((await checkVerdict("set-for-list")).input, first.input);
});

test("the suite catches an apple eaten through a wall, and PyPy's own module is let pass", async () => {
  assert.equal((await checkVerdict("apple-before-wall")).title, "Wrong answer");
  const { title, text } = await checkVerdict("pypyjit");
  assert.equal(title, "Accepted");
  assert.match(text, /PyPy/);
});

test("any standard module may be imported, and only a use of what is missing counts", async () => {
  const unused = `from turtle import right
from tkinter import *
from os import link, read
from asyncio import Queue
import resource, curses.ascii, multiprocessing
`;
  assert.equal((await runOnOwnGame(page, `${unused}print(2)`)).title, "Right on this input");
  assert.equal((await runOnOwnGame(page, `${unused}print(3)`)).title, "Wrong answer");
  for (const [reason, use] of [
    ["uses resource.getrlimit,", "resource.getrlimit(resource.RLIMIT_STACK)"],
    ["uses tkinter,", "Tk()"],
    ["uses asyncio.run,", "import asyncio\nasyncio.run(asyncio.sleep(0))"],
    ["uses _multiprocessing,", "multiprocessing.Pool(2)"],
    [
      "side by side",
      "from concurrent import futures\nfutures.ThreadPoolExecutor().submit(int).result()",
    ],
  ]) {
    const { title, text } = await runOnOwnGame(page, `${unused}${use}\nprint(2)`);
    assert.equal(title, "This page cannot judge it", use);
    assert.ok(text.includes(reason), text);
  }
});

test("a flood and a memory hog get their verdicts", async () => {
  const flood = "while True: print('flood' * 99)";
  assert.equal((await runOnOwnGame(page, flood)).title, "Output limit exceeded");
  const hog = "kept = []\nwhile True: kept.append(bytearray(1 << 22))";
  assert.equal((await runOnOwnGame(page, hog)).title, "Memory limit exceeded");
});

/** The games that are run only to watch it end at once. */
const BEFORE_HANG = 'if input() != "2": exit()\nprint(41)\nprint(42, end="")\n';

for (const [kind, hang] of Object.entries({
  "a loop that catches errors":
    "while True:\n  try:\n    while True: pass\n  except Exception: pass",
  "one call that only ending the worker can stop": "sum(range(1 << 30, 1 << 60))",
})) {
  test(`${kind} gets its verdict, with all that was printed before`, async () => {
    const { title, text } = await runOnOwnGame(page, `${BEFORE_HANG}${hang}`);
    assert.equal(title, "Time limit exceeded");
    assert.match(text, /\(the answer is 2\)\n41\n42/);
  });
}

test("the site carries the notices of the libraries inside Pyodide", () => {
  const licences = read("build/site/licences.txt");
  for (const owner of ["Anthony Green", "Thai Open Source", "Stefan Krah", "Julian R Seward"]) {
    assert.ok(licences.includes(owner), owner);
  }
});
