// What a visit to the site meets besides a check's result.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { check, drop, paste, plainName, press, read, startSite } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

const site = await startSite();
after(() => site.close());
afterEach(async () => {
  await site.leave();
  site.faults.clear();
  assert.deepEqual(site.problems.splice(0), []);
});

const RIGHT = read("tests/programs/right/solution.js");
const CORE = "core.wasm.bin";
const [SAMPLE_1, SAMPLE_2] = [1, 2].map((number) => read(`examples/sample-${number}.in`));
const NO_VERDICT = "This page cannot judge it";
const NOT_LOADED = "Could not load what this needs";

/** @param {Page} page @param {string} label */
const written = (page, label) =>
  page.getByRole("textbox", { name: label, exact: true }).innerText();

/** The browser itself reports a request that failed. @param {string[]} problems */
function expectOnlyFailedRequests(problems) {
  const others = problems.splice(0).filter((text) => !/Failed to load resource/.test(text));
  assert.deepEqual(others, []);
}

/** @param {Page} page @param {string} game */
async function runOn(page, game) {
  await page.locator("#own").evaluate((details) => details.setAttribute("open", ""));
  await paste(page, "Your game", game);
  return press(page, "Run");
}

/** @param {Page} page @param {string} text @param {string | RegExp} heading */
async function play(page, text, heading) {
  await paste(page, "Game", text);
  await page.getByRole("button", { name: "Show" }).click();
  await page.getByRole("heading", { name: heading }).first().waitFor();
}

test("the first load is at most 200 KB compressed", async (context) => {
  const fetchedBytes = () =>
    [...new Set(site.requests)]
      .map((name) => gzipSync(fs.readFileSync(`build/site/${name}`)).length)
      .reduce((a, b) => a + b);
  const page = await site.visit();
  await page.waitForLoadState("networkidle");
  assert.ok(await page.getByRole("heading", { name: "The rules" }).isVisible());
  const first = fetchedBytes();
  assert.ok(first <= 200_000);
  await page.goto(`${site.url}#v=1&game=2_0_1_5+D`);
  await page.locator(".board").waitFor();
  context.diagnostic(`${first} bytes at first, and ${fetchedBytes()} once a game is played`);
});

test("a failed download is an error with a retry, and no verdict", async () => {
  /** @type {[string, (response: import("node:http").ServerResponse) => void][]} */
  const faults = [
    [CORE, (response) => response.writeHead(503).end()],
    [CORE, (response) => response.end("<p>Sign in to this network")],
    [CORE, (response) => response.destroy()],
    ["node.js", (response) => response.writeHead(404).end()],
    ["checker.js", (response) => response.writeHead(404).end()],
  ];
  for (const [name, fault] of faults) {
    site.faults.set(name, fault);
    const page = await site.visit();
    assert.equal((await check(page, "console.log(9")).title, NOT_LOADED, name);
    site.faults.clear();
    assert.equal((await press(page, "Try again")).title, "Compile error", name);
  }
  expectOnlyFailedRequests(site.problems);
});

test("a deploy fetches only what changed, and a tab that was open recovers", async (context) => {
  const folder = fs.mkdtempSync(join(tmpdir(), "snake-site-"));
  fs.cpSync("build/site", folder, { recursive: true });
  const host = await startSite(folder);
  context.after(() => host.close().then(() => fs.rmSync(folder, { recursive: true })));
  /** Gives files new names, and so those that name them. @param {string[]} changed */
  function deploy(changed) {
    const paths = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
    const renamed = paths.filter((path) => changed.includes(plainName(path)));
    const hashes = new RegExp(renamed.map((path) => /-\w+(?=\.\w+$)/.exec(path)).join("|"), "g");
    for (const path of paths
      .filter((it) => /\.(js|html)$/.test(it))
      .map((it) => join(folder, it))) {
      fs.writeFileSync(path, read(path).replace(hashes, "$&0"));
    }
    for (const path of renamed) {
      fs.renameSync(join(folder, path), join(folder, path.replace(hashes, "$&0")));
    }
    host.requests.length = 0;
  }
  const downloads = () => host.requests.filter((name) => name.endsWith(".bin")).map(plainName);
  const page = await host.visit();
  await paste(page, "Code", "console.log(9");
  await page.waitForLoadState("networkidle");

  deploy(["page.js", "checker.js", "node.js", CORE]);
  await page.click("#check");
  await page.getByRole("heading", { name: "Compile error" }).waitFor();
  assert.equal(await written(page, "Code"), "console.log(9");

  deploy(["page.js", "checker.js"]);
  await page.reload();
  assert.equal((await press(page, "Check")).title, "Compile error");
  assert.deepEqual(downloads(), []);

  deploy(["page.js", "checker.js", CORE]);
  await page.reload();
  assert.equal((await press(page, "Check")).title, "Compile error");
  assert.deepEqual(downloads(), [CORE]);
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  assert.deepEqual(kept.map(plainName).sort(), [CORE]);
  expectOnlyFailedRequests(host.problems);
});

