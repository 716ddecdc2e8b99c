// Checking a solution.
import downloads from "built:downloads";
import example from "text:../../examples/wrong.py";
import { card, paragraph, reveal, wayToCommand } from "./cards.js";
import { Draft } from "./draft.js";
import { Jobs } from "./jobs.js";
import { lastFailureOf, rememberFailure } from "./last-failure.js";
import { megabytes, showProgress } from "./progress.js";
import { languageOfFile, languageOfSource } from "./recognise.js";
import { ReplaySlot } from "./replay.js";
import { reportCard } from "./report.js";
import { inEveryLocale, locale, say } from "./words.js";

const TYPING_PAUSE_MS = 300;

const checks = new Jobs();
/** Apart from the checks, which hold their core for as long as they last. */
const foresight = new Jobs();
const replay = new ReplaySlot(pick("#check-player", Element));
const result = pick("#check-view .result", HTMLElement);
const stopButton = pick("#stop", HTMLElement);
const draft = new Draft({ check: () => check(), run: () => check(draft.game.text), changed });

/** @type {Set<RuntimeName>} */
const loaded = new Set();
/** The source that the report is about, if it is about one. @type {string | null} */
let checkedSource = null;
/** Draws the report in the current language. @type {(() => void) | null} */
let drawReport = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let typing;

/** @param {import("./recognise.js").Language} language */
const fileFor = ({ name, extensions }) =>
  (/Java$|Kotlin/.test(name) ? "Main" : "main") + extensions[0];

function changed() {
  // One click must not take the place of the user's code.
  pick("#example", HTMLElement).hidden = draft.code.text !== "";
  pick("#stale", HTMLElement).hidden = checkedSource === null || checkedSource === draft.code.text;
  clearTimeout(typing);
  typing = setTimeout(foresee, TYPING_PAUSE_MS);
}

/** Says what the browser cannot do for this source, and what a check will download. */
async function foresee() {
  const { language } = draft;
  const source = draft.code.text;
  const said = [];
  if (language?.runtime && source) {
    const outcome = await foresight.run({ kind: "foresee", source, file: fileFor(language) });
    if (!outcome) return;
    said.push(...(outcome.notes ?? []).map((note) => note[locale]));
    const size = Object.values(downloads[language.runtime]).reduce((a, b) => a + b);
    if (!loaded.has(language.runtime) && size > 1e6) {
      said.push(say("will_download", language.name, megabytes(size)));
    }
  } else {
    foresight.stop();
    if (language && !language.runtime) said.push(say("needs_command", language.name));
  }
  pick("#foreseen", Element).replaceChildren(...said.map(paragraph));
}

/** @param {Progress | null} progress @param {string} [language] */
function setBusy(progress, language) {
  const hadFocus = document.activeElement === stopButton;
  stopButton.hidden = progress === null;
  if (hadFocus && stopButton.hidden) pick("#check", HTMLElement).focus();
  result.classList.toggle("busy", progress !== null);
  pick("#welcome", HTMLElement).hidden = true;
  showProgress(progress, language);
}

/** @param {() => void} draw @param {string | null} source */
function present(draw, source) {
  [drawReport, checkedSource] = [draw, source];
  setBusy(null);
  draw();
  changed();
  reveal(result);
}

/** Shows a card that is no verdict, in place of any check. @param {() => HTMLElement} makeCard */
export function tell(makeCard) {
  checks.stop();
  draft.code.mark([]);
  present(() => {
    pick("#report", Element).replaceChildren(makeCard());
    replay.show({});
  }, null);
}

/** @param {string} word */
const tellWord = (word) => tell(() => card("", say(word), [], [paragraph(say(`${word}_text`))]));

/** @param {string} [ownGames] In place of the suite. */
async function check(ownGames) {
  const { language, isGuessed: guessed } = draft;
  const source = draft.code.text;
  if (source.trim() === "") return tellWord("empty");
  if (!language) return tellWord("unrecognised");
  const { name, runtime } = language;
  const file = fileFor(language);
  if (!runtime) {
    const reason = () => paragraph(say("needs_command", name));
    return tell(() => card("", say("no_verdict"), [], [reason(), ...wayToCommand(file)]));
  }

  setBusy({ stage: "start" }, name);
  reveal(result);
  const outcome = await checks.run(
    { kind: "check", source, file, guessed, lastFailure: lastFailureOf(source), ownGames },
    (progress) => setBusy(progress, name),
  );
  if (!outcome) return;
  if (outcome.file) loaded.add(runtime);
  /** @returns {PageData | undefined} */
  const dataNow = () => outcome.page && JSON.parse(outcome.page[locale]);
  const data = dataNow();
  if (ownGames === undefined && data?.input) rememberFailure(source, data.input);
  const isCurrent = source === draft.code.text;
  draft.code.mark(isCurrent && data ? data.lines.map(({ number }) => number) : []);
  draft.game.mark(outcome.refusal ? [outcome.refusal.line] : []);
  const checkedAs = languageOfFile(outcome.file ?? file) ?? language;
  if (isCurrent && checkedAs !== language) draft.choose(checkedAs.name);

  const actions = { retry: () => check(ownGames), goToLine: draft.code.focus.bind(draft.code) };
  const draw = () => {
    const worded = dataNow();
    pick("#report", Element).replaceChildren(reportCard(outcome, worded, actions));
    replay.show(outcome, worded);
  };
  present(draw, data ? source : null);
}

/** @param {string} name @param {string} text */
export function openSource(name, text) {
  draft.code.text = text;
  const byName = languageOfFile(name);
  draft.choose(byName && byName !== languageOfSource(text) ? byName.name : "");
}

/** @type {Record<string, () => void>} */
const buttons = {
  check: () => check(),
  run: () => check(draft.game.text),
  stop: () => tellWord("stopped"),
  example() {
    // Its first line is about the command.
    openSource("wrong.py", example.replace(/^#.*\n/, ""));
    check();
  },
};
for (const [id, action] of Object.entries(buttons)) {
  pick(`#${id}`, Element).addEventListener("click", action);
}
inEveryLocale(() => {
  drawReport?.();
  changed();
});
