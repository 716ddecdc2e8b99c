// The cards that say how a job ended, and their parts.
import { locale, say } from "./words.js";

/** @param {string} tone @param {string} title @param {Node[]} beside @param {Node[]} content */
export function card(tone, title, beside, content) {
  const headline = element("div", "headline", element("h2", "", title), ...beside);
  const made = element("div", `card report ${tone}`, headline, ...content);
  // So that the keyboard can scroll them.
  for (const listing of made.querySelectorAll("pre")) listing.tabIndex = 0;
  return made;
}

/** @param {string} text */
export const paragraph = (text) => element("p", "", ...prose(text));

/** @param {string} text @param {string} href */
export const link = (text, href) => Object.assign(element("a", "", text), { href });

/** @param {string} word @param {string} text */
export const copyButton = (word, text) =>
  copyOnClick(element("button", "", say(word)), text, say("copied"));

/** @param {Worded<string>} note */
export const footnote = (note) => element("p", "small", ...prose(note[locale]));

/** A card of two words: its title, and the same with `_text`.
 * @param {string} word @param {(string | number)[]} values */
export function wordCard(word, ...values) {
  return card("", say(word, ...values), [], [paragraph(say(`${word}_text`, ...values))]);
}

/** @param {NonNullable<Outcome["refusal"]>} refusal */
export function refusalCard({ line, cause, hint }) {
  return card("rejected", say("refused", line), [], [paragraph(cause[locale]), footnote(hint)]);
}

/** @param {Error} trouble @param {() => void} retry */
export function troubleCard(trouble, retry) {
  const made = wordCard(trouble.name === "LoadError" ? "load_failed" : "broke");
  const button = Object.assign(element("button", "", say("retry")), { onclick: retry });
  made.append(element("p", "small", trouble.message), button);
  return made;
}
