// What a visit to the site meets besides a check's result.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { check, paste, press, read, startSite } from "./site.mjs";

const site = await startSite();
after(() => site.close());
afterEach(async () => {
  await site.leave();
  site.faults.clear();
  assert.deepEqual(site.problems.splice(0), []);
});

const RIGHT = read("tests/programs/right/solution.js");
const QUICKJS = "runtimes/emscripten-module.wasm.bin";

/** @param {import("./site.mjs").Page} page @param {string} text @param {string | RegExp} heading */
async function play(page, text, heading) {
  await paste(page, "Game", text);
  await page.getByRole("button", { name: "Show" }).click();
  await page.getByRole("heading", { name: heading }).first().waitFor();
}

test("the first load is at most 500 KB compressed", async (context) => {
  const fetchedBytes = () =>
    [...new Set(site.requests)]
      .map((name) => gzipSync(readFileSync(`build/site/${name}`)).length)
      .reduce((a, b) => a + b);
  const page = await site.visit();
  await page.waitForLoadState("networkidle");
  const first = fetchedBytes();
  assert.ok(first <= 500_000);
  await page.goto(`${site.url}#v=1&game=2_0_1_5+D`);
  await page.locator(".board").waitFor();
  context.diagnostic(`${first} bytes at first, and ${fetchedBytes()} once a game is played`);
});

test("a failed download is an error with a retry, and no verdict", async () => {
  /** @type {[string, (response: import("node:http").ServerResponse) => void][]} */
  const faults = [
    [QUICKJS, (response) => response.writeHead(503).end()],
    [QUICKJS, (response) => response.end("<p>Sign in to this network")],
    ["core.wasm", (response) => response.destroy()],
    ["node.js", (response) => response.writeHead(404).end()],
    ["checker.js", (response) => response.writeHead(404).end()],
  ];
  for (const [name, fault] of faults) {
    site.faults.set(name, fault);
    const page = await site.visit();
    assert.equal(
      (await check(page, "console.log(9")).title,
      "Could not load what this needs",
      name,
    );
    site.faults.clear();
    assert.equal((await press(page, "Try again")).title, "Compile error", name);
  }
  // The browser itself reports a request that failed.
  assert.deepEqual(
    site.problems.splice(0).filter((text) => !/Failed to load resource/.test(text)),
    [],
  );
});

test("a download shows its size, and can be stopped", async () => {
  site.faults.set(QUICKJS, (response) => response.write(Buffer.alloc(100_000)));
  const page = await site.visit();
  await paste(page, "Code", RIGHT);
  await page.getByRole("textbox", { name: "Code" }).press("Control+Enter");
  await page
    .locator("#progress")
    .getByText(/ \/ 0\.\d MB/)
    .waitFor();
  assert.equal((await press(page, "Stop")).title, "Stopped");
  site.faults.clear();
  assert.equal((await press(page, "Check")).title, "Accepted");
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
  assert.equal((await check(page, "hello")).title, "Which language is this?");
});

test("a game gets its answer and a link, or the error at its line", async () => {
  const page = await site.visit({}, "#play");
  await play(
    page,
    `예제 입력 1\n${read("examples/sample-1.in")}\n${read("examples/sample-2.in")}`,
    "Answer: 9",
  );
  await page.selectOption("#answer select", { index: 1 });
  await page.locator("#answer").getByText("Answer: 21").waitFor();
  const linked = await site.visit({}, new URL(page.url()).hash);
  assert.equal(await linked.innerText("#answer h2"), "Answer: 21");

  await play(page, "6\n1\n<b>3</b> 4\n1\n3 D", "Line 3 of the input is at fault");
  assert.deepEqual(await page.locator(".marked").allTextContents(), ["<b>3</b> 4"]);
  assert.equal(await page.locator("main b").count(), 0);

  await play(page, "1000000000 0 1 2000000000 D", "Answer: 1000000000");
  assert.equal(await page.locator(".board").count(), 0);

  const newer = await site.visit({}, "#v=2&game=2_0_1_5+D");
  assert.equal(await newer.innerText("#answer h2"), "Could not read the link");
});

test("on a phone it is Korean by the browser's language, and switches with its result", async () => {
  const viewport = { width: 340, height: 700 };
  const page = await site.visit({ viewport, locale: "ko-KR", colorScheme: "dark", hasTouch: true });
  const width = () => page.evaluate("document.documentElement.scrollWidth");
  assert.equal(await width(), 340);
  await paste(page, "코드", read("tests/programs/catalogue/turns-mirrored.js"));
  const { title, text } = await press(page, "검사");
  assert.equal(title, "틀렸습니다");
  assert.match(text, /여기서는 Python만/);
  assert.equal(await width(), 340);

  await page.getByRole("button", { name: "English" }).click();
  assert.equal(await page.innerText("#report h2"), "Wrong answer");
  assert.equal(await page.innerText(".play"), "Play");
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
    "browser_wasi_shim",
    "quickjs",
  ]) {
    assert.ok(licences.includes(name), name);
  }
});
