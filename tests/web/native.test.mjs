// C and C++ in the site. One page serves all, so that the compiler loads once.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { byPage, resultsOn } from "./agreement.mjs";
import { read, report, runOnOwnGame, startSite } from "./site.mjs";

const site = await startSite();
const page = await site.visit();
after(() => site.close());
afterEach(() => assert.deepEqual(site.problems.splice(0), []));

const NO_VERDICT = "This page cannot judge it";
const RIGHT_ON_OWN = "Right on this input";
const C = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
const CPP = "#include <cstdio>\n#include <vector>\nusing namespace std;\n";

/** The answer to the usual game is 2. @param {string} source @param {string} [game] */
async function run(source, game) {
  await page.selectOption("#language", "");
  return runOnOwnGame(page, source, game);
}

/** @param {string} name In tests/programs. */
async function checkFile(name) {
  await byPage(page, `tests/programs/${name}`);
  return report(page);
}

for (const file of [
  "right/solution.c",
  "right/solution.cpp",
  "catalogue/extra-output+apple-not-removed.c",
  "watched/start-cell-not-marked.c",
  "watched/turn-one-second-late.cpp",
]) {
  test(`${file} gets the command's verdict and names, and is watched alike`, async () => {
    const { page: shown, command, watched } = await resultsOn(page, `tests/programs/${file}`);
    assert.deepEqual(shown, command);
    assert.deepEqual(watched.page, watched.command);
    assert.equal(watched.page === null, file.startsWith("right/"));
  });
}

for (const [name, title, line, said] of /** @type {const} */ ([
  ["clock-never-set.c", /Accepted/, 7, /\bt on line 7/],
  ["board-never-cleared.c", /Accepted/, 7, /\bboard on line 7/],
  ["board-of-100.c", /./, undefined, /index 100 out of bounds/],
  ["front-of-empty-queue.cpp", /Accepted/, 20, /from an empty container/],
  ["unsynced-cin-and-scanf.cpp", /Wrong answer/, 7, /sync_with_stdio/],
  ["sort-nonconst-less.cpp", /Accepted/, undefined, /passed all/],
  ["global-time.cpp", /Accepted/, undefined, /passed all/],
])) {
  test(`${name} is judged as with GCC`, async () => {
    const result = await checkFile(`verdicts/${name}`);
    assert.match(result.title, title);
    assert.match(result.text, said);
    if (line) assert.ok(result.lines.includes(line), result.text);
  });
}

test("C++ that reads a file is given it", async () => {
  // As saved it runs off its board, so its verdict is the machine's choice.
  const { mistakes, text } = await checkFile("catalogue/reads-file.cpp");
  assert.deepEqual(mistakes, ["reads-file"]);
  assert.match(text, /the logic passed/);
});

test("a crash or a compile error has its line", async () => {
  for (const [title, source, said] of /** @type {const} */ ([
    ["Runtime error", `${C}int *cell;\nint main(void) { return *cell; }`, /null pointer/],
    ["Compile error", `${C}\nint main(void) { return cell; }`, /undeclared/],
    ["Runtime error", `${CPP}vector<int> row;\nint main() { row[0] = 3; }`, /outside its container/],
    // The line is the caller's again once the call has returned.
    [
      "Runtime error",
      `${CPP}int one() { return 1; }\nint main() { vector<int>().at(one()); }`,
      /range/,
    ],
  ])) {
    const result = await run(source);
    assert.deepEqual([result.title, result.lines[0]], [title, 5], source);
    const marked = await page.locator("#code .marked").allTextContents();
    assert.equal(marked.at(-1), source.split("\n")[4]);
    assert.match(result.text, said);
  }
});

test("an index past a block of the heap has its note, and a block that is used again has none", async () => {
  const source = `${C}int main(void) { free(malloc(4)); int *row = calloc(8, 4); row[2] = 2; row[7] = 1;
    printf("%d", row[2]); row[7] = row[8]; }`;
  const { title, text, lines } = await run(source);
  assert.deepEqual([title, lines], [RIGHT_ON_OWN, [5]]);
  assert.match(text, /heap-buffer-overflow/);
});

test("runaways get their verdicts, and a hang its line", async () => {
  const kept = `${C}char *volatile kept;\nint main(void) {\n`;
  for (const [title, loop] of [
    ["Output limit exceeded", 'for (;;) puts("flood");'],
    ["Memory limit exceeded", "for (;;) kept = malloc(1 << 22);"],
    ["Time limit exceeded", "for (;;);"],
    // Its work is the library's, in which no branch is counted.
    [
      "Time limit exceeded",
      "while (kept != (char*)1) memset(kept = kept ?: malloc(9999), 1, 9999);",
    ],
  ]) {
    const result = await run(`${kept}${loop}\n}`);
    assert.equal(result.title, title);
    if (loop.startsWith("while")) assert.deepEqual(result.lines, [6]);
  }
});

