// What is said about a game or a check.

/**
 * @typedef {object} PageData As src/report/page.cpp makes it.
 * @property {string} language
 * @property {string} title
 * @property {string} [verdict] Only for a check, as are the next six.
 * @property {string} [verdict_name]
 * @property {{number: number, text: string, reason: string}[]} lines Of the program, to look at.
 * @property {{line: number, from: string, to: string}} [mend]
 * @property {string} [errors] The compiler's, or the end of the program's standard error.
 * @property {string} [markdown]
 * @property {RecordedRun} [run]
 * @property {{kind: string, label: string, text: string, id: string}[]} remarks
 * @property {string} input
 * @property {number} opening The second to show first.
 * @property {number} last The last second of any game.
 * @property {Replay[]} games None; or the right one, and perhaps one that goes wrong.
 * @property {Record<string, string>} words
 */

/** A line of code, with the tokens marked in which it differs from another.
 * @param {string} text @param {string} other @param {"del" | "ins"} mark */
function markedAgainst(text, other, mark) {
  const [mine, theirs] = [text, other].map((line) => line.split(/(\w+|[\s()[\],;])/u));
  const shared = Math.min(mine.length, theirs.length);
  let [front, back] = [0, 0];
  while (front < shared && mine[front] === theirs[front]) front++;
  while (front + back < shared && mine.at(-1 - back) === theirs.at(-1 - back)) back++;
  const changed = element(mark, "", ...mine.splice(front, mine.length - front - back));
  return element("code", mark, ...mine.slice(0, front), changed, ...mine.slice(front));
}

/** It stays folded, since our users are training.
 * @param {NonNullable<PageData["mend"]>} mend @param {PageData["words"]} words */
function drawMend({ line, from, to }, words) {
  const edit = [markedAgainst(from, to, "del"), markedAgainst(to, from, "ins")];
  const content = [element("p", "", filled(words.mend_passes, line)), ...edit];
  return element("details", "remark mend", element("summary", "", words.mend), ...content);
}

/** @param {PageData} data @returns {HTMLElement[]} */
function drawRemarks({ remarks, lines, mend, errors, markdown, words }) {
  /** @param {string} kind @param {string} label @param {...(Node | string)} content */
  const block = (kind, label, ...content) =>
    element("div", `remark ${kind}`, label && element("strong", "label", label), ...content);
  /** @param {PageData["remarks"][number]} remark */
  const drawRemark = ({ kind, label, text, id }) => {
    // A summary quotes the program's output, whose backticks are its own.
    const sentence = element("p", "", ...(kind === "summary" ? [text] : prose(text)));
    return block(kind, label, id && element("small", "id", id), sentence);
  };
  const drawnLines = lines.map(({ number, text, reason }) => {
    const code = [element("span", "number", `${number}`), element("code", "", text)];
    return element("div", "line", ...code, element("p", "reason", ...prose(reason)));
  });
  const errorText = Object.assign(element("pre", "", errors ?? ""), { tabIndex: 0 });
  const copy = element("button", "minor", words.markdown);
  return [
    ...remarks.filter(({ kind }) => kind !== "note").map(drawRemark),
    ...(lines.length > 0 ? [block("lines", words.lines, ...drawnLines)] : []),
    ...(mend ? [drawMend(mend, words)] : []),
    ...remarks.filter(({ kind }) => kind === "note").map(drawRemark),
    ...(errors ? [block("errors", words.errors, errorText)] : []),
    ...(markdown ? [block("markdown", "", copyOnClick(copy, markdown, words.copied))] : []),
  ];
}
