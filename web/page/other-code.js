// The menu of code that is not in the editor: what a file, a model solution or another tab took the
// place of, and the files of a table.
import { forAllTabs } from "./storage.js";
import { locale, say } from "./words.js";

/** @typedef {{source: string, language: string, file?: string, time?: number}} Code */

/** Hundreds of solutions, and still a small part of what a browser stores for a site. */
const MOST_CHARACTERS = 500_000;

/** The latest first. @returns {Code[]} */
function keptCode() {
  const { list } = forAllTabs.recall("other-code");
  return Array.isArray(list) ? list.filter((code) => typeof code?.source === "string") : [];
}

/** The oldest make room for them. @param {Code[]} codes */
export function keepCode(codes) {
  const kept = keptCode();
  const all = [...codes.map((code) => ({ ...code, time: Date.now() })), ...kept];
  let characters = 0;
  const list = all
    .filter(({ source }, i) => source.trim() && all.findIndex((it) => it.source === source) === i)
    .map((code) => ({ ...kept.find(({ source }) => source === code.source), ...code }))
    .filter(({ source }, i) => (characters += source.length) < MOST_CHARACTERS || i < codes.length);
  forAllTabs.remember("other-code", { list });
}

/** @param {Code} code */
function labelOf({ source, file, time = 0 }) {
  const when = new Date(time).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });
  return say("code_entry", file ?? say("earlier_code"), source.trim().split("\n").length, when);
}

/** @param {import("./draft.js").CodeForm} draft */
export function drawOtherCode(draft) {
  const menu = pick("#other-code", HTMLSelectElement);
  const { text } = draft.code;
  const listed = keptCode().filter(({ source }) => source !== text);
  const title = say("other_code", listed.length);
  const labels = [title, ...listed.map(labelOf), say("forget_code")];
  menu.replaceChildren(...labels.map((label) => new Option(label)));
  Object.assign(menu, { hidden: listed.length === 0, ariaLabel: title });
  menu.onchange = () => {
    const chosen = listed[menu.selectedIndex - 1];
    if (chosen) return draft.open(chosen);
    forAllTabs.remember("other-code", { list: [] });
    menu.hidden = true;
  };
}
