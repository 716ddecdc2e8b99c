// Prints the tab's memory, in GB, after 20 checks of mixed languages with runaways among them.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { check, read, startSite } from "../tests/web/site.mjs";

/** For the workers that were ended to be gone. No collection is forced. */
const SETTLING_MS = 5000;

/** @param {string} body */
const inC = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nchar *volatile kept;
int main(void) { ${body} }`;
/** @param {string} body */
const inCpp = (body) => `#include <bits/stdc++.h>\nint main() { ${body} }`;
/** @param {string} body */
const inJava = (body) =>
  `import java.util.*;\npublic class Main { public static void main(String[] args) { ${body} } }`;
/** @param {string[]} files */
const programs = (...files) => files.map((file) => read(`tests/programs/${file}`));

const SOURCES = {
  Accepted: programs(
    ...["solution.py", "solution.cpp", "Main.java", "solution.js", "solution.c"].map(
      (file) => `right/${file}`,
    ),
  ),
  "Memory limit exceeded": [
    "kept = []\nwhile True: kept.append(bytearray(1 << 22))",
    inCpp("std::vector<std::string> kept; for (;;) kept.emplace_back(1 << 22, 'x');"),
    inJava("List<int[]> kept = new ArrayList<>(); for (;;) kept.add(new int[1 << 20]);"),
    "const kept = []; for (;;) kept.push(new Uint8Array(1 << 22).fill(1));",
    inC("for (;;) memset(kept = malloc(1 << 22), 1, 1 << 22);"),
  ],
  "Time limit exceeded": ["while True: pass", inC("for (;;);"), inJava("for (int i = 0; ; i++);")],
  "Output limit exceeded": [
    inCpp('for (;;) puts("flood");'),
    "for (;;) console.log('flood'.repeat(99));",
    inC('for (;;) puts("flood");'),
  ],
  "Wrong answer": [
    read("examples/wrong.py"),
    ...programs(
      "catalogue/turn-early.cpp",
      "catalogue/turn-late.java",
      "catalogue/turns-mirrored.js",
    ),
    inC('puts("0");'),
  ],
};

const site = await startSite();
const page = await site.visit();
const browser = await page.context().browser()?.newBrowserCDPSession();
assert.ok(browser);

/** The tab is the largest of the browser's renderers, and its workers are in it. */
const tabGigabytes = async () => {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const kilobytes = renderers.map(({ id }) => /VmRSS:\s*(\d+)/.exec(read(`/proc/${id}/status`)));
  return Math.max(...kilobytes.map((found) => (Number(found?.[1]) * 1024) / 1e9));
};

for (const [verdict, sources] of Object.entries(SOURCES)) {
  for (const source of sources) {
    const { title } = await check(page, source);
    const language = await page.textContent("#language option");
    console.error(`${(await tabGigabytes()).toFixed(2)} GB after ${language}: ${title}`);
    assert.equal(title, verdict);
  }
}
await sleep(SETTLING_MS);
console.log((await tabGigabytes()).toFixed(2));
await site.close();
