// The results of several files, as the command's table.
import { copyButton } from "./cards.js";
import { inEveryLocale, locale, say } from "./words.js";

/** @typedef {import("./other-code.js").Code} Code */

const box = pick("#table", HTMLDetailsElement);
let redraw = () => {};
inEveryLocale(() => redraw());

/** @param {Outcome} outcome @param {() => void} open */
function drawRow({ table, page }, open) {
  const [name, verdict, details] = table?.row.map((cell) => cell[locale]) ?? [];
  const cells = [[element("button", "", name)], [verdict], prose(details)];
  const tone = table?.isAccepted ? "accepted" : page ? "rejected" : "";
  const row = element("tr", tone, ...cells.map((content) => element("td", "", ...content)));
  row.addEventListener("click", () => {
    for (const other of box.querySelectorAll("tr")) other.ariaCurrent = `${other === row}`;
    open();
  });
  return row;
}

/** @param {Code[]} codes @param {Outcome[]} outcomes Of those that are done, in their order.
 * @param {(code: Code, outcome: Outcome) => void} open */
export function showTable(codes, outcomes, open) {
  redraw = () => showTable(codes, outcomes, open);
  const table = outcomes.at(-1)?.table;
  box.hidden = !table;
  if (!table) return;
  const header = element("tr", "", ...table.header.map((cell) => element("th", "", cell[locale])));
  const rows = outcomes.map((outcome, i) => drawRow(outcome, () => open(codes[i], outcome)));
  const waiting = codes.slice(outcomes.length).map(({ file }) => file);
  const copy = copyButton("copy_table", table.markdown[locale]);
  box.replaceChildren(
    element("summary", "", table.summary[locale]),
    element("table", "", header, ...rows),
    element("p", "", waiting.length > 0 ? say("table_waiting", waiting.join(", ")) : ""),
    element("div", "actions", copy, element("span", "small", say("table_hint"))),
  );
}