test("a program that prints and then hangs shows all that it printed", async () => {
  for (const source of [
    `${C}int main(void) { puts("first"); printf("second %d", 2); for (;;); }`,
    `#include <iostream>
    volatile int stuck = 1;
    int main() {
      std::ios::sync_with_stdio(false);
      std::cout << "first\\nsecond " << 2;
      while (stuck);
    }`,
  ]) {
    const { title, text } = await run(source);
    assert.equal(title, "Time limit exceeded");
    assert.match(text, /first\nsecond 2/);
  }
});

test("a slow program that is right is accepted on the longest game", async () => {
  const source = read("tests/programs/right/slow-but-right.c");
  assert.equal((await run(source, read("examples/longest-game.in"))).title, RIGHT_ON_OWN);
});

test("a call in tail position takes no stack, as with GCC", async () => {
  const source = `#include <deque>\n${CPP}deque<int> body{0};
    void play(int t) {
      if (t == 1000000) return;
      body.push_front(t + 1);
      body.pop_back();
      play(t + 1);
    }
    int main() { play(0); printf("%d", body[0] / 500000); }`;
  assert.equal((await run(source)).title, RIGHT_ON_OWN);
});

test("a long costs the verdict only where its width matters", async () => {
  /** @param {string} value */
  const printing = (value) => `${C}int main(void) { long t = 1; printf("%ld", ${value}); }`;
  assert.equal((await run(printing("t + 2L"))).title, "Wrong answer");
  const narrow = await run(printing("t * 65536 * 65536 >> 31"));
  assert.equal(narrow.title, NO_VERDICT);
  assert.match(narrow.text, /long has 32 bits/);
});

test("a crash beside a catch gets no verdict", async () => {
  const source = `${CPP}int main() { try { throw 2; } catch (int t) { printf("%d", t); } }`;
  const { title, text } = await run(source);
  assert.equal(title, NO_VERDICT);
  assert.match(text, /exceptions/);
});

test("a thread gets no verdict", async () => {
  const start = "pthread_t thread; pthread_create(&thread, 0, play, 0); pthread_join(thread, 0);";
  const source = `#include <pthread.h>\n${C}void *play(void *_) { puts("2"); }\nint main(void) { ${start} }`;
  const { title, text } = await run(source);
  assert.equal(title, NO_VERDICT);
  assert.match(text, /side by side/);
});

test("what GCC builds is built, with no advice", async () => {
  for (const source of [
    "#include <bits/stdc++.h>\nint main() { std::cout << std::deque<int>{std::__gcd(2, 4)}[0]; }",
    "#include <iostream>\nusing namespace std;\nint count = 2, visit;\nint main() { cout << count + visit; }",
    `${CPP}int main() { int n; scanf("%d", &n); int a[n][n] = {{0,},}, b[n] = {0}; printf("%d", n + a[1][1] + b[1]); }`,
    `${C}int q[50000000];\nint main(void) { scanf("%d", q + 9); printf("%d", q[9]); }`,
  ]) {
    const { title, text } = await run(source);
    assert.equal(title, RIGHT_ON_OWN, source);
    assert.doesNotMatch(text, /Note/);
  }
});

test("what looked like C may be C++", async () => {
  const like = '#include <stdio.h>\nint main() { int t = 2, &same = t; printf("%d", same); }';
  assert.equal((await run(like)).title, RIGHT_ON_OWN);
  assert.equal(await page.inputValue("#language"), "C++");
});

test("a snake in a class, on a board of variable size, is watched", async () => {
  const {
    command,
    page: shown,
    watched,
  } = await resultsOn(page, "tests/programs/watched/class-with-enum-clears-head.cpp");
  assert.deepEqual(shown, command);
  assert.ok(watched.page);
  assert.deepEqual(watched.page, watched.command);
});

test("a copy that does not compile costs only the watching", async () => {
  const source = `${C}#define __SNAKE_ENTER !\nint row[2], at = 2; int main(void) { printf("%d", 3 + row[at]); }`;
  const { title, text, lines } = await run(source);
  assert.deepEqual([title, lines], ["Wrong answer", [5]]);
  assert.match(text, /index 2 out of bounds/);
});
