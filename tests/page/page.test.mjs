// Drives the pages that build/snake writes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, openWatched } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "snake-page-"));
const out = join(folder, "page.html");
const url = pathToFileURL(out).href;
const browser = await launchChromium();
/** @type {string[]} */
const problems = [];

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(problems.splice(0), []);
});

/** @param {string[]} args @param {import("playwright-core").BrowserContextOptions} [options] */
function open(args, options) {
  const ran = spawnSync(resolve("build/snake"), ["--lang", "en", ...args, "--html", out]);
  assert.notEqual(ran.status, 2, String(ran.stderr));
  return openWatched(browser, url, url, problems, options);
}

/** @param {Page} page @param {string} selector */
const text = (page, selector) => page.locator(selector).allTextContents();
/** @param {Page} page @param {string} symbol */
const count = (page, symbol) => page.locator(`.board use[href="#${symbol}"]`).count();
/** @param {Page} page */
const second = async (page) => Number(await page.inputValue(".clock input"));
/** @param {Page} page @param {string} selector */
const boxes = (page, selector) =>
  page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));

const MISTAKE = ["trace", "--mistake", "apple-not-removed", "examples/orchard.in"];

test("steps, scrubs and reads the end state", async () => {
  const page = await open(["trace", "examples/sample-3.in"]);
  assert.deepEqual(await text(page, ".sentence"), ["The snake starts on (1, 1), heading right."]);
  assert.equal(await count(page, "apple"), 5);

  await page.keyboard.press("ArrowRight");
  await page.click(".forward");
  await page.click(".back");
  assert.deepEqual(await text(page, ".sentence"), [
    "The snake eats the apple on (1, 2), and grows to length 2.",
  ]);
  assert.equal(await count(page, "apple"), 4);
  assert.deepEqual(await text(page, ".active"), []);

  await page.locator(".timeline").fill("10");
  assert.deepEqual(await text(page, ".active"), ["10 D"]);
  assert.equal(await page.getAttribute(".body", "d"), "M6 1h0L7 1L8 1L9 1L9 2L9 3");

  await page.keyboard.press("End");
  assert.equal(await second(page), 13);
  assert.match((await text(page, ".sentence"))[0], /hits the tip of the tail at \(1, 8\)/);
  assert.equal(await count(page, "hit"), 1);
  assert.equal(await page.locator('.marks use[href="#turn"]').count(), 3);
  assert.equal(await page.locator('.marks use[href="#apple"]').count(), 5);
});

test("Space plays after a click on a button, and the longest game stops at its end", async () => {
  const page = await open(["trace", "examples/longest-game.in"]);
  assert.ok(statSync(out).size < 1e6);
  await page.click(".first");
  await page.keyboard.press(" ");
  assert.deepEqual(await text(page, ".play"), ["Pause"]);
  await page.keyboard.press(" ");
  assert.deepEqual(await text(page, ".play"), ["Play"]);
  await page.locator(".timeline").fill("9900");
  await page.selectOption(".speed", "500");
  await page.click(".play");
  await page.getByRole("button", { name: "Play" }).waitFor();
  assert.equal(await second(page), 10000);
});

test("a second is reached by typing it, by a line of the input, and by a mark", async () => {
  const page = await open(["trace", "examples/sample-3.in"]);
  for (const [typed, reached] of /** @type {const} */ ([
    ["7", 7],
    ["x", 7],
    ["99", 13],
  ])) {
    await page.getByLabel("Second to show").fill(typed);
    await page.keyboard.press("Enter");
    assert.equal(await second(page), reached);
  }
  await page.getByText("10 D", { exact: true }).click();
  assert.equal(await second(page), 10);
  await page.getByText("1 6", { exact: true }).click();
  assert.equal(await second(page), 5);
  const [turn] = await boxes(page, '.marks use[href="#turn"]');
  await page.mouse.click(turn.x + turn.width / 2 + 3, turn.y + turn.height / 2);
  assert.equal(await second(page), 8);
});

test("the input scrolls back at second 0, and Back leaves the slider with the board", async () => {
  const page = await open(["trace", "examples/longest-game.in"]);
  const scrolled = () => page.$eval(".input", (box) => box.scrollTop);
  await page.click(".last");
  assert.ok((await scrolled()) > 0);
  await page.click(".first");
  assert.equal(await scrolled(), 0);

  await page.locator(".timeline").fill("5000");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(Number(await page.inputValue(".timeline")), await second(page));
});

