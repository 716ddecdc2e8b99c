// Joins the two views to the address, to files and to the language switch.
import facts from "built:facts";
import { card, paragraph } from "./cards.js";
import * as checking from "./check-view.js";
import { MOST_FILE_BYTES, onDrop, textOf } from "./files.js";
import { gameIn } from "./link.js";
import * as playing from "./play-view.js";
import { inEveryLocale, locale, say, switchLocale } from "./words.js";

const isPlaying = () => location.hash === "#play" || gameIn(location.hash) !== null;

function followAddress() {
  for (const [name, shown] of Object.entries({ check: !isPlaying(), play: isPlaying() })) {
    pick(`#${name}-view`, HTMLElement).hidden = !shown;
    pick(`#${name}-tab`, HTMLElement).ariaCurrent = shown ? "page" : null;
  }
  const game = gameIn(location.hash);
  if (!game || location.hash === playing.shownFragment) return;
  if (game.isKnown) playing.openGame(game.text);
  else playing.tell(() => card("", say("bad_link"), [], [paragraph(say("bad_link_text"))]));
}

/** @param {File} file */
async function open(file) {
  const text = file.size > MOST_FILE_BYTES ? null : await textOf(file).catch(() => null);
  if (text === null || text.includes("\0")) {
    const reason = () => paragraph(say("bad_file_text", file.name, MOST_FILE_BYTES >> 20));
    (isPlaying() ? playing : checking).tell(() => card("", say("bad_file"), [], [reason()]));
  } else if (isPlaying()) playing.openGame(text);
  else checking.openSource(file.name, text);
}

const chooser = pick("#file", HTMLInputElement);
chooser.addEventListener("change", () => {
  for (const file of chooser.files ?? []) open(file);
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
  for (const part of document.querySelectorAll("header, footer, .desk, .welcome, #stale")) {
    putWords(part, facts.words[locale]);
  }
});
Object.assign(pick("#repository", HTMLElement), {
  href: facts.repository,
  hidden: !facts.repository,
});

addEventListener("hashchange", followAddress);
followAddress();
