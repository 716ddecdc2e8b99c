// Photographs a replay page at the end of its shorter game: screenshot.mjs PAGE PICTURE
import { pathToFileURL } from "node:url";
import { launchChromium } from "../tests/page/browser.mjs";

const [source, picture] = process.argv.slice(2);
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 1000, height: 800 },
  deviceScaleFactor: 1.5,
});
await page.goto(pathToFileURL(source).href);
while ((await page.locator('.board use[href="#hit"]').count()) === 0) {
  await page.keyboard.press("ArrowRight");
}
await page.locator("body").screenshot({ path: picture });
await browser.close();
