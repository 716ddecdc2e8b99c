// Photographs a saved replay and the built site: screenshot.mjs REPLAY FOLDER
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { report, startSite } from "../tests/web/site.mjs";

const [replay, folder] = process.argv.slice(2);
const site = await startSite();
const screen = { viewport: { width: 1400, height: 900 }, deviceScaleFactor: 1.5 };

for (const [locale, name] of Object.entries({ "en-US": "site.png", "ko-KR": "site.ko.png" })) {
  const visited = await site.visit({ ...screen, locale });
  await visited.click("#example");
  await report(visited);
  // The picture ends below the boards, however long the report above them is.
  const stage = await visited.locator("#check-player .stage").boundingBox();
  const height = Math.ceil((stage?.y ?? 0) + (stage?.height ?? 0)) + 6;
  await visited.setViewportSize({ ...screen.viewport, height });
  await visited.screenshot({ path: join(folder, name) });
}

const page = await site.visit(screen);
await page.goto(pathToFileURL(replay).href);
while ((await page.locator(".variables td mark").count()) === 0) {
  await page.keyboard.press("ArrowDown");
}
await page.locator("body").screenshot({ path: join(folder, "replay.png") });
await site.close();
