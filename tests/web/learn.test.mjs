// The way from the statement to the solution, and a study group's table. Every screen on the way
// must fit its width, and be usable with assistive technology.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import axe from "axe-core";
import { drop, paste, read, report, startSite } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

const site = await startSite();
after(() => site.close());
afterEach(async () => {
  await site.leave();
  site.faults.clear();
  assert.deepEqual(site.problems.splice(0), []);
});

const MODEL = read("submission/main.js");
const MIRRORED = read("tests/programs/catalogue/turns-mirrored.js");
const permissions = ["clipboard-read", "clipboard-write"];
/** @type {Record<string, import("playwright-core").BrowserContextOptions>} */
const VISITORS = {
  "in English on a laptop": { locale: "en-US", viewport: { width: 1366, height: 768 } },
  "in Korean on a dark phone": {
    locale: "ko-KR",
    viewport: { width: 320, height: 640 },
    colorScheme: "dark",
    hasTouch: true,
    reducedMotion: "reduce",
  },
};

/** @param {Page} page @returns {Promise<string>} */
const code = (page) => page.evaluate("JSON.parse(localStorage['snake.draft']).source");
/** @param {Page} page */
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** @param {Page} page @param {string} screen */
async function expectUsable(page, screen) {
  assert.equal(
    await page.evaluate("document.documentElement.scrollWidth"),
    page.viewportSize()?.width,
    screen,
  );
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate(
    "axe.run({preload: false, resultTypes: ['violations']})",
  );
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  assert.deepEqual(serious, [], screen);
}

