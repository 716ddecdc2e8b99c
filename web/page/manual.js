// The statement and the lesson, whose HTML web/tools/manual.mjs makes from pages of the manual.
import problem from "built:manual/problem";
import { LoadError } from "../remote.js";
import { troubleCard } from "./cards.js";
import { check, openSolution } from "./check-view.js";
import { reloadIfOutdated } from "./deploy.js";
import { codeOf } from "./files.js";
import { inEveryLocale, locale, say } from "./words.js";

/** @param {Element} holder @returns {PageData} */
const replayIn = (holder) => JSON.parse(holder.getAttribute("data-replay") ?? "");

/** Alone, a game shows its deque. Beside a mistake, it has the catalogue's fix.
 * @param {Element} trace */
function setUpTrace(trace) {
  const data = replayIn(trace);
  new Player(trace, data, { compact: true, deque: data.games.length === 1 });
  const remarks = data.remarks.filter(({ kind }) => kind === "fix");
  trace.append(...drawRemarks({ ...data, remarks, markdown: "" }));
}

/** @param {Element} sample */
function setUpSample(sample) {
  const [run, watch] = sample.querySelectorAll("button");
  run.addEventListener("click", () => check(replayIn(sample).input, run.id));
  watch.addEventListener("click", () => {
    const stage = pick("#sample-replay", Element);
    new Player(stage, replayIn(sample), { compact: true });
    pick(".play", HTMLElement, stage).click();
    pick(".play", HTMLElement, stage).focus();
    stage.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Element} model */
function setUpModel(model) {
  const [name, text] = ["small", "pre"].map((part) => pick(part, Element, model).textContent);
  const [copy, open] = model.querySelectorAll("button");
  copyOnClick(copy, text, say("copied"));
  open.addEventListener("click", () => openSolution(codeOf(name, text)));
}

/** @param {Element} article @param {Worded<string>} html The build's own, and never a user's. */
function show(article, html) {
  inEveryLocale(() => {
    article.innerHTML = html[locale];
    article.querySelectorAll(".trace").forEach(setUpTrace);
    article.querySelectorAll(".sample").forEach(setUpSample);
    article.querySelectorAll(".model").forEach(setUpModel);
  });
}

/** It is fetched only for those who ask for it. */
export async function showLesson() {
  const lesson = pick("#lesson", Element);
  try {
    if (!lesson.querySelector(".model"))
      show(lesson, (await import("built:manual/solution")).default);
  } catch (error) {
    await reloadIfOutdated("solution-tab");
    lesson.replaceChildren(troubleCard(new LoadError(String(error)), showLesson));
  }
}

show(pick("#statement", Element), problem);
