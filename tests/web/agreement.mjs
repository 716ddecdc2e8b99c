// Checks programs with both the page and build/snake.
// As a command, it prints where they differ: node tests/web/agreement.mjs FILE...
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { openFile, press, startSite } from "./site.mjs";

/** @typedef {{verdict: string, mistakes: string[]}} Result */

/** @param {string} file @returns {Promise<Result>} */
function byCommand(file) {
  return new Promise((resolve, reject) => {
    execFile("build/snake", ["check", "--json", "--jobs", "1", file], (error, output) => {
      if (!output) return reject(error);
      const { verdict, mistakes } = JSON.parse(output);
      resolve({ verdict, mistakes });
    });
  });
}

/** @param {import("./site.mjs").Page} page @param {string} file @returns {Promise<Result>} */
async function byPage(page, file) {
  await openFile(page, basename(file), readFileSync(file));
  const { title, mistakes } = await press(page, "Check");
  return { verdict: title.toLowerCase().replace(" exceeded", "").replaceAll(" ", "-"), mistakes };
}

/**
 * @param {import("./site.mjs").Page} page
 * @param {string} file
 * @returns {Promise<{command: Result, page: Result}>}
 */
export async function resultsOn(page, file) {
  const [command, shown] = await Promise.all([byCommand(file), byPage(page, file)]);
  return { command, page: shown };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const files = process.argv.slice(2);
  const site = await startSite();
  const page = await site.visit();
  let agreed = 0;
  for (const file of files) {
    const results = await resultsOn(page, file);
    if (isDeepStrictEqual(results.page, results.command)) agreed++;
    else console.log(file, JSON.stringify(results));
  }
  await site.close();
  console.log(`They agree on ${agreed} of ${files.length}.`);
  process.exitCode = agreed === files.length ? 0 : 1;
}
