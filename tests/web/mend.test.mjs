// Experiments in the page, in each language.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { check, read, startSite } from "./site.mjs";

const site = await startSite();
const page = await site.visit();
after(() => site.close());
afterEach(() => assert.deepEqual(site.problems.splice(0), []));

for (const name of ["solution.py", "solution.js", "solution.c", "solution.cpp", "Main.java"]) {
  test(`a slip in ${name} gets its line, and a fix that stays folded`, async () => {
    const right = read(`tests/programs/right/${name}`);
    const place = right.search(/["']D["']/) + 1;
    const { lines } = await check(page, `${right.slice(0, place)}L${right.slice(place + 1)}`);
    assert.equal(lines[0], right.slice(0, place).split("\n").length);
    const fix = page.locator("#report details", { hasText: "Show a one-line fix" });
    assert.equal(await fix.getAttribute("open"), null);
  });
}
