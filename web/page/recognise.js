// Tells a source's language from its looks, or from its file's name.
import facts from "built:facts";

/** @typedef {Facts["languages"][number]} Language */

/** The first that fits wins, so each needs only to differ from those below it.
 * @type {[name: string, sign: RegExp][]} */
const SIGNS = [
  ["C++", /^\s*#\s*include\s*<(bits\/stdc\+\+\.h|\w+)>|^\s*using\s+namespace\s+std/m],
  ["C", /^\s*#\s*include\s*[<"]|^\s*int\s+main\s*\(/m],
  ["Kotlin", /^\s*(private\s+)?fun\s+\w+\s*\(/m],
  ["Rust", /^\s*(pub\s+)?fn\s+\w+\s*\(|^use\s+std::/m],
  ["Java", /^\s*import\s+java\.|\bvoid\s+main\s*\(\s*(final\s+)?String/m],
  [
    "JavaScript",
    /^[^#\n]*(\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std|\bfrom\s+["'])|^\s*(const|let)\s+[\w[{]/m,
  ],
  ["Python", /\b(input|print)\s*\(|^\s*(import|from|def)\s+\w|^\s*(while|for|if)\b.*:/m],
];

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
  return languageNamed(SIGNS.find(([, sign]) => sign.test(short))?.[0] ?? "");
}

/** @param {string} file */
export function languageOfFile(file) {
  const name = file.toLowerCase();
  return facts.languages.find(({ extensions }) => extensions.some((end) => name.endsWith(end)));
}
