// Drives the pages that build/snake writes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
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

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @param {Page} page @param {string} key */
async function pressOften(page, key, times = 1) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

const MISTAKE = ["trace", "--mistake", "apple-not-removed", "examples/orchard.in"];

test("steps, scrubs and reads the end state", async () => {
  const page = await open(["trace", "examples/sample-3.in"]);
  assert.deepEqual(await text(page, ".sentence"), ["The snake starts on (1, 1), heading right."]);
  assert.equal(await count(page, "apple"), 5);

  await page.keyboard.press("ArrowRight");
  await press(page, "One second on");
  await press(page, "One second back");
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
  await press(page, "To the start");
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
    ["1,0", 10],
  ])) {
    await page.getByLabel("Second to show").fill(typed);
    await page.keyboard.press("Enter");
    assert.equal(await second(page), reached);
  }
  await page.keyboard.type("12\n3\n");
  assert.equal(await second(page), 3);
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
  await press(page, "To the end");
  assert.ok((await scrolled()) > 0);
  await press(page, "To the start");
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
      const [board] = await boxes(page, ".board");
      assert.ok(board.height > 150, JSON.stringify(board));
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
  assert.match((await text(page, ".mistake .label"))[0], /^[가-힣]/);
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

test("an upright phone shows both the head and the marked line of a long input", async () => {
  const viewport = { width: 360, height: 640 };
  const page = await open(["trace", "examples/longest-game.in"], { viewport });
  await page.locator(".timeline").fill("5000");
  const [[board], [line], [input]] = await Promise.all(
    [".board", ".active", ".input"].map((selector) => boxes(page, selector)),
  );
  assert.ok(line.top >= input.top && line.bottom <= input.bottom);
  assert.ok(line.bottom - board.top <= viewport.height);
});

test("an upright phone shows all of a short input", async () => {
  const viewport = { width: 360, height: 640 };
  const page = await open(["trace", "examples/sample-1.in"], { viewport });
  assert.ok(await page.locator(".input").evaluate((box) => box.scrollHeight <= box.clientHeight));
});

test("a player goes on from the one that it replaces, and pauses once it is hidden", async () => {
  const page = await open(["trace", "examples/longest-game.in"]);
  await page.evaluate(`globalThis.previous = new Player(document.querySelector("main"), data)`);
  await page.locator(".timeline").fill("500");
  await page.selectOption(".speed", "10");
  await press(page, "Play");
  await page.evaluate(`new Player(document.querySelector("main"), data, { previous })`);
  assert.equal(await page.inputValue(".speed"), "10");
  assert.ok((await second(page)) >= 500);
  assert.deepEqual(await text(page, ".play"), ["Pause"]);
  await page.evaluate(`document.querySelector("main").hidden = true`);
  await page.locator(".play", { hasText: "Play" }).waitFor({ state: "attached" });
  assert.ok((await second(page)) < 10000);
});

test("the deque shows each second's push and pops, in one of several players", async () => {
  const page = await open(["trace", "examples/sample-1.in"]);
  await page.evaluate(`
    const box = document.body.appendChild(element("div", "lesson"));
    new Player(box, data, { deque: true, compact: true })`);
  /** @param {number} wanted */
  const at = async (wanted) => {
    await page.locator(".lesson .timeline").fill(`${wanted}`);
    return [await text(page, ".lesson :is(.cells, .popped) > *"), await text(page, ".lesson .turns > *")];
  };
  assert.deepEqual(await at(0), [["(1, 1)"], ["3 D", "15 L", "17 D"]]);
  assert.deepEqual(await at(3), [["push (1, 4)", "pop (1, 3)"], ["pop 3 D", "15 L", "17 D"]]);
  assert.deepEqual(await at(5), [["push (3, 4)", "(2, 4)"], ["15 L", "17 D"]]);
  assert.deepEqual(await at(6), [["push (4, 4)", "(3, 4)", "pop (2, 4)"], ["15 L", "17 D"]]);
  assert.deepEqual(await at(9), [["(6, 4)", "(5, 4)"], ["15 L", "17 D"]]);
  assert.equal(await page.inputValue("main .timeline"), "0");
  assert.ok(await page.locator(".lesson .help").isHidden());
});

test("the picture is saved with the snake in it", async () => {
  const page = await open(MISTAKE);
  const saved = page.waitForEvent("download");
  await press(page, "Save picture");
  const png = readFileSync(await (await saved).path()).toString("base64");
  const { width, blue } = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const pixels = context?.getImageData(0, 0, image.width, image.height).data.buffer;
    const snake = new Uint32Array(pixels ?? new ArrayBuffer(0)).filter((it) => it === 0xffb86b0b);
    return { width: image.width, blue: snake.length };
  }, `data:image/png;base64,${png}`);
  assert.equal(width, 1600);
  assert.ok(blue > 1000, `${blue}`);
});

