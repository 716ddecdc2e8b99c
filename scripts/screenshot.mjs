// Photographs a saved replay and the built site: screenshot.mjs REPLAY FOLDER
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { press, startSite } from "../tests/web/site.mjs";

const [replay, folder] = process.argv.slice(2);
const site = await startSite();
const page = await site.visit({ viewport: { width: 1400, height: 900 }, deviceScaleFactor: 1.5 });

await press(page, "Try a wrong example");
await page.getByText("The first check").waitFor({ state: "hidden" });
await page.screenshot({ path: join(folder, "site.png") });

await page.goto(pathToFileURL(replay).href);
while ((await page.locator('.board use[href="#hit"]').count()) === 0) {
  await page.keyboard.press("ArrowRight");
}
await page.locator("body").screenshot({ path: join(folder, "replay.png") });
await site.close();
