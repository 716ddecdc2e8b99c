// The page's language. The words are those of src/wording/web.inc, as the core gave them out.
import facts from "built:facts";
import { forAllTabs } from "./storage.js";

/** @type {Locale} */
export let locale =
  forAllTabs.recall("locale").locale ?? (navigator.language.startsWith("ko") ? "ko" : "en");
if (!Object.hasOwn(facts.words, locale)) locale = "en";

/** @type {(() => void)[]} */
const redraws = [];

/** @param {string} key @param {(string | number)[]} values For {0}, {1} and so on. */
export function say(key, ...values) {
  return filled(facts.words[locale][key], ...values);
}

/** Draws now, and again whenever the language changes. @param {() => void} draw */
export function inEveryLocale(draw) {
  redraws.push(draw);
  draw();
}

export function switchLocale() {
  locale = locale === "ko" ? "en" : "ko";
  forAllTabs.remember("locale", { locale });
  for (const draw of redraws) draw();
}
