// Playing a game.
import sample from "text:../../examples/orchard.in";
import { card, notesOf, paragraph, refusalCard, reveal, troubleCard } from "./cards.js";
import { Editor } from "./editor.js";
import { Jobs } from "./jobs.js";
import { fragmentFor } from "./link.js";
import { ReplaySlot } from "./replay.js";
import { inEveryLocale, locale, say } from "./words.js";

const jobs = new Jobs();
const replay = new ReplaySlot(pick("#play-player", Element));
const editor = new Editor(pick("#game-text", Element), { word: "game", submit: () => play() });

/** Draws the answer in the current language. @type {(() => void) | null} */
let drawAnswer = null;
/** The link to what is shown, which need not be played again. */
export let shownFragment = "";

/** @param {number} count @param {number} index */
function gameMenu(count, index) {
  const menu = document.createElement("select");
  menu.setAttribute("aria-label", say("which_game"));
  for (let i = 0; i < count; i++)
    menu.add(new Option(say("game_of", i + 1, count), "", false, i === index));
  menu.addEventListener("change", async () => {
    await play(menu.selectedIndex);
    pick("#answer select", HTMLElement).focus();
  });
  return menu;
}

/** @param {string} input */
function linkButton(input) {
  const button = element("button", "", say("copy_link"));
  const link = () => new URL(fragmentFor(input), location.href).href;
  copyOnClick(button, link, button, () => say("link_copied"));
  return button;
}

/** @param {import("./jobs.js").Ended} outcome @param {PageData | undefined} data @param {number} index */
function answerCard(outcome, data, index) {
  const { trouble, refusal, problem, answer = "", count = 1 } = outcome;
  if (trouble) return troubleCard(trouble, () => play(index));
  if (refusal) return refusalCard(refusal);
  const beside = [
    ...(count > 1 ? [gameMenu(count, index)] : []),
    ...(data ? [linkButton(data.input)] : []),
  ];
  const reason = problem ? [paragraph(problem[locale])] : [];
  return card("", say("answer", answer), beside, [...reason, ...notesOf(outcome)]);
}

/** Shows a card in place of the answer. @param {() => HTMLElement} makeCard */
export function tell(makeCard) {
  present(() => {
    pick("#answer", Element).replaceChildren(makeCard());
    replay.show({});
  });
}

/** @param {() => void} draw */
function present(draw) {
  pick("#play-welcome", HTMLElement).hidden = true;
  (drawAnswer = draw)();
  reveal(pick("#play-view .result", Element));
}

async function play(index = 0) {
  const outcome = await jobs.run({ kind: "play", text: editor.text, index });
  if (!outcome) return;
  editor.mark(outcome.refusal ? [outcome.refusal.line] : []);
  present(() => {
    /** @type {PageData | undefined} */
    const data = outcome.page && JSON.parse(outcome.page[locale]);
    pick("#answer", Element).replaceChildren(answerCard(outcome, data, index));
    replay.show(outcome, data);
    const fragment = data ? fragmentFor(data.input) : "#play";
    pick("#play-tab", HTMLAnchorElement).href = fragment;
    shownFragment = fragment;
    if (!pick("#play-view", HTMLElement).hidden) history.replaceState(null, "", fragment);
  });
}

/** @param {string} text */
export function openGame(text) {
  editor.text = text;
  play();
}

pick("#replay", Element).addEventListener("click", () => play());
pick("#sample", Element).addEventListener("click", () => openGame(sample));
inEveryLocale(() => drawAnswer?.());