test("a page that cannot start says what to do", async () => {
  const page = await site.visit();
  site.faults.set("page.js", (response) => response.writeHead(404).end());
  // Such a page never finishes loading.
  await page.reload({ waitUntil: "commit" });
  await page
    .getByText(/새로 고쳐[^]*The page did not load/)
    .filter({ visible: true })
    .waitFor();
  await page.addInitScript("delete window.DecompressionStream");
  await page.reload({ waitUntil: "commit" });
  await page
    .getByText(/너무 오래[^]*too old.*Safari 16\.4/)
    .filter({ visible: true })
    .waitFor();
  expectOnlyFailedRequests(site.problems);

  await page.goto(pathToFileURL(resolve("build/site/index.html")).href, { waitUntil: "commit" });
  await page
    .getByText(/On Windows[^]*serve\.ps1[^]*On macOS/)
    .filter({ visible: true })
    .waitFor();
  // It is not the site's address.
  assert.ok(site.problems.splice(0).every((text) => text.startsWith("file:")));
});

test("a browser that keeps nothing still checks, and says that the code is not saved", async () => {
  const page = await site.visit();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => JSON.parse("refused") });
    }
  });
  await page.reload();
  assert.equal((await check(page, "console.log(9")).title, "Compile error");
  await page.getByText("This browser is not saving").waitFor();
  await drop(page, "#code", { "a.py": "print(1)" });
  await page.selectOption("#other-code", { index: 1 });
  assert.equal(await written(page, "Code"), "console.log(9");
});

test("a download shows its size, and can be stopped", async () => {
  site.faults.set("pyodide.asm.wasm.bin", (response) => response.write(Buffer.alloc(100_000)));
  const page = await site.visit();
  await paste(page, "Code", "print(9");
  await page.getByRole("textbox", { name: "Code" }).press("Control+Enter");
  await page
    .locator("#progress")
    .getByText(/ \/ \d\.\d MB/)
    .waitFor();
  assert.equal((await press(page, "Stop")).title, "Stopped");
  site.faults.clear();
  assert.equal((await press(page, "Check")).title, "Compile error");
});

test("the draft and its language survive a reload, unless they are of another version", async () => {
  const page = await site.visit();
  const editor = page.getByRole("textbox", { name: "Code" });
  await page.selectOption("#language", "C++");
  await paste(page, "Code", "int main() {}");
  await page.reload();
  assert.deepEqual(
    [await editor.innerText(), await page.inputValue("#language")],
    ["int main() {}", "C++"],
  );
  await page.evaluate(() => localStorage.setItem("snake.draft", '{"version":2,"source":"x"}'));
  await page.reload();
  assert.ok(await page.getByRole("button", { name: "Try a wrong example" }).isVisible());
});

test("a draft, a language and a link of version 1 open", async () => {
  const page = await site.visit();
  await page.evaluate(() => {
    const draft = '{"version":1,"source":"fun main() {}","language":"Kotlin","game":"2 0 1 5 D"}';
    localStorage.setItem("snake.draft", draft);
    localStorage.setItem("snake.locale", '{"version":1,"locale":"ko"}');
  });
  await page.reload();
  await page.click("#own summary");
  assert.deepEqual(
    [
      await written(page, "코드"),
      await page.inputValue("#language"),
      await written(page, "내 입력"),
    ],
    ["fun main() {}", "Kotlin", "2 0 1 5 D"],
  );
  await page.goto(`${site.url}#v=1&game=2_0_1_5+D`);
  assert.equal(await page.innerText("#answer h2"), "정답: 2");
});

