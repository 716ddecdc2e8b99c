// The main path in Firefox. Playwright drives only its own build, so this uses Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath } from "../page/browser.mjs";
import { serveFolder } from "./server.mjs";
import { PATIENCE_MS, read } from "./site.mjs";

test("Firefox diagnoses the example, checks JavaScript and C, and watches Java", async (context) => {
  const server = await serveFolder("build/site");
  context.after(server.close);
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: PATIENCE_MS,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {unknown[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(error));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));

  /** @param {string} button */
  async function verdictAfter(button) {
    await page.click(button);
    await page.waitForSelector("#progress[hidden]");
    return page.$eval("#report h2", (heading) => heading.textContent);
  }

  await page.goto(server.url);
  assert.equal(await verdictAfter("#example"), "Wrong answer");
  assert.equal(
    await page.$eval(".mistake .id", (label) => label.textContent),
    "start-cell-not-body",
  );
  assert.equal((await page.$$(".board")).length, 2);

  /** @param {string} file */
  async function verdictOn(file) {
    const draft = JSON.stringify({ version: 1, source: read(`tests/programs/${file}`) });
    await page.evaluate((kept) => localStorage.setItem("snake.draft", kept), draft);
    await page.reload();
    return verdictAfter("#check");
  }

  for (const file of ["right/solution.js", "right/solution.c"]) {
    assert.equal(await verdictOn(file), "Accepted", file);
  }
  assert.equal(await verdictOn("watched/ate-flag-never-reset.java"), "Wrong answer");
  assert.match(
    await page.$eval("#report", (report) => report.textContent),
    /Second 2: \(1, 1\) should be free, but this\.board has it as part/,
  );
  assert.deepEqual(problems, []);
});
