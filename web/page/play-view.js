// Playing a game.
import sample from "text:../../examples/orchard.in";
import { fragmentFor } from "./address.js";
import { card, copyButton, footnote, paragraph, refusalCard, troubleCard } from "./cards.js";
import { Editor } from "./editor.js";
import { Jobs } from "./jobs.js";
import { Result } from "./result.js";
import { forThisTab } from "./storage.js";
import { locale, say } from "./words.js";

const jobs = new Jobs();
const result = new Result(pick("#play-view .result", HTMLElement));
const tab = pick("#play-tab", HTMLAnchorElement);
const kept = forThisTab.recall("play");
const editor = new Editor(pick("#game-text", Element), {
  word: "game",
  text: kept.text,
  submit: () => play(),
  changed() {
    keep({ text: editor.text });
    result.markIfStale();
  },
});

/** @param {{text?: string, index?: number, fragment?: string}} fields For after a reload. */
const keep = (fields) => forThisTab.remember("play", { ...forThisTab.recall("play"), ...fields });

/** The address that goes with the text. @param {string} fragment */
function setFragment(fragment) {
  tab.href = fragment;
  keep({ fragment });
  if (!pick("#play-view", HTMLElement).hidden) history.replaceState(null, "", fragment);
}

/** @param {number} count @param {number} index @param {string} text */
function gameMenu(count, index, text) {
  const menu = Object.assign(document.createElement("select"), { ariaLabel: say("which_game") });
  for (let i = 0; i < count; i++)
    menu.add(new Option(say("game_of", i + 1, count), "", false, i === index));
  menu.addEventListener("change", async () => {
    await play(menu.selectedIndex, text);
    document.querySelector("#answer")?.querySelector("select")?.focus();
  });
  return menu;
}

/** @param {string} input */
const linkTo = (input) => new URL(fragmentFor(input), location.href).href;

/** @param {import("./jobs.js").Ended} outcome @param {PageData | undefined} data @param {PlayJob} job */
function answerCard(outcome, data, { text, index }) {
  const { trouble, refusal, problem, answer = "", count = 1, notes = [] } = outcome;
  if (trouble) return troubleCard(trouble, () => play(index));
  if (refusal) return refusalCard(refusal);
  const beside = [];
  if (count > 1) beside.push(gameMenu(count, index, text));
  if (data) beside.push(copyButton("copy_link", linkTo(data.input)));
  const reason = problem ? [paragraph(problem[locale])] : [];
  return card("", say("answer", answer), beside, [...reason, ...notes.map(footnote)]);
}

/** @param {string} text */
const changeFrom = (text) => () => (editor.text === text ? "" : "stale_game");

/** Shows cards in place of the answer. @param {() => HTMLElement[]} cards */
export function tell(cards) {
  jobs.stop();
  tab.href = "#play";
  result.show({ cards, change: changeFrom(editor.text) });
}

async function play(index = 0, text = editor.text) {
  /** @type {PlayJob} */
  const job = { kind: "play", text, index };
  keep({ index });
  const outcome = await jobs.run(job, "replay");
  if (!outcome) return;
  editor.lines().mark(outcome.refusal && text === editor.text ? [outcome.refusal.line] : []);
  const { page } = outcome;
  /** @param {PageData | undefined} data */
  const cards = (data) => [answerCard(outcome, data, job)];
  result.show({ cards, page, change: changeFrom(text) });
  // The page's own trouble says nothing against the link.
  if (!outcome.trouble) setFragment(page ? fragmentFor(JSON.parse(page.en).input) : "#play");
}

/** @param {string} text */
export function openGame(text) {
  editor.text = text;
  play();
}

/** Shows the game of the address, unless it is the one that the text gave.
 * @param {string} text As the link has it. */
export function openLink(text) {
  if (location.hash === tab.hash) return;
  setFragment(location.hash);
  openGame(text);
}

pick("#replay", Element).addEventListener("click", () => play());
pick("#sample", Element).addEventListener("click", () => openGame(sample));
// What this tab showed before it was reloaded.
if (kept.fragment) tab.href = kept.fragment;
if (editor.text && Number.isInteger(kept.index)) play(kept.index);
