// Tells a source's language from its looks, or from its file's name.
import facts from "built:facts";

/** @typedef {Facts["languages"][number]} Language */

const BY_RANK = facts.languages.toSorted((one, other) => one.rank - other.rank);

/** @param {string} name @returns {Language | undefined} */
export function languageNamed(name) {
  return facts.languages.find((language) => language.name === name);
}

/** @param {string} source */
export function languageOfSource(source) {
  // Invisible spaces are the compiler's business. Long lines would only slow the patterns.
  const sample = source
    .slice(0, 20_000)
    .replace(/[^\S\n]+/g, " ")
    .replace(/\n\s+/g, "\n");
  const short = sample.replace(/^(.{300}).+/gm, "$1");
  return BY_RANK.find(({ sign }) => new RegExp(sign, "m").test(short));
}

/** @param {string} file */
export function languageOfFile(file) {
  const name = file.toLowerCase();
  return facts.languages.find(({ extensions }) => extensions.some((end) => name.endsWith(end)));
}

/** @param {import("./other-code.js").Code} code */
export const languageOfCode = ({ source, language }) =>
  languageNamed(language) ?? languageOfSource(source);

/** @param {Language} language */
export const fileFor = ({ name, extensions }) =>
  (/Java$|Kotlin/.test(name) ? "Main" : "main") + extensions[0];
