// A check's outcome, as a card.
import { card, footnote, link, paragraph, refusalCard, troubleCard } from "./cards.js";
import { fileFor } from "./recognise.js";
import { locale, say } from "./words.js";

/** A browser lays out more than this slowly. */
const MOST_SHOWN = 100_000;
/** The site carries it, since it may know of no repository. */
const COMMAND_SOURCE = "snake-source.tar";
const JUDGE = "https://www.acmicpc.net/problem/3190";

/** @param {string} label @param {string} text */
function printed(label, text) {
  const cut = text.length > MOST_SHOWN;
  const half = MOST_SHOWN / 2;
  const shown = cut ? `${text.slice(0, half)}\n${say("cut")}\n${text.slice(-half)}` : text;
  return element("div", "remark", element("strong", "label", label), element("pre", "", shown));
}

/** @param {NonNullable<Outcome["runs"]>} runs */
function printsOf(runs) {
  const word = runs.length > 1 ? "printed_on" : "printed";
  return runs.flatMap(({ expected, output, errors }, i) => [
    printed(say(word, expected, i + 1), output || say("nothing")),
    ...(errors ? [printed(say("printed_errors"), errors)] : []),
  ]);
}

/** Where an accepted solution's author may go next. */
function nextSteps() {
  const handIn = Object.assign(link(say("hand_in"), JUDGE), { target: "_blank" });
  return element("div", "next", handIn, link(say("compare"), "#solution"));
}

/** @param {import("./recognise.js").Language} language */
export function cannotRunCard(language) {
  const { name, install } = language;
  const content = [paragraph(say("cannot_run", name))];
  if (install) {
    const file = fileFor(language);
    const commands = ["sudo apt update", install, `tar xf ${COMMAND_SOURCE} -C ~`];
    content.push(
      paragraph(say("command_steps", COMMAND_SOURCE, file)),
      element("pre", "", [...commands, `~/snake/scripts/run check ${file}`].join("\n")),
      link(say("download", COMMAND_SOURCE), COMMAND_SOURCE),
    );
  }
  return card("", say("no_verdict"), [], content);
}

/**
 * @param {import("./jobs.js").Ended} outcome
 * @param {PageData | undefined} data
 * @param {{retry(): void, goToLine(line: number): void}} actions
 */
export function reportCard(outcome, data, { retry, goToLine }) {
  const { trouble, refusal, problem, runs, notes = [] } = outcome;
  if (trouble) return troubleCard(trouble, retry);
  if (refusal) return refusalCard(refusal);
  if (!data) {
    const reason = paragraph(problem?.[locale] ?? "");
    return card("", say("no_verdict"), [], [reason, ...printsOf(runs ?? [])]);
  }
  const remarks = drawRemarks(runs ? { ...data, errors: "" } : data);
  // Green is for the whole suite.
  const tone = data.verdict !== "accepted" ? "rejected" : runs ? "" : "accepted";
  const summary = remarks[0]?.matches(".summary") ? remarks.splice(0, 1) : [];
  const content = [...remarks, ...printsOf(runs ?? []), ...notes.map(footnote)];
  if (tone === "accepted") content.push(nextSteps());
  const made = card(tone, data.verdict_name ?? "", summary, content);
  made.querySelectorAll(".line").forEach((line, i) => {
    line.addEventListener("click", () => goToLine(data.lines[i].number));
  });
  return made;
}
