// What only the site can save, and the keys after a game is shown.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { decode } from "modern-gif";
import { startSite } from "./site.mjs";

const site = await startSite();
after(() => site.close());
afterEach(() => assert.deepEqual(site.problems.splice(0), []));

test("a link's game takes the keys, and the GIF library comes only on the click", async () => {
  const page = await site.visit({}, "#v=1&game=3_0_1_2+D");
  await page.locator("#play-player .board").waitFor();
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.inputValue("#play-player .clock input"), "1");

  const fetched = site.requests.length;
  const button = page.getByRole("button", { name: "Save GIF" });
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  assert.ok(site.requests.length > fetched);
  const { frames, width } = decode(new Uint8Array(readFileSync(await download.path())));
  assert.deepEqual([frames.length, width], [6, 400]);
});

test("a long game is refused as a GIF", async () => {
  const page = await site.visit({}, "#v=1&game=100_0_1_99+D");
  await page.getByRole("button", { name: "Save GIF" }).click();
  await page.getByText("This game lasts 199 seconds, and a GIF can show at most 60.").waitFor();
});