/** Its fault is on line 20: the tail's cell is never freed. */
const GRID_PROGRAM = `from collections import deque
class Game:
    def __init__(self, n):
        self.board = [[0] * 300 for _ in range(n)]
        self.body = deque([(0, 0)])
n = int(input())
apples = {tuple(int(v) - 1 for v in input().split()) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
for waste in range(500): pass
game = Game(n)
game.board[0][0] = 1
y, x, dy, dx, time = 0, 0, 0, 1, 0
while True:
    y, x, time = y + dy, x + dx, time + 1
    if not (0 <= y < n and 0 <= x < n) or game.board[y][x]: break
    game.board[y][x] = 1
    game.body.append((y, x))
    if (y, x) in apples: apples.remove((y, x))
    else:
        game.body.popleft()
    if str(time) in turns: dy, dx = (dx, -dy) if turns[str(time)] == "D" else (-dx, dy)
print(time)  # <img src=x>
`;

/** @param {string} source @param {import("playwright-core").BrowserContextOptions} [options] */
function openCheck(source, options) {
  writeFileSync(join(folder, "a.py"), source);
  return open(["check", join(folder, "a.py")], options);
}

/** @param {Page} page @param {string} name */
const variable = (page, name) =>
  page.locator(".variables > div").filter({ has: page.getByText(name, { exact: true }) });

test("a program is stepped through, with its grid, and the board follows", async () => {
  const page = await openCheck(GRID_PROGRAM);
  const place = async () => [await second(page), ...(await text(page, ".place"))];
  const opening = await place();
  assert.ok((await second(page)) > 0);
  assert.deepEqual(await text(page, ".source li"), GRID_PROGRAM.trimEnd().split("\n"));

  await page.locator(".timeline").fill("1");
  assert.deepEqual(await place(), [1, "Line 15 is about to run."]);
  const lit = await page.$$eval(".source li", (all) =>
    all.flatMap((line, i) => (line.matches(".ran") ? i + 1 : [])),
  );
  assert.deepEqual(lit, [13, 14, 15, 16, 17, 18, 20, 21]);

  await press(page, "↓ Next line");
  await pressOften(page, "ArrowDown");
  const cells = variable(page, "game.board").locator("tr").nth(1).locator("td");
  assert.deepEqual((await cells.allTextContents()).slice(0, 3), ["1", "1", "0"]);
  assert.equal(await cells.nth(1).locator("mark").count(), 1);
  assert.equal(await page.locator(".variables mark").count(), 1);
  assert.equal(await cells.last().textContent(), "…");
  assert.match((await text(page, ".gaps"))[0], /too often: 9\..*“…” on were not recorded/);

  await pressOften(page, "ArrowDown");
  assert.deepEqual(await text(page, ".variables mark"), ["(0, 1)"]);
  await pressOften(page, "ArrowDown", 2);
  assert.deepEqual(await text(page, ".variables del"), ["(0, 0)"]);
  await pressOften(page, "ArrowDown", 3);
  assert.deepEqual(await place(), [2, "Line 15 is about to run."]);
  await pressOften(page, "ArrowUp");
  assert.deepEqual(await place(), [1, "Line 14 is about to run."]);
  await press(page, "To the fault");
  assert.deepEqual(await place(), opening);

  await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    /** @type {axe.AxeResults} */
    const { violations } = await page.evaluate("axe.run({ preload: false })");
    const serious = violations.filter(({ impact }) => /serious|critical/.test(`${impact}`));
    assert.deepEqual(serious.map(({ id, nodes }) => [id, nodes[0].html]), []);
  }
});

test("with no snake to follow, the steps still show each function's own variables", async () => {
  const page = await openCheck("n = 5\ndef twice(n):\n    return n * 2\nprint(twice(3) * 1000)\n");
  await pressOften(page, "ArrowUp", 9);
  assert.deepEqual(await text(page, ".variables > div"), []);
  const board = await second(page);
  await pressOften(page, "ArrowDown", 3);
  assert.deepEqual(await text(page, "[aria-current]"), ["    return n * 2"]);
  assert.deepEqual(await text(page, ".variables > div > *"), ["n", "3"]);
  await pressOften(page, "ArrowDown", 9);
  assert.deepEqual(await text(page, ".variables > div > *"), ["n", "5"]);
  assert.match((await text(page, ".gaps"))[0], /recording ends here.*do not move the board/);
  assert.equal(await second(page), board);
});

test("a fix stays folded, code is set off, and Markdown needs no clipboard", async () => {
  const page = await open(["trace", "examples/sample-1.in"]);
  await page.evaluate(`
    const mend = { line: 7, from: "if (x <= n && y < n)", to: "if (x <= n && y <= size)" };
    const lines = [{ number: 7, text: "a", reason: "\`<b>\` is 4, and \` is alone." }];
    navigator.clipboard.writeText = () => Promise.reject();
    const remarks = drawRemarks({ ...data, mend, lines, markdown: "**A**" });
    document.querySelector("header").append(...remarks)`);
  assert.deepEqual(await text(page, ".reason code"), ["<b>"]);
  assert.deepEqual(await text(page, ".reason"), ["<b> is 4, and ` is alone."]);
  assert.ok(await page.locator(".mend ins").isHidden());
  await page.getByText("Show a one-line fix").press(" ");
  assert.ok(await page.locator(".mend ins").isVisible());
  assert.deepEqual(await text(page, ".mend :is(del, ins)"), ["< n", "<= size"]);
  await press(page, "Copy as Markdown");
  await page.waitForFunction(`getSelection().toString().trim() === "**A**"`);
});
