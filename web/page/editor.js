import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import * as view from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { inEveryLocale, say } from "./words.js";

const { Decoration, EditorView } = view;

/** Each is fetched when it is first needed.
 * @type {Record<string, (() => Promise<import("@codemirror/state").Extension>) | undefined>} */
const GRAMMARS = {
  Python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  "C++": async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  C: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  JavaScript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
};

/** @type {import("@codemirror/state").StateEffectType<view.DecorationSet>} */
const setMarks = StateEffect.define();

/** Marked lines follow the edits round them. */
const marks = StateField.define({
  create: () => Decoration.none,
  update: (marked, { changes, effects }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marked.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #grammar = new Compartment();
  #grammarName = "";

  /**
   * @param {Element} parent
   * @param {object} options
   * @param {string} options.word Its label. The word with `_placeholder` shows while it is empty.
   * @param {string} [options.text]
   * @param {boolean} [options.indents] Tab indents; after Escape it moves the focus.
   * @param {() => void} options.submit On Ctrl+Enter.
   * @param {(isNewText: boolean) => void} [options.changed] Told whether all was replaced.
   */
  constructor(parent, { word, text = "", indents = false, submit, changed }) {
    const wording = new Compartment();
    const submitKeys = ["Ctrl-Enter", "Mod-Enter"].map((key) => ({
      key,
      run: () => (submit(), true),
    }));
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        view.lineNumbers(),
        view.highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
        view.keymap.of([
          ...submitKeys,
          ...defaultKeymap,
          ...historyKeymap,
          ...(indents ? [indentWithTab] : []),
        ]),
        history(),
        indentOnInput(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        marks,
        this.#grammar.of([]),
        wording.of([]),
        EditorView.updateListener.of(({ docChanged, changes }) => {
          let keptLength = 0;
          changes.iterGaps((_before, _after, length) => (keptLength += length));
          if (docChanged) changed?.(keptLength === 0);
        }),
      ],
    });
    inEveryLocale(() => {
      const label = EditorView.contentAttributes.of({ "aria-label": say(word) });
      const effects = wording.reconfigure([label, view.placeholder(say(`${word}_placeholder`))]);
      this.#view.dispatch({ effects });
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Undo brings the old text back. */
  set text(insert) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    const effects = [setMarks.of(Decoration.none), EditorView.scrollIntoView(0)];
    this.#view.dispatch({ changes, effects, selection: { anchor: 0 } });
  }

  /** @param {string} name */
  async highlightAs(name) {
    if (name === this.#grammarName) return;
    this.#grammarName = name;
    // Without its grammar the text is only plain.
    const grammar = (await GRAMMARS[name]?.().catch(() => [])) ?? [];
    if (name !== this.#grammarName) return;
    this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar) });
  }

  /** Brings the first into sight, without moving the page. @param {number[]} lines */
  mark(lines) {
    const starts = lines.map((number) => this.#line(number).from);
    const decoration = Decoration.line({ class: "marked" });
    const marked = Decoration.set(
      starts.map((start) => decoration.range(start)),
      true,
    );
    this.#view.dispatch({ effects: setMarks.of(marked) });
    if (starts.length === 0) return;
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(starts[0]);
    const inSight =
      top >= scrollDOM.scrollTop && bottom < scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!inSight) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} [line] Where to put the cursor. */
  focus(line) {
    if (line)
      this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}
