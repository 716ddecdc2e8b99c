// Turns a page of the manual into the site's HTML, so that it is written only once.
import { readFileSync } from "node:fs";
import { cppLanguage as cpp } from "@codemirror/lang-cpp";
import { javaLanguage as java } from "@codemirror/lang-java";
import { javascriptLanguage as js } from "@codemirror/lang-javascript";
import { pythonLanguage as py } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { Marked } from "marked";

/** By a file's extension, or the name after a fence. @type {Record<string, typeof cpp>} */
const GRAMMARS = { cpp, java, js, py };
const SAMPLE = /^\$ cat .*\n([^$]+)\$ snake /gm;
const TRACE = /^\$ echo (.+?) \| snake trace(?:.* --mistake (\S+))?/;
const MODEL = /\[(.+)\]\(\.\.\/submission\/(\w+\.(\w+))\)/g;
/** A link to something in the repository, which the site does not carry. */
const INNER_LINK = /\]\((?!#|https:)/;

/** For an element, or an attribute in single quotes. */
const escaped = (text = "") => text.replace(/[&<']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Coloured as in the editor. @param {string} source @param {string} kind */
function highlighted(source, kind) {
  let html = "";
  /** @param {string} text */
  const put = (text, classes = "") => (html += `<span class="${classes}">${escaped(text)}</span>`);
  highlightCode(source, GRAMMARS[kind].parser.parse(source), classHighlighter, put, () =>
    put("\n"),
  );
  return `<pre tabindex="0">${html}</pre>`;
}

/** web/page/manual.js brings its replays and buttons to life.
 * @param {string} name Of a page in docs. @param {Locale} locale @param {Core} core */
export function htmlOf(name, locale, core) {
  const words = core.facts().words[locale];
  /** @param {string} input */
  const replayOf = (input, mistake = "") => escaped(core.play(input, 0, mistake).page?.[locale]);
  /** @param {RegExpMatchArray} found @param {number} index */
  function sample([, input], index) {
    const title = `${words.sample_number} ${index + 1}`;
    return `<div class="sample" data-replay='${replayOf(input)}'><h4>${title}</h4>
      <pre>${input}</pre><p>${words.answer.replace("{0}", `${core.play(input, 0, "").answer}`)}</p>
      <button id="run-sample-${index + 1}" aria-label="${title}: ${words.run}">${words.run}</button>
      <button aria-label="${title}: ${words.watch}">${words.watch}</button></div>`;
  }
  /** @param {RegExpMatchArray} found */
  const model = ([, language, file, extension]) => `<details class="model">
    <summary>${language} <small class="small">${file}</small></summary>
    <p class="actions"><button>${words.copy_code}</button>
    <button>${words.try_code}</button><span class="small">${words.try_hint}</span></p>
    ${highlighted(readFileSync(`submission/${file}`, "utf8"), extension)}</details>`;

  // False leaves a part to the library.
  const markdown = new Marked({
    renderer: {
      code({ text, lang = "" }) {
        if (lang !== "console") return highlighted(text, lang);
        const [, game, mistake] = TRACE.exec(text) ?? [];
        if (game) return `<div class="trace" data-replay='${replayOf(game, mistake)}'></div>`;
        const samples = [...text.matchAll(SAMPLE)].map(sample).join("");
        return `<div class="sample-cards">${samples}</div><div id="sample-replay"></div>`;
      },
      list: ({ raw }) => [...raw.matchAll(MODEL)].map(model).join("") || false,
      paragraph: ({ raw }) => (INNER_LINK.test(raw) ? "" : false),
    },
    // The site's name is the only first heading.
    walkTokens(token) {
      if (token.type === "heading") token.depth++;
    },
  });
  const ending = locale === "ko" ? ".ko.md" : ".md";
  const text = readFileSync(`docs/${name}${ending}`, "utf8")
    .replaceAll(`](problem${ending})`, "](#problem)")
    .replaceAll(`](solution${ending})`, "](#solution)");
  return markdown.parse(text, { async: false }).replaceAll('href="https', 'target="_blank" $&');
}