for (const [width, height] of [
  [360, 640],
  [750, 342],
  [1366, 625],
]) {
  test(`at ${width}×${height} the buttons stay put, on one screen with the boards`, async () => {
    for (const language of ["en", "ko"]) {
      const page = await open([...MISTAKE, "--lang", language], { viewport: { width, height } });
      const places = new Set();
      await page.keyboard.press("Home");
      for (let step = 0; step <= 35; step++) {
        places.add(JSON.stringify(await boxes(page, ".controls button")));
        assert.ok(
          await page.$$eval(".sentence", (all) =>
            all.every((it) => it.scrollHeight <= it.clientHeight),
          ),
        );
        await page.keyboard.press("ArrowRight");
      }
      assert.equal(places.size, 1);
      const [stage] = await boxes(page, ".stage");
      assert.ok(
        width < 1000 ? stage.height <= height : stage.bottom <= height,
        JSON.stringify(stage),
      );
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
    }
  });
}

test("the axes' numbers are whole and apart, even at 100 on a phone", async () => {
  for (const width of [320, 1366]) {
    const page = await open(["trace", "--mistake", "turn-late", "examples/longest-game.in"], {
      viewport: { width, height: 700 },
    });
    await page.locator(".timeline").fill("198");
    for (const _ of ["window", "whole board"]) {
      const [board] = await boxes(page, ".board");
      const numbers = await boxes(page, "figure:first-child .board text");
      assert.ok((await text(page, ".board text")).includes("100"), _);
      for (const one of numbers) {
        assert.ok(one.left >= board.left && one.right <= board.right && one.top >= board.top);
        const touching = numbers.filter(
          (it) =>
            it.left < one.right &&
            one.left < it.right &&
            it.top < one.bottom &&
            one.top < it.bottom,
        );
        assert.deepEqual(touching, [one]);
      }
      await page.click(".zoom");
    }
  }
});

test("opens a mistake where it first differs, in Korean", async () => {
  const page = await open([
    "trace",
    "--lang",
    "ko",
    "--mistake",
    "turn-early",
    "examples/sample-2.in",
  ]);
  assert.equal(await second(page), 7);
  assert.deepEqual(await text(page, "figure h2"), ["올바른 진행 (답 21)", "잘못된 진행 (답 19)"]);
  assert.deepEqual(await text(page, ".mistake .id"), ["turn-early"]);
  await page.keyboard.press("End");
  assert.equal((await text(page, ".sentence"))[1], "게임은 19초에 이미 끝났습니다.");
});

test("a program's own snake may jump, and leave the board", async () => {
  const page = await open(["trace", "examples/sample-1.in"]);
  await page.evaluate(`
    const bodies = [[[1, 1]], [[1, 1], [1, 2], [4, 4], [4, 9]]];
    const steps = [[1, 1, 0], [4, 9, 0]];
    const seen = { ...data.games[0], apples: [], bodies, steps };
    new Player(document.querySelector("main"), { ...data, games: [data.games[0], seen], opening: 1 })`);
  const own = page.locator("figure:last-child");
  assert.equal(await own.locator(".body").getAttribute("d"), "M1 1h0L2 1M4 4h0M9 4h0");
  assert.match(
    String(await own.locator('use[href="#head"]').getAttribute("transform")),
    /^translate\(6.5 4\)/,
  );
});

test("file names and program output stay text", async () => {
  const name = `<img src=x onerror=alert(1)>{{data}}"&amp;<!--`;
  copyFileSync("examples/sample-1.in", join(folder, name));
  assert.deepEqual(await text(await open(["trace", join(folder, name)]), "h1"), [name]);

  const program = join(folder, "a.sh");
  writeFileSync(program, String.raw`printf '</script><img src=x>\033[2J'; echo '<img src=y>' >&2`);
  const page = await open(["check", "--command", "sh", program]);
  assert.ok((await text(page, ".summary"))[0].includes("</script><img src=x>␛[2J"));
  assert.deepEqual(await text(page, ".errors pre"), ["<img src=y>\n"]);
  assert.equal(await page.locator("img").count(), 0);
});
