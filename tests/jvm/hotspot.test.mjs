// Our JVM must do what HotSpot does: the same output, exit code, exception and line.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compile } from "../../web/jvm/javac.js";
import { comparable, compiled, JAVAC_OPTIONS, onHotSpot, onOurs, withJdk } from "./machines.mjs";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
const CASES = read("tests/programs/jvm/Cases.java");
const GAMES = [
  ...["sample-3", "orchard", "longest-game"].map((name) => read(`examples/${name}.in`)),
  // Into the far corner of the largest board; and a left turn from the top row.
  "100\n1\n100 100\n1\n99 D\n",
  "5\n0\n3\n1 D\n2 L\n3 L\n",
];
/** None of the programs that end needs nearly this much. */
const ENDLESS_SECONDS = 0.2;

for (const folder of ["right", "catalogue", "faulty", "watched"]) {
  for (const name of readdirSync(`tests/programs/${folder}`).filter((n) => n.endsWith(".java"))) {
    test(`${folder}/${name} runs as on HotSpot`, () => {
      const program = compiled(read(`tests/programs/${folder}/${name}`));
      let compared = 0;
      for (const game of GAMES) {
        let ours = onOurs(program, game, { seconds: ENDLESS_SECONDS });
        if (ours.ending === "stack") ours = onOurs({ ...program, isDeep: true }, game);
        if (ours.ending === "stopped" && folder !== "right") continue;
        assert.deepEqual([ours.ending, ours.lacks], ["exit", ""], game);
        assert.deepEqual(comparable(ours), comparable(onHotSpot(program, game)), game);
        compared++;
      }
      assert.ok(compared > 0);
    });
  }
}

const cases = compiled(CASES);
const deepCases = { ...cases, isDeep: true };
for (const [, name] of CASES.matchAll(/case "(.*)" ->/g)) {
  test(`the case "${name}" runs as on HotSpot, also a second time and with deep calls`, () => {
    const expected = comparable(onHotSpot(cases, name));
    for (const program of name === "recursion" ? [deepCases] : [cases, cases, deepCases]) {
      assert.deepEqual(comparable(onOurs(program, name)), expected);
    }
  });
}

const JAVAC = ["javac", "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8", ...JAVAC_OPTIONS];

test("javac writes the same class files", () => {
  withJdk([...JAVAC, "Cases.java"], [["Cases.java", CASES]], "", (_, folder) => {
    const names = readdirSync(folder).filter((name) => name.endsWith(".class"));
    assert.equal(cases.classFiles.size, names.length);
    for (const [name, bytes] of cases.classFiles) {
      assert.ok(readFileSync(join(folder, `${name}.class`)).equals(bytes), name);
    }
  });
});

test("javac refuses a source in the same words", () => {
  const source = `import java.awt.*;
import java.util.*;
public class Main {
  List<Point> body;
  int 길이 = "뱀";
  java.sql.Date date = new javax.swing.JFrame().getTitle();
}`;
  const expected = withJdk([...JAVAC, "Main.java"], [["Main.java", source]], "", (r) => r.stderr);
  assert.match(expected, /reference to List is ambiguous/);
  assert.deepEqual(compile("Main.java", source, JAVAC_OPTIONS), { messages: expected });
});
