// What the user is writing: the source, its language, and a game of their own.
import facts from "built:facts";
import { Editor } from "./editor.js";
import { languageNamed, languageOfSource } from "./recognise.js";
import { recall, remember } from "./storage.js";
import { inEveryLocale, say } from "./words.js";

export class Draft {
  #menu = pick("#language", HTMLSelectElement);
  #hadText = false;

  /** @param {{check(): void, run(): void, changed(): void}} on */
  constructor(on) {
    const kept = recall("draft");
    /** @param {unknown} value */
    const text = (value) => (typeof value === "string" ? value : "");
    const changed = () => {
      this.#showLanguage();
      const { code, game } = this;
      remember("draft", { source: code.text, language: this.#menu.value, game: game.text });
      on.changed();
    };
    this.code = new Editor(pick("#code", Element), {
      word: "code",
      text: text(kept.source),
      indents: true,
      submit: on.check,
      changed: (isNewText) => {
        // A choice made for one program is not for the next, unless it was made before pasting.
        if (isNewText && this.#hadText) this.#menu.value = "";
        this.#hadText = this.code.text !== "";
        changed();
      },
    });
    this.game = new Editor(pick("#own-game", Element), {
      word: "own_game",
      text: text(kept.game),
      submit: on.run,
      changed,
    });
    this.#hadText = this.code.text !== "";
    this.#menu.append(new Option("", ""), ...facts.languages.map(({ name }) => new Option(name)));
    this.#menu.value = languageNamed(kept.language)?.name ?? "";
    this.#menu.addEventListener("change", changed);
    inEveryLocale(() => this.#showLanguage());
  }

  get isGuessed() {
    return this.#menu.value === "";
  }

  get language() {
    return languageNamed(this.#menu.value) ?? languageOfSource(this.code.text);
  }

  /** @param {string} name Empty to go by the source. */
  choose(name) {
    this.#menu.value = name;
    this.#menu.dispatchEvent(new Event("change"));
  }

  #showLanguage() {
    const guess = languageOfSource(this.code.text);
    this.#menu.options[0].text = guess ? say("recognised", guess.name) : say("automatic");
    this.code.highlightAs(this.language?.name ?? "");
  }
}
