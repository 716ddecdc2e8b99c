// Joins the views to the address, to files and to the language switch.
import facts from "built:facts";
import { bringIntoSight, currentTab, linkedGame, showCurrentTab, turnTo } from "./address.js";
import { wordCard } from "./cards.js";
import * as checking from "./check-view.js";
import { resumeAfterReload } from "./deploy.js";
import { MOST_FILE_MB, onDrop, sortFiles } from "./files.js";
import { showLesson } from "./manual.js";
import * as playing from "./play-view.js";
import { inEveryLocale, locale, say, switchLocale } from "./words.js";

function followAddress() {
  showCurrentTab();
  if (currentTab() === "solution") showLesson();
  const game = linkedGame();
  if (game?.isKnown) playing.openLink(game.text);
  else if (game) playing.tell(() => [wordCard("bad_link")]);
}

/** Each file goes where its kind belongs. @param {File[]} files @param {EventTarget | null} [target] */
async function open(files, target) {
  const isPlaying = currentTab() === "play";
  const isOnOwnGame = target instanceof Element && target.closest("#own") !== null;
  const { solutions, games, unreadable } = await sortFiles(files, isPlaying || isOnOwnGame);
  const view = isPlaying && solutions.length === 0 ? playing : checking;
  if (isPlaying && view === checking) turnTo("result");
  if (games.length > 0) view.openGame(games.join("\n"));
  const names = unreadable.join(", ");
  const cards = () => (names ? [wordCard("bad_file", names, MOST_FILE_MB)] : []);
  if (solutions.length === 1) checking.openSolution(solutions[0]);
  if (solutions.length > 1) checking.checkEach(solutions, cards);
  else if (names) view.tell(cards);
}

const chooser = pick("#file", HTMLInputElement);
chooser.addEventListener("change", () => {
  open([...(chooser.files ?? [])]);
  // So that the same file, once mended, can be opened again.
  chooser.value = "";
});
pick("#open", Element).addEventListener("click", () => chooser.click());
onDrop(open);

pick("#locale", Element).addEventListener("click", switchLocale);
inEveryLocale(() => {
  document.documentElement.lang = locale;
  document.title = `snake · ${say("tagline")}`;
  pick("#locale", HTMLElement).lang = locale === "ko" ? "en" : "ko";
  // The players have words of their own.
  for (const part of document.querySelectorAll("header, footer, .desk, .welcome, #progress")) {
    putWords(part, facts.words[locale]);
  }
});

addEventListener("hashchange", () => {
  followAddress();
  bringIntoSight(pick(`[data-tab=${currentTab()}]`, Element));
});
followAddress();
resumeAfterReload();