for (const [visitor, options] of Object.entries(VISITORS)) {
  /** @param {string} english @param {string} korean */
  const worded = (english, korean) => (options.locale === "ko-KR" ? korean : english);

  test(`a learner goes from the samples to the solution, ${visitor}`, async () => {
    const page = await site.visit({ ...options, permissions });
    assert.match(await page.innerText("#statement h2"), new RegExp(worded("Snake", "뱀")));
    assert.equal(await page.locator("#statement a[href*='acmicpc.net/problem/3190']").count(), 1);
    assert.deepEqual(
      await page.locator(".sample pre").allTextContents(),
      [1, 2, 3].map((number) => read(`examples/sample-${number}.in`)),
    );
    await page
      .getByRole("button", { name: worded("Replay", "재생") })
      .last()
      .click();
    await page.locator("#statement .timeline").fill("13");
    assert.equal(await page.locator("#statement .board use[href='#hit']").count(), 1);
    await expectUsable(page, "the problem");

    await page.selectOption("#language", "JavaScript");
    await page.click("#starters button:only-child");
    assert.equal(await code(page), read("submission/starters/starter.js"));
    await page.click("#run-sample-2");
    assert.match((await report(page)).text, /21\)\n0/);
    await expectUsable(page, "a failing sample");

    const own = `${MODEL}// Mine.`;
    await paste(page, worded("Code", "코드"), own);
    // The second click must not land on Stop.
    await page.dblclick("#check", { position: { x: options.hasTouch ? 35 : 3, y: 15 } });
    assert.equal((await report(page)).title, worded("Accepted", "맞았습니다!!"));
    await expectUsable(page, "acceptance");
    assert.equal(await page.innerHTML("#lesson"), "");

    await page.click("#report a[href='#solution']");
    await page.locator("#lesson > h2").waitFor();
    const [idea, ...traps] = await page.locator("#lesson .player").all();
    await idea.locator(".timeline").fill("3");
    assert.match(await idea.locator(".deque").innerText(), /\(2, 3\)\s*\(1, 3\)\s*\(1, 2\)[^]*4 L/);
    assert.doesNotMatch(await idea.locator(".deque").innerText(), /\(1, 1\)/);
    const answersOf = async (/** @type {typeof idea} */ trap) =>
      (await trap.locator("figure h2").allTextContents()).join().match(/\d+/g)?.join(" ");
    assert.deepEqual(await Promise.all(traps.map(answersOf)), ["5 6", "7 6", "4 5", "5 2", "3 4"]);

    assert.deepEqual(
      await page.locator(".model pre").allTextContents(),
      ["main.py", "main.cpp", "Main.java", "main.js"].map((file) => read(`submission/${file}`)),
    );
    await page.locator(".model summary").last().click();
    await expectUsable(page, "the solution");
    await page.getByRole("button", { name: worded("Copy the code", "코드 복사") }).click();
    assert.equal(await copied(page), MODEL);
    await page
      .getByRole("button", { name: worded("Open in the editor", "편집기에서 열기") })
      .click();
    assert.equal(await code(page), MODEL);
    await page.selectOption("#other-code", { index: 1 });
    assert.equal(await code(page), own);

    await page.click("#play-tab");
    await page.click("#sample");
    await page.locator("#play-player .board").waitFor();
    await expectUsable(page, "a played game");
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: worded("Save picture", "그림 저장") }).click();
    assert.equal(readFileSync(await (await saving).path()).toString("latin1", 1, 4), "PNG");
  });

  test(`the screens without a replay are usable, ${visitor}`, async () => {
    const page = await site.visit(options, "#result");
    await expectUsable(page, "no result");
    for (const source of ["fun main() {}", `console.log(${"9 + ".repeat(60)}`]) {
      await paste(page, worded("Code", "코드"), source);
      await page.click("#check");
      await expectUsable(page, (await report(page)).title);
    }
    await page.goto(`${site.url}#v=1&game=2_0_1_5+X`);
    await page.locator("#answer h2").waitFor();
    await expectUsable(page, "a refused game");
  });

  test(`several files give a table, whose rows open their reports, ${visitor}`, async () => {
    const page = await site.visit({ ...options, permissions });
    await paste(page, worded("Code", "코드"), "print(0)");
    await drop(page, "#code", {
      "<b>민수.js": MODEL,
      "c.kt": "fun main() {}",
      "지우.js": MIRRORED,
    });
    await page.locator("#table tr:has(td)").nth(2).waitFor();
    await page.locator("#progress").waitFor({ state: "hidden" });
    const rows = await page.locator("#table tr:has(td)").allTextContents();
    assert.match(rows[0], new RegExp(`^<b>민수\\.js${worded("Accepted", "맞았습니다")}.*150`));
    assert.match(rows[1], /^지우\.js.*turns-mirrored/);
    assert.match(rows[2], /^c\.kt.*Python/);
    assert.match(
      await page.innerText("#table summary"),
      new RegExp(worded("1 of 3", "3개 중 1개")),
    );
    assert.equal(await code(page), "print(0)");
    await page.getByRole("button", { name: /Markdown|마크다운/ }).click();
    assert.match(await copied(page), /^\| `지우\.js` \| ❌/m);

    await page.getByRole("button", { name: "지우.js" }).click();
    assert.deepEqual((await report(page)).mistakes, ["turns-mirrored"]);
    assert.equal(await code(page), MIRRORED);
    await expectUsable(page, "the table and a report");
    await page.selectOption("#other-code", { index: 1 });
    assert.equal(await code(page), "print(0)");
  });
}

test("Stop keeps the table's rows, and names the files that are left", async () => {
  site.faults.set("python_stdlib.zip.bin", (response) => response.write("x"));
  const page = await site.visit();
  await drop(page, "#code", { "a.py": "print(1)", "b.kt": "fun main() {}" });
  await page.getByText("a.py: Downloading").waitFor();
  await page.click("#stop");
  assert.match(await page.innerText("#table"), /b\.kt\s+Not judged[^]*Not checked yet: a\.py/);
});

test("a lesson that could not be fetched can be tried again", async () => {
  const page = await site.visit();
  site.faults.set("part.js", (response) => response.writeHead(503).end());
  await page.click("#solution-tab");
  await page.getByText("Could not load").waitFor();
  site.faults.clear();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("heading", { name: "Five traps" }).waitFor();
  assert.match(site.problems.splice(0).join(), /^Failed to load resource[^,]*$/);
});