test("no tab loses the code of another", async () => {
  const newTab = await site.newWindow();
  const first = await newTab();
  await paste(first, "Code", "old");
  const second = await newTab();
  await paste(first, "Code", "new");
  await second.locator("#own").click();
  await paste(second, "Your game", "2 0 1 5 D");
  await first.reload();
  assert.equal(await written(first, "Code"), "new");
  assert.equal(await written(await newTab(), "Code"), "new");

  await paste(second, "Code", "other");
  await first.waitForFunction(() => sessionStorage.getItem("snake.draft")?.includes("new"));
  await first.reload();
  assert.equal(await written(first, "Code"), "new");
  await first.close();
  await second.selectOption("#other-code", { index: 1 });
  assert.equal(await written(second, "Code"), "new");
});

test("a dropped game becomes the game, and no file takes code away for good", async () => {
  const page = await site.visit();
  await paste(page, "Code", "print(0)");
  for (const [target, name, game] of [
    ["#own", "mine.case", "2 0 1 5 D"],
    ["#code", "input.txt", "3 0 1 5 D"],
  ]) {
    await drop(page, target, { [name]: game });
    await page.locator("#own-game").getByText(game).waitFor();
    assert.equal(await written(page, "Code"), "print(0)");
  }

  await page.click("#play-tab");
  const files = { "a.py": "print(1)", "b.txt": "print(2)", "c.cpp": "int c;", "d.exe": "\0" };
  await drop(page, "#game-text", files);
  await page.locator("#report").getByText("d.exe").waitFor();
  await page.reload();
  assert.equal(await written(page, "Code"), "print(0)");
  for (const [label, source, language] of [
    ["c.cpp", "int c;", "C++"],
    ["Earlier code", "print(0)", ""],
    ["b.txt", "print(2)", ""],
    ["a.py", "print(1)", ""],
  ]) {
    const labels = await page.locator("#other-code option").allTextContents();
    await page.selectOption("#other-code", {
      index: labels.findIndex((it) => it.startsWith(label)),
    });
    const opened = [await written(page, "Code"), await page.inputValue("#language")];
    assert.deepEqual(opened, [source, language]);
  }
  await page.selectOption("#other-code", "Delete all of these");
  assert.ok(await page.isHidden("#other-code"));
});

test("a game's text and its link survive a reload, whatever came of them", async () => {
  site.faults.set("core.wasm.bin", (response) => response.writeHead(503).end());
  const page = await site.visit({}, "#v=1&game=2_0_1_5+D");
  assert.equal(await page.innerText("#answer h2"), NOT_LOADED);
  assert.equal(new URL(page.url()).hash, "#v=1&game=2_0_1_5+D");
  site.faults.clear();
  await page.reload();
  assert.equal(await page.innerText("#answer h2"), "Answer: 2");
  expectOnlyFailedRequests(site.problems);

  for (const [text, heading] of [
    ["2 0 1 5 X", "There is a problem on line 1 of the input"],
    ["3 0 1 5 D # first\n4 0 1 5 D", "Answer: 3"],
  ]) {
    await play(page, text, heading);
    await page.reload();
    assert.deepEqual(
      [await written(page, "Game"), await page.innerText("#answer h2")],
      [text, heading],
    );
  }
});

test("a result is marked once what it is about has changed", async () => {
  const page = await site.visit({}, "#v=1&game=2_0_1_5+D");
  const mark = () => page.locator("main:visible .stale").textContent();
  await page.getByRole("button", { name: "Copy link" }).waitFor();
  assert.equal(await mark(), "");
  await paste(page, "Game", SAMPLE_1);
  assert.equal(await mark(), "The input has changed since this result.");

  await page.click("#result-tab");
  await drop(page, "#code", { "a.exe": "\0" });
  await page.getByText("Could not open the file").waitFor();
  await paste(page, "Code", "console.log(2)");
  assert.equal(await mark(), "The code has changed since this result.");
  await runOn(page, "2 0 1 5 D");
  assert.equal(await mark(), "");
  await paste(page, "Your game", SAMPLE_1);
  assert.equal(await mark(), "The input has changed since this result.");
  await page.selectOption("#language", "Python");
  assert.equal(await mark(), "The language has changed since this result.");
});

