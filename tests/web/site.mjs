// The built site, served under a sub-path, and what a user does with it.
import { readFileSync } from "node:fs";
import { launchChromium, openWatched } from "../page/browser.mjs";
import { serveFolder } from "./server.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** A guard against a hang, and no measure of speed. */
export const PATIENCE_MS = 300_000;

/** @param {string} path */
export const read = (path) => readFileSync(path, "utf8");

/** A file's name without its folder and the hash of its content. @param {string} path */
export const plainName = (path) => path.replace(/^.*\/|-\w+(?=\.\w+$)/g, "");

export async function startSite(folder = "build/site") {
  /** @type {string[]} */
  const problems = [];
  /** @type {string[]} */
  const requests = [];
  /** Answers to give in place of files, by plain name.
   * @type {Map<string, (response: import("node:http").ServerResponse) => void>} */
  const faults = new Map();
  const server = await serveFolder(folder, {
    base: "/some/where/",
    intercept(name, response) {
      requests.push(name);
      faults.get(plainName(name))?.(response);
      return faults.has(plainName(name));
    },
  });
  const browser = await launchChromium();
  return {
    url: server.url,
    problems,
    requests,
    faults,
    /** A first visit. @param {import("playwright-core").BrowserContextOptions} [options] */
    async visit(options = {}, fragment = "") {
      const page = await openWatched(browser, server.url + fragment, server.url, problems, options);
      page.setDefaultTimeout(PATIENCE_MS);
      return page;
    },
    /** Tabs that share their storage, as those of one browser do. */
    async newWindow() {
      const context = await browser.newContext();
      context.setDefaultTimeout(PATIENCE_MS);
      return () => openWatched(context, server.url, server.url, problems);
    },
    leave: () => Promise.all(browser.contexts().map((context) => context.close())),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** @param {Page} page @param {string} label @param {string} text */
export async function paste(page, label, text) {
  const box = page.getByRole("textbox", { name: label, exact: true });
  await box.press("ControlOrMeta+a");
  await box.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** @param {Page} page @param {string} name @param {Buffer} buffer */
export async function openFile(page, name, buffer) {
  const before = await page.evaluate(() => localStorage.getItem("snake.draft"));
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer });
  await page.waitForFunction((old) => localStorage.getItem("snake.draft") !== old, before);
}

/** @param {Page} page @param {string} selector @param {Record<string, string>} files By name. */
export async function drop(page, selector, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

/** Waits for the check to end, and reads its card. @param {Page} page */
export async function report(page) {
  await page.locator("#progress").waitFor({ state: "hidden" });
  /** @param {string} selector */
  const all = (selector) => page.locator(selector).allTextContents();
  return {
    title: await page.innerText("#report h2"),
    text: await page.innerText("#report"),
    mistakes: await all("#report .mistake .id"),
    lines: (await all("#report .line .number")).map(Number),
    input: (await all("#check-player .input div")).map((line) => `${line}\n`).join(""),
  };
}

/** @param {Page} page @param {string} name Of the button. */
export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  return report(page);
}

/** @param {Page} page @param {string} source */
export async function check(page, source) {
  await paste(page, "Code", source);
  return press(page, "Check");
}

/** @param {Page} page @param {string} source @param {string} [game] */
export async function runOnOwnGame(page, source, game = "2 0 1 5 D") {
  await paste(page, "Code", source);
  await page.locator("#own").evaluate((details) => details.setAttribute("open", ""));
  await paste(page, "Your game", game);
  return press(page, "Run");
}
