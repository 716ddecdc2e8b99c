// Checks programs in the site. One page serves all, so that each runtime loads once.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { check, openFile, paste, press, read, report, runOnOwnGame, startSite } from "./site.mjs";

const site = await startSite();
const page = await site.visit({ permissions: ["clipboard-read", "clipboard-write"] });
after(() => site.close());
afterEach(() => assert.deepEqual(site.problems.splice(0), []));

const NO_VERDICT = "This page cannot judge it";
const MENDED = read("examples/wrong.py").replace("= set()", "= {(1, 1)}");
const downloads = () => site.requests.filter((name) => /^runtimes\/(?!core)/.test(name));

test("a first visit tries the wrong example, mends it, and fetches only Python, once", async () => {
  assert.deepEqual(downloads(), []);
  const wrong = await press(page, "Try a wrong example");
  assert.equal(wrong.title, "Wrong answer");
  assert.deepEqual(wrong.mistakes, ["start-cell-not-body"]);
  assert.match(wrong.text, /Expected 4, got 5/);
  assert.equal(await page.locator("#check-player .board").count(), 2);
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), wrong.input);
  const fetched = downloads();
  assert.ok(fetched.length > 0 && fetched.every((name) => /py/.test(name)));

  await paste(page, "Code", MENDED);
  assert.ok(await page.getByText("The code has changed").isVisible());
  assert.equal((await press(page, "Check")).title, "Accepted");
  assert.deepEqual(downloads(), fetched);
});

test("the last failing game is tried first, but not on another program", async () => {
  const { input } = await check(page, read("examples/wrong.py"));
  // The verdict is that of the first game to fail, and so tells which game came first.
  const telling = `import sys
if sys.stdin.read() == ${JSON.stringify(input)}: sys.exit(3)
sys.exit(print(0))
`;
  assert.equal((await check(page, telling + MENDED)).title, "Runtime error");
  assert.equal((await check(page, telling)).title, "Wrong answer");
});

test("a game of one's own shows all the prints, as text", async () => {
  const source = "console.log('<img src=x>', [1, [2]]); console.error('<b>aside</b>');";
  const { title, text } = await runOnOwnGame(page, source);
  assert.equal(title, "Wrong answer");
  assert.ok(
    text.includes("(the answer is 2)\n<img src=x> [ 1, [ 2 ] ]") && text.includes("<b>aside</b>"),
  );
  assert.equal(await page.locator("#report img, #report b").count(), 0);
  assert.equal(
    (await runOnOwnGame(page, source, "2\n0\n1\n5 X")).title,
    "There is a problem on line 4 of the input",
  );
});

test("what the browser lacks gets no verdict", async () => {
  for (const [source, warning] of /** @type {const} */ ([
    ["fun main() { println(9) }", /cannot run Kotlin/],
    ['fn main() { println!("9"); }', /cannot run Rust/],
  ])) {
    await paste(page, "Code", source);
    const { title, text } = await press(page, "Check");
    assert.equal(title, NO_VERDICT);
    assert.match(text, warning);
  }
});

test("files in CP949 and UTF-16 open, by the button and by a drop", async () => {
  const editor = page.getByRole("textbox", { name: "Code" });
  const snakeInCp949 = [0xb9, 0xec];
  await openFile(page, "a.py", Buffer.from([...Buffer.from("# "), ...snakeInCp949]));
  assert.equal(await editor.innerText(), "# 뱀");
  assert.equal(await page.inputValue("#language"), "Python");

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "a.js"));
      return transfer;
    },
    [...Buffer.from("\ufeff// 사과", "utf16le")],
  );
  await editor.dispatchEvent("drop", { dataTransfer });
  await editor.getByText("// 사과").waitFor();

  await page.setInputFiles("#file", {
    name: "a.exe",
    mimeType: "",
    buffer: Buffer.from([77, 90, 0]),
  });
  await page.getByText("Could not open the file").waitFor();
  assert.match((await report(page)).text, /a\.exe/);
});
