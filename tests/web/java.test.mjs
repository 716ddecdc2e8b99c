// Java in the site. tests/jvm has the JVM's own tests.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { check, openFile, paste, press, read, startSite } from "./site.mjs";

const site = await startSite();
const page = await site.visit();
after(() => site.close());
afterEach(() => assert.deepEqual(site.problems.splice(0), []));

const NO_VERDICT = "This page cannot judge it";

/** Its answer is 2. @param {string} [source] Or else what the editor holds. */
async function runOnSmallGame(source) {
  if (source) await paste(page, "Code", source);
  await page.locator("#own").evaluate((details) => details.setAttribute("open", ""));
  await paste(page, "Your game", "2 0 1 5 D");
  return press(page, "Run");
}

/** @param {string} body Of `main`. It is the third line. */
const programOf = (body) => `import java.util.*;
public class Main { public static void main(String[] words) throws Exception {
${body}
} }`;

test("right programs are accepted, one that recurses for each second too", async () => {
  for (const name of ["Main", "recursion-in-unjoined-thread"]) {
    assert.equal((await check(page, read(`tests/programs/right/${name}.java`))).title, "Accepted");
  }
});

test("a wrong program is watched, and its faulty line is shown", async () => {
  const source = read("tests/programs/watched/ate-flag-never-reset.java");
  const { title, text, lines } = await check(page, source);
  assert.equal(title, "Wrong answer");
  assert.match(text, /Second 2: \(1, 1\) should be free, but this\.board has it as part/);
  assert.ok(lines.includes(source.split("\n").findIndex((line) => line.includes("FAULT")) + 1));
});

test("a file runs as it was saved: CP949, a package, a Korean class, unused imports", async () => {
  const snakeInCp949 = Buffer.from([0xb9, 0xec]);
  const parts =
    `package week1.boj; import java.awt.Point; import java.sql.Array; import javax.swing.*;
    public class # { public static void main(String[] args) {
      Point # = new Point(1, 1);
      System.out.println(java.util.stream.IntStream.of(#.x, #.y).sum());
    } }`.split("#");
  const bytes = parts.flatMap((part) => [snakeInCp949, Buffer.from(part)]).slice(1);
  await openFile(page, "BOJ_3190.java", Buffer.concat(bytes));
  assert.equal((await runOnSmallGame()).title, "Right on this input");
});

test("a program that reads and writes files is given them", async () => {
  const redirection = `static {
    try {
      System.setIn(new java.io.FileInputStream("src/input.txt"));
      System.setOut(new java.io.PrintStream("output.txt"));
    } catch (java.io.IOException error) { throw new RuntimeException(error); }
  }`;
  const right = read("tests/programs/right/scanner-with-static-state.java");
  const source = right.replace("static final Scanner", `${redirection} $&`);
  const { mistakes, text } = await check(page, source);
  assert.deepEqual(mistakes, ["reads-file"]);
  assert.match(text, /the logic passed/);
});

test("an exception and a compile error have their lines", async () => {
  for (const [title, body, words] of [
    ["Runtime error", "int[][] board = new int[2][]; board[1][1] = 1;", "NullPointerException"],
    ["Compile error", 'int length = "1";', "incompatible types"],
  ]) {
    const result = await runOnSmallGame(programOf(body));
    assert.deepEqual([result.title, result.lines], [title, [3]]);
    assert.ok(result.text.includes(words), result.text);
  }
});

test("a hang gets its verdict, and is watched", async () => {
  const body = "int time = 0;\nwhile (time < 2) {\ntime *= 2;\nThread.sleep(1);\n}";
  const { title, lines } = await runOnSmallGame(programOf(body));
  assert.equal(title, "Time limit exceeded");
  assert.ok(lines.includes(4), String(lines));
});

test("a flood gets its verdict", async () => {
  const flood = programOf('for (;;) System.out.println("flood".repeat(99));');
  assert.equal((await runOnSmallGame(flood)).title, "Output limit exceeded");
});

test("garbage is no fault, but a hog is, and its worker is ended", async () => {
  const loop = "List<long[]> kept = new ArrayList<>(); for (int i = 0; i < 99; i++)";
  const garbage = programOf(`${loop} kept = List.of(new long[1 << 20]); System.out.println(2);`);
  assert.equal((await runOnSmallGame(garbage)).title, "Right on this input");
  await runOnSmallGame(programOf("System.out.println(2);"));

  const runner = page.workers().findLast((worker) => /\/java\b[^/]*$/.test(worker.url()));
  assert.ok(runner);
  const ended = new Promise((resolve) => runner.once("close", resolve));
  const hog = programOf(`${loop} kept.add(new long[1 << 20]);`);
  assert.equal((await runOnSmallGame(hog)).title, "Memory limit exceeded");
  await ended;
});

test("what the page's JVM lacks gets no verdict, and is named", async () => {
  for (const [body, words] of [
    ['java.util.logging.Logger.getGlobal().info("start");', "java.util.logging.Logger"],
    ["new java.util.concurrent.SynchronousQueue<Integer>().take();", "side by side"],
  ]) {
    const { title, text } = await runOnSmallGame(programOf(body));
    assert.equal(title, NO_VERDICT);
    assert.ok(text.includes(words), text);
  }
});
