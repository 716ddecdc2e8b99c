// How a run ends when it goes too far, or needs what our JVM lacks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { define } from "../../web/jvm/natives/table.js";
import { compiled, onOurs } from "./machines.mjs";

const SMALL = { seconds: 0.15, megabytes: 8 };

/** @param {string} body Of `main`. */
const programOf = (body, members = "") =>
  compiled(`import java.util.*; import java.util.concurrent.*; import java.util.stream.*;
    public class Main { public static void main(String[] w) throws Throwable { ${body} }
    ${members} }`);

/** @param {string} body */
const resultOf = (body, members = "") => onOurs(programOf(body, members), "", SMALL);

test("an endless run is stopped, wherever it spins and whatever it catches", () => {
  for (const body of [
    "for (;;) try { for (;;); } catch (Throwable t) {} finally { System.out.print(1); }",
    "IntStream.iterate(0, Math::abs).sum();",
    "for (;;) Thread.sleep(100);",
    "for (int[] big = new int[999999];;) big = big.clone();",
    "Thread t = new Thread(() -> { for (;;); }); t.start(); t.join();",
  ]) {
    const { ending, output, lacks } = resultOf(body);
    assert.deepEqual({ ending, output, lacks }, { ending: "stopped", output: "", lacks: "" }, body);
  }
});

test("the same run counts the same work", () => {
  const program = programOf("int x = 0; for (int i = 0; i < 300000; i++) x += Math.abs(i);");
  const [, second, third] = [1, 2, 3].map(() => onOurs(program, "").worked);
  assert.ok(second > 0);
  assert.equal(second, third);
});

test("what is held counts against the memory limit, wherever it is held", () => {
  const members = `static List<Object> all = new LinkedList<>();
    static int down() { int[] mine = new int[9999]; return down() + mine[0]; }`;
  for (const body of [
    "for (;;) all.add(new int[2]);",
    "for (Object[] chain = null;;) chain = new Object[] {chain};",
    "down();",
    "Stream.iterate(0, i -> i + 1).collect(Collectors.toCollection(LinkedList::new));",
  ]) {
    const { ending, isLarge } = resultOf(body, members);
    assert.deepEqual({ ending, isLarge }, { ending: "memory", isLarge: true }, body);
  }
});

test("garbage does not count, even beside a heap that is nearly full", () => {
  const { ending, exitCode, isLarge } = resultOf(`int[] kept = new int[1500000];
    for (int i = 0; i < 200; i++) { int[] spare = new int[250000]; kept[i] = spare.length; }
    Stream.generate(() -> new int[9999]).limit(5000).forEach(row -> kept[0]++);`);
  assert.deepEqual({ ending, exitCode, isLarge }, { ending: "exit", exitCode: 0, isLarge: true });
});

test("endless recursion fills the stack, and with deep calls the memory", () => {
  const program = programOf("main(w);");
  const { ending, errors } = onOurs(program, "");
  assert.equal(ending, "stack");
  assert.match(errors, /StackOverflowError\n\tat Main.main\(Main.java:2\)/);
  assert.equal(onOurs({ ...program, isDeep: true }, "").ending, "memory");
});

test("what is lacking is named, and the program cannot catch it", () => {
  for (const [body, name] of [
    ["new javax.swing.JFrame();", /^java\.awt\./],
    ["java.sql.Date.valueOf(String.valueOf(w.length));", /^java\.sql\.Date/],
    ["java.nio.charset.Charset.forName(String.valueOf(w.length));", /CharsetProvider/],
    ["Main.class.getClassLoader().getResource(null);", /getClassLoader/],
    ["Main.class.getDeclaredMethods();", /getDeclaredMethods/],
    ["Thread t = new Thread(() -> {}); t.start(); while (t.isAlive());", /^threads$/],
    ["Executors.newSingleThreadExecutor().submit(() -> 1).get();", /^threads$/],
    ["CompletableFuture.supplyAsync(() -> 3).get();", /^threads$/],
    ["new Thread(() -> {}).start(); Thread.sleep(1);", /^threads$/],
    [
      `ExecutorService pool = Executors.newSingleThreadExecutor();
      for (int i = 0; i < 2; i++) pool.submit(() -> 1).get();`,
      /^threads$/,
    ],
  ]) {
    const { lacks, output } = resultOf(
      `try { ${body} } catch (Throwable t) { System.out.print(t); }`,
    );
    assert.match(lacks, /** @type {RegExp} */ (name));
    assert.equal(output, "");
  }
});

test("a program with no main is told so", () => {
  const { exitCode, errors } = onOurs(
    compiled("class Main { static void main(String[] w) {} }"),
    "",
  );
  assert.deepEqual([exitCode, errors], [1, "Error: Main method not found in class Main\n"]);
});

// The last, since the JVM may not be used after a fault.
test("a fault of ours is no NullPointerException", () => {
  define("java/lang/Long", { reverse: () => JSON.parse("null").value });
  const body = "try { Long.reverse(1); } catch (NullPointerException e) {}";
  assert.throws(() => resultOf(body), TypeError);
});