test("a line of the report leads to its line, after edits above it and in it", async () => {
  const page = await site.visit();
  const faulty = "console.log(rows[1][2]);";
  await paste(page, "Code", `// start\n${faulty}\n// end`);
  assert.deepEqual((await runOn(page, SAMPLE_1)).lines, [2]);
  const editor = page.getByRole("textbox", { name: "Code" });
  for (const key of ["Control+Home", "ArrowDown", "Enter", "Enter", "Enter"])
    await editor.press(key);
  for (const typed of ["1", "2"]) {
    await editor.press("Control+Home");
    await page.click("#report .line");
    await page.keyboard.type(typed);
  }
  assert.deepEqual(await page.locator("#code .marked").allTextContents(), [`${faulty}12`]);
});

test("a pasted program's language is recognised", async () => {
  const page = await site.visit();
  for (const [file, name] of Object.entries({
    "right/solution.py": "Python",
    "right/open-zero-and-exit.py": "Python",
    "right/solution.c": "C",
    "right/solution.cpp": "C++",
    "right/read-zero-with-implicit-globals.js": "JavaScript",
    "right/es-module-with-top-level-await.mjs": "JavaScript",
    "right/Main.java": "Java",
    "right-kotlin-rust/top-level-state-and-exit-process.kt": "Kotlin",
    "right-kotlin-rust/joined-thread-with-buffered-writer.rs": "Rust",
  })) {
    await paste(page, "Code", read(`tests/programs/${file}`));
    assert.equal(await page.textContent("#language option"), `${name} (auto)`, file);
  }
  for (const [name, source] of Object.entries({
    Swift: "let n = Int(readLine()!)!\nprint(n)",
    Go: 'package main\nimport (\n\t"fmt"\n)\nfunc main() {\n\tfmt.Println(9)\n}',
    "C#": "using System;\nclass P { static void Main() { for (;;) Console.Write(9); } }",
    Ruby: "def solve(n)\n  n + 3\nend\nputs solve(gets.to_i)",
    TypeScript: "const n: number = 9;\nconsole.log(n);",
  })) {
    const { title, text } = await check(page, source);
    assert.equal(title, NO_VERDICT);
    assert.ok(text.includes(`cannot run ${name}.`) && !text.includes("command"), text);
  }
  assert.equal((await check(page, "hello")).title, "Which language is this?");
});

