// Drives the pages that build/snake writes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browser.mjs";

const folder = mkdtempSync(join(tmpdir(), "snake-page-"));
const out = join(folder, "page.html");
const browser = await launchChromium();
const problems = [];

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
afterEach(() => assert.deepEqual(problems.splice(0), []));

async function open(args, options = {}) {
  const ran = spawnSync(resolve("build/snake"), ["--lang", "en", ...args, "--html", out]);
  assert.notEqual(ran.status, 2, String(ran.stderr));
  const url = pathToFileURL(out).href;
  const page = await browser.newPage(options);
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(dialog.message()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  return page;
}

const text = (page, selector) => page.locator(selector).allTextContents();
const count = (page, symbol) => page.locator(`.board use[href="#${symbol}"]`).count();

test("steps, scrubs and reads the end state", async () => {
  const page = await open(["trace", "examples/sample-3.in"]);
  assert.deepEqual(await text(page, "figcaption"), ["The snake starts on (1, 1), heading right."]);
  assert.equal(await count(page, "apple"), 5);

  await page.keyboard.press("ArrowRight");
  await page.click("#forward");
  await page.click("#back");
  assert.deepEqual(await text(page, "figcaption"), [
    "The snake eats the apple on (1, 2): length 2.",
  ]);
  assert.equal(await count(page, "apple"), 4);
  assert.deepEqual(await text(page, ".active"), []);

  await page.locator("#timeline").fill("10");
  assert.deepEqual(await text(page, ".active"), ["10 D"]);
  assert.equal(await page.getAttribute(".body", "points"), "6,1 7,1 8,1 9,1 9,2 9,3");

  await page.keyboard.press("End");
  assert.deepEqual(await text(page, "#clock"), ["Second 13 of 13"]);
  assert.match((await text(page, "figcaption"))[0], /hits the tip of the tail at \(1, 8\)/);
  assert.equal(await count(page, "hit"), 1);
  assert.equal(await page.locator("#marks .turn").count(), 3);
  assert.equal(await page.locator('#marks use[href="#apple"]').count(), 5);
});

test("plays, pauses, and stops at the end of the longest game", async () => {
  const page = await open(["trace", "examples/longest-game.in"]);
  assert.ok(statSync(out).size < 1e6);
  await page.keyboard.press(" ");
  assert.deepEqual(await text(page, "#play"), ["Pause"]);
  await page.keyboard.press(" ");
  assert.deepEqual(await text(page, "#play"), ["Play"]);
  await page.locator("#timeline").fill("9900");
  await page.selectOption("#speed", "500");
  await page.click("#play");
  await page.getByText("Second 10000 of 10000").waitFor();
  assert.deepEqual(await text(page, "#play"), ["Play"]);
});

test("opens a mistake where it first differs, and fits a phone in Korean", async () => {
  const page = await open(
    ["trace", "--lang", "ko", "--mistake", "turn-early", "examples/sample-2.in"],
    { viewport: { width: 340, height: 700 }, colorScheme: "dark" },
  );
  assert.deepEqual(await text(page, "#clock"), ["7초 / 21초"]);
  assert.deepEqual(await text(page, "figure h2"), ["올바른 진행: 21", "실수한 진행: 19"]);
  await page.keyboard.press("End");
  assert.equal((await text(page, "figcaption"))[1], "게임은 19초에 이미 끝났습니다.");
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 340);
});

test("file names and program output stay text", async () => {
  const name = `<img src=x onerror=alert(1)>{{data}}"&amp;<!--`;
  copyFileSync("examples/sample-1.in", join(folder, name));
  assert.deepEqual(await text(await open(["trace", join(folder, name)]), "h1"), [name]);

  const program = join(folder, "a.sh");
  writeFileSync(program, String.raw`printf '</script><img src=x>\033[2J'`);
  const page = await open(["check", "--command", "sh", program]);
  assert.ok((await text(page, "#remarks p"))[0].includes("</script><img src=x>␛[2J"));
  assert.equal(await page.locator("img").count(), 0);
});
