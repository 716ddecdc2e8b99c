// Checking a solution, or several.
import example from "text:../../examples/wrong.py";
import { bringIntoSight, turnTo } from "./address.js";
import { troubleCard, wordCard } from "./cards.js";
import { CodeForm } from "./draft.js";
import { Jobs } from "./jobs.js";
import { lastFailureOf, rememberFailure } from "./last-failure.js";
import { drawOtherCode, keepCode } from "./other-code.js";
import { showProgress } from "./progress.js";
import { fileFor, languageOfCode, languageOfFile } from "./recognise.js";
import { cannotRunCard, reportCard } from "./report.js";
import { Result } from "./result.js";
import { starterButtons } from "./starters.js";
import { survivesReload } from "./storage.js";
import { showTable } from "./table.js";

/** @typedef {import("./other-code.js").Code} Code */

const checks = new Jobs();
const result = new Result(pick("#check-view .result", HTMLElement));
const stopButton = pick("#stop", HTMLElement);
const table = pick("#table", HTMLDetailsElement);
const runOwnGame = () => check(draft.game.text, "run");
const draft = new CodeForm({ check: () => check(), run: runOwnGame, changed });

function changed() {
  // One click must not take the place of the user's code.
  pick("#offer", HTMLElement).hidden = draft.code.text !== "";
  pick("#starters", Element).replaceChildren(...starterButtons(draft));
  pick("#not-kept", HTMLElement).hidden = survivesReload;
  result.markIfStale();
}

/** Notes what is written now, and gives a function that says what of it has changed since.
 * @param {boolean} withGame */
function changeFromNow(withGame) {
  const [source, language, game] = [draft.code.text, draft.language, draft.game.text];
  return () => {
    if (draft.code.text !== source) return "stale";
    if (draft.language !== language) return "stale_language";
    return withGame && draft.game.text !== game ? "stale_game" : "";
  };
}

/** Shows cards that are no verdict, in place of any check. @param {() => HTMLElement[]} cards */
export function tell(cards) {
  checks.stop();
  showProgress(null);
  turnTo("result");
  draft.code.lines().mark([]);
  result.show({ cards, change: changeFromNow(true) });
}

/** Gives a function that shows the outcomes of one check of what is written now.
 * @param {string} button The id of the one that asks for that check. */
function presenter(button) {
  const source = draft.code.text;
  const [codeLines, gameLines] = [draft.code.lines(), draft.game.lines()];
  const retry = () => pick(`#${button}`, HTMLElement).click();
  let change = changeFromNow(button === "run");
  let isFirst = true;
  /** @param {import("./jobs.js").Ended} outcome */
  return (outcome, isCutShort = false) => {
    const checkedAs = languageOfFile(outcome.file ?? "");
    if (checkedAs && checkedAs !== draft.language && !change()) {
      draft.choose(checkedAs.name);
      change = changeFromNow(button === "run");
    }
    /** @type {PageData | undefined} */
    const data = outcome.page && JSON.parse(outcome.page.en);
    if (button === "check" && data?.input) rememberFailure(source, data.input);
    codeLines.mark(data?.lines.map(({ number }) => number) ?? []);
    gameLines.mark(outcome.refusal ? [outcome.refusal.line] : []);
    /** @param {PageData | undefined} worded */
    const cards = (worded) => [
      reportCard(outcome, worded, { retry, goToLine: codeLines.goTo }),
      ...(isCutShort ? [wordCard("unexplained")] : []),
    ];
    result[isFirst ? "show" : "update"]({ cards, page: outcome.page, change });
    isFirst = false;
  };
}

/** @param {Code} code @returns {CheckJob} */
function jobFor(code) {
  const language = languageOfCode(code);
  const file = language?.runtime ? fileFor(language) : "";
  return { kind: "check", source: code.source, file, guessed: !code.language };
}

/** @param {string} [ownGames] In place of the suite.
 * @param {string} [button] The id of the one that asks for it. */
export async function check(ownGames, button = "check") {
  const { language, current } = draft;
  if (current.source.trim() === "") return tell(() => [wordCard("empty")]);
  if (!language) return tell(() => [wordCard("unrecognised")]);
  if (!language.runtime) return tell(() => [cannotRunCard(language)]);

  const present = presenter(button);
  /** What the check has shown so far. @type {Outcome | undefined} */
  let shown;
  stopButton.onclick = () => {
    if (!shown) return tell(() => [wordCard("stopped")]);
    checks.stop();
    showProgress(null);
    present(shown, true);
  };
  turnTo("result");
  table.open = false;
  showProgress({ stage: "start" }, language.name);
  result.wait();
  const job = { ...jobFor(current), lastFailure: lastFailureOf(current.source), ownGames };
  const outcome = await checks.run(job, button, (progress) => {
    if (progress.stage === "explain" && progress.outcome.page?.en !== shown?.page?.en) {
      shown = progress.outcome;
      present(shown);
    }
    showProgress(shown ? { stage: "explain", outcome: shown } : progress, language.name);
  });
  if (!outcome) return;
  showProgress(null);
  if (outcome.trouble && shown) present(shown, true);
  else present(outcome);
}

/** @param {Code} code @param {Outcome} outcome */
function openRow(code, outcome) {
  draft.open(code);
  presenter("check")(outcome);
}

/** Fills the table, and leaves the editor as it is.
 * @param {Code[]} codes @param {() => HTMLElement[]} cards To stand below it. */
export async function checkEach(codes, cards) {
  /** @param {Code} code */
  const languageOf = (code) => languageOfCode(code)?.name ?? "";
  // By language, since only one runtime is loaded at a time.
  codes.sort((one, other) => languageOf(one).localeCompare(languageOf(other)));
  keepCode(codes);
  drawOtherCode(draft);
  /** @type {Outcome[]} */
  const outcomes = [];
  tell(cards);
  table.open = true;
  showTable(codes, outcomes, openRow);
  stopButton.onclick = () => tell(() => [wordCard("stopped")]);
  for (const [row, code] of codes.entries()) {
    /** @param {Progress} progress */
    const follow = (progress) => showProgress(progress, languageOf(code), code.file);
    follow({ stage: "start" });
    const outcome = await checks.run({ ...jobFor(code), name: code.file, row }, "", follow);
    if (!outcome) return;
    const { trouble } = outcome;
    const retry = () => checkEach(codes, cards);
    if (trouble) return tell(() => [troubleCard(trouble, retry)]);
    outcomes.push(outcome);
    showTable(codes, outcomes, openRow);
  }
  showProgress(null);
}

/** @param {Code} code */
export function openSolution(code) {
  draft.open(code);
  bringIntoSight(pick("#check-view .desk", Element));
}

/** @param {string} text */
export function openGame(text) {
  pick("#own", HTMLDetailsElement).open = true;
  draft.game.text = text;
}

pick("#check", Element).addEventListener("click", () => check());
pick("#run", Element).addEventListener("click", runOwnGame);
pick("#example", Element).addEventListener("click", () => {
  // Its first line is about the command.
  draft.open({ source: example.replace(/^#.*\n/, ""), language: "" });
  check();
});
changed();
