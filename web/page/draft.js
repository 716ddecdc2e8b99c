// What the user is writing: the source, its language, and a game of their own.
import facts from "built:facts";
import { Editor } from "./editor.js";
import { drawOtherCode, keepCode } from "./other-code.js";
import { languageNamed, languageOfCode, languageOfSource } from "./recognise.js";
import { forAllTabs, forThisTab } from "./storage.js";
import { inEveryLocale, say } from "./words.js";

/** @param {Record<string, unknown>} kept */
function fieldsOf({ source = "", language = "", game = "" }) {
  return { source: String(source), language: String(language), game: String(game) };
}

/** A new tab opens with the latest draft of any tab. A tab that is reloaded keeps its own. */
export class CodeForm {
  #menu = pick("#language", HTMLSelectElement);
  /** The source as this tab last saved it. */
  #saved;
  #changed;

  /** @param {{check(): void, run(): void, changed(): void}} on */
  constructor(on) {
    const kept = fieldsOf({ ...forAllTabs.recall("draft"), ...forThisTab.recall("draft") });
    this.#saved = kept.source;
    this.#changed = on.changed;
    this.code = new Editor(pick("#code", Element), {
      word: "code",
      text: kept.source,
      indents: true,
      submit: on.check,
      changed: (isNewText) => {
        // A choice made for one program is not for the next, unless it was made before pasting.
        if (isNewText && this.#saved) this.#menu.value = "";
        this.#saveCode();
      },
    });
    this.game = new Editor(pick("#own-game", Element), {
      word: "own_game",
      text: kept.game,
      submit: on.run,
      changed: () => this.#save({ game: this.game.text }),
    });
    const offered = facts.languages.filter(({ runtime, install }) => runtime || install);
    this.#menu.append(new Option("", ""), ...offered.map(({ name }) => new Option(name, name)));
    this.#menu.value = languageNamed(kept.language)?.name ?? "";
    this.#menu.addEventListener("change", () => this.#saveCode());
    addEventListener("storage", () => this.#keepApart());
    inEveryLocale(() => this.#showLanguage());
    inEveryLocale(() => drawOtherCode(this));
  }

  get current() {
    return { source: this.code.text, language: this.#menu.value };
  }

  get language() {
    return languageOfCode(this.current);
  }

  /** @param {string} name Empty to go by the source. */
  choose(name) {
    this.#menu.value = name;
    this.#saveCode();
  }

  /** What was in the editor stays within reach. @param {import("./other-code.js").Code} code */
  open(code) {
    keepCode([...(code.file ? [code] : []), this.current]);
    this.code.text = code.source;
    this.choose(code.language);
  }

  #saveCode() {
    const { source, language } = fieldsOf(forAllTabs.recall("draft"));
    // Another tab wrote that, and may be closed by now.
    if (source !== this.#saved) keepCode([{ source, language }]);
    this.#saved = this.code.text;
    this.#showLanguage();
    this.#save(this.current);
  }

  /** @param {object} fields Only these, since another tab may have written the others. */
  #save(fields) {
    forAllTabs.remember("draft", { ...fieldsOf(forAllTabs.recall("draft")), ...fields });
    this.#keepApart();
    this.#changed();
  }

  /** While the latest draft is another tab's, this tab holds a copy of its own. */
  #keepApart() {
    const own = { ...this.current, game: this.game.text };
    const isLatest = JSON.stringify(own) === JSON.stringify(fieldsOf(forAllTabs.recall("draft")));
    forThisTab.remember("draft", isLatest ? {} : own);
    drawOtherCode(this);
  }

  #showLanguage() {
    const guess = languageOfSource(this.code.text);
    const [automatic, ...options] = this.#menu.options;
    automatic.text = guess ? say("recognised", guess.name) : say("automatic");
    for (const option of options) {
      if (!languageNamed(option.value)?.runtime) option.text = say("command_only", option.value);
    }
    this.code.highlightAs(this.language?.name ?? "");
  }
}