test("only Kotlin and Rust need the command, and the steps' download is there", async () => {
  const page = await site.visit();
  assert.deepEqual(
    await page.locator("#language option", { hasText: "command" }).allTextContents(),
    ["Kotlin (needs the command)", "Rust (needs the command)"],
  );
  const { text } = await check(page, "fn main() {}");
  assert.match(text, /as main\.rs[^]*wsl[^]*lima[^]*rustc[^]*scripts\/run check main\.rs/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#report a")]);
  const listing = execFileSync("tar", ["--list", "--file", await download.path()]);
  assert.match(String(listing), /^snake\/scripts\/run$/m);
});

test("a game of one's own is not the suite, and has its replay or its limit", async () => {
  const page = await site.visit();
  await paste(page, "Code", RIGHT);
  const { title, input } = await runOn(page, SAMPLE_1);
  assert.deepEqual([title, input], ["Right on this input", SAMPLE_1]);
  assert.equal(await page.locator("#report .accepted").count(), 0);
  assert.equal(await page.innerText("#check-player .given h2"), "Input");
  for (const size of [200_000, 1_000_000_000]) {
    assert.match((await runOn(page, `${size} 0 1 5 D`)).text, /too large to show.* 100000 /);
  }
});

test("the verdict comes before its cause, and Stop keeps it", async () => {
  const page = await site.visit();
  // Wrong on the first game, and endless on those that would tell why.
  const slow = `const [n] = require("fs").readFileSync(0, "utf8").split("\\n");
while (n > 50) {}
console.log(0);`;
  await paste(page, "Code", slow);
  await page.click("#check");
  await page.getByText("Looking for the cause").waitFor();
  assert.equal(await page.innerText("#report h2"), "Wrong answer");
  const { title, text, input } = await press(page, "Stop");
  assert.equal(title, "Wrong answer");
  assert.match(text, /Expected \d+, got 0[^]*The verdict stands/);
  assert.notEqual(input, "");
});

test("a verdict that the page would withhold is never shown early", async () => {
  const page = await site.visit();
  await paste(page, "Code", "console.log(require('vm').runInNewContext('2'))");
  const titles = await page.evaluateHandle(() => {
    const seen = new Set();
    const note = () => seen.add(document.querySelector("#report h2")?.textContent);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await press(page, "Check");
  assert.deepEqual(await titles.evaluate((seen) => [...seen].filter(Boolean)), [NO_VERDICT]);
});

test("a game gets its answer and a link, or the error at its line", async () => {
  const page = await site.visit({}, "#play");
  await play(page, `예제 입력 1\n${SAMPLE_1}\n${SAMPLE_2}`, "Answer: 9");
  await page.selectOption("#answer select", { index: 1 });
  await page.locator("#answer").getByText("Answer: 21").waitFor();
  const linked = await site.visit({}, new URL(page.url()).hash);
  assert.equal(await linked.innerText("#answer h2"), "Answer: 21");

  await play(page, "6\n1\n<b>3</b> 4\n1\n3 D", "There is a problem on line 3 of the input");
  assert.deepEqual(await page.locator(".marked").allTextContents(), ["<b>3</b> 4"]);
  assert.equal(await page.locator("main b").count(), 0);

  await play(page, "1000000000 0 1 2000000000 D", "Answer: 1000000000");
  assert.equal(await page.locator(".board").count(), 0);

  const newer = await site.visit({}, "#v=2&game=2_0_1_5+D");
  assert.equal(await newer.innerText("#answer h2"), "Could not read the link");
});

test("a game takes the keys, pauses unseen, and comes back after an unreadable link", async () => {
  const page = await site.visit({}, "#play");
  const second = () => page.inputValue("#play-player .clock input");
  await page.getByRole("button", { name: "Example", exact: true }).click();
  await page.locator("#play-player .board").waitFor();
  await page.keyboard.press("ArrowRight");
  assert.equal(await second(), "1");

  await page.selectOption("#play-player .speed", "1");
  await page.click("#play-player .play");
  await page.click("#locale");
  assert.equal(await page.inputValue("#play-player .speed"), "1");
  await page.click("#locale");
  await page.click("#problem-tab");
  await page.locator("#play-player .play", { hasText: "Play" }).waitFor({ state: "attached" });

  await page.click("#play-tab");
  const link = page.url();
  await page.goto(`${site.url}#v=2`);
  await page.getByText("Could not read the link").waitFor();
  await page.goBack();
  await page.evaluate("delete Navigator.prototype.clipboard");
  await page.getByRole("button", { name: "Copy link" }).click();
  assert.equal(await page.evaluate("getSelection().toString()"), link);
});

test("on a phone it is Korean by the browser's language, and switches with its result", async () => {
  const viewport = { width: 340, height: 700 };
  const page = await site.visit({ viewport, locale: "ko-KR", colorScheme: "dark", hasTouch: true });
  const width = () => page.evaluate("document.documentElement.scrollWidth");
  assert.equal(await width(), 340);
  await paste(page, "코드", read("tests/programs/catalogue/turns-mirrored.js"));
  const { title } = await press(page, "채점");
  assert.equal(title, "틀렸습니다");
  assert.equal(await width(), 340);

  await page.getByRole("button", { name: "English" }).click();
  assert.equal(await page.innerText("#report h2"), "Wrong answer");
  assert.equal(await page.innerText("#check-player .play"), "Play");
  await page.reload();
  assert.equal(await page.getAttribute("html", "lang"), "en");
});

test("every word that the page names exists, and the licences are there", async () => {
  const page = await site.visit();
  assert.deepEqual(await page.locator("[data-word]:empty, [aria-label=undefined]").count(), 0);
  const licences = await (await fetch(`${site.url}licences.txt`)).text();
  for (const name of [
    "@codemirror/view",
    "pyodide",
    "@yowasp/clang",
    "GCC RUNTIME LIBRARY EXCEPTION",
    "browser_wasi_shim",
    "acorn",
  ]) {
    assert.ok(licences.includes(name), name);
  }
});
