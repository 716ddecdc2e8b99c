// Prints the tab's memory, in GB: after 20 checks of mixed languages with runaways among them, and
// the most that it held on the way.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { check, read, runOnOwnGame, startSite } from "../tests/web/site.mjs";

/** For the workers that were ended to be gone. No collection is forced. */
const SETTLING_MS = 5000;
const SAMPLING_MS = 50;
const [MEMORY, TIME, OUTPUT] = ["Memory", "Time", "Output"].map((it) => `${it} limit exceeded`);

/** @param {string} body */
const inC = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nchar *volatile kept;
int main(void) { ${body} }`;
/** @param {string} body */
const inJava = (body) =>
  `import java.util.*;\npublic class Main { public static void main(String[] args) { ${body} } }`;
/** @param {string} file */
const program = (file) => read(`tests/programs/${file}`);

/** By language, since a change of language loads a compiler again. A runaway gets one game. */
const CHECKS = [
  ["Accepted", program("right/Main.java")],
  [MEMORY, inJava("List<int[]> kept = new ArrayList<>(); for (;;) kept.add(new int[1 << 20]);")],
  [MEMORY, inJava("Deque<int[]> body = new ArrayDeque<>(); for (;;) body.add(new int[2]);")],
  [TIME, inJava("for (int i = 0; ; i++);")],
  ["Wrong answer", program("catalogue/turn-late.java")],
  ["Accepted", program("right/solution.py")],
  [MEMORY, "kept = []\nwhile True: kept.append(bytearray(1 << 22))"],
  [OUTPUT, "while True: print('flood' * 99)"],
  ["Wrong answer", read("examples/wrong.py")],
  ["Accepted", program("right/solution.cpp")],
  [MEMORY, inC("for (;;) memset(kept = malloc(1 << 22), 1, 1 << 22);")],
  [TIME, inC("for (;;);")],
  [OUTPUT, inC('for (;;) puts("flood");')],
  ["Accepted", program("right/solution.c")],
  ["Wrong answer", program("catalogue/turn-early.cpp")],
  ["Accepted", program("right/solution.js")],
  [MEMORY, "const kept = []; for (;;) kept.push(new Uint8Array(1 << 22).fill(1));"],
  [TIME, "let i = 0; for (;;) i ^= 1;"],
  [OUTPUT, "for (;;) console.log('flood'.repeat(99));"],
  ["Wrong answer", program("catalogue/turns-mirrored.js")],
];

const site = await startSite();
const page = await site.visit();
const browser = await page.context().browser()?.newBrowserCDPSession();
assert.ok(browser);
const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
const renderers = processInfo.filter(({ type }) => type === "renderer");

/** The tab is the largest of the browser's renderers, and its workers are in it. */
function tabGigabytes() {
  const kilobytes = renderers.map(({ id }) => /VmRSS:\s*(\d+)/.exec(read(`/proc/${id}/status`)));
  return Math.max(...kilobytes.map((found) => (Number(found?.[1]) * 1024) / 1e9));
}

/** @type {number[]} */
const samples = [];
const sampling = setInterval(() => samples.push(tabGigabytes()), SAMPLING_MS);
for (const [verdict, source] of CHECKS) {
  const [first, started] = [samples.length, performance.now()];
  const { title } = await (verdict.includes("limit") ? runOnOwnGame : check)(page, source);
  const [now, most] = [tabGigabytes(), Math.max(...samples.slice(first))].map((n) => n.toFixed(2));
  const seconds = Math.round((performance.now() - started) / 1000);
  const language = await page.textContent("#language option");
  console.error(`${now} GB, at most ${most}, after ${seconds} s of ${language}: ${title}`);
  assert.equal(title, verdict);
}
await sleep(SETTLING_MS);
clearInterval(sampling);
console.log(tabGigabytes().toFixed(2), Math.max(...samples).toFixed(2));
await site.close();
