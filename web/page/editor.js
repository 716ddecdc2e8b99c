import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, MapMode, StateField } from "@codemirror/state";
import * as view from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { inEveryLocale, say } from "./words.js";

/** @typedef {import("@codemirror/state").EditorState} EditorState */

const { Decoration, EditorView } = view;
const MARK = Decoration.line({ class: "marked" });

/** Each is fetched when it is first needed.
 * @type {Record<string, (() => Promise<import("@codemirror/state").Extension>) | undefined>} */
const GRAMMARS = {
  Python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  "C++": async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  C: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  Java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  JavaScript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
};

/** Every edit so far, by which a line is followed from the time that it was reported. */
const EDITS = StateField.define({
  create: () => /** @type {import("@codemirror/state").ChangeDesc[]} */ ([]),
  update: (edits, { docChanged, changes }) => (docChanged ? [...edits, changes.desc] : edits),
});

/** Where a line is now, or nothing if it is gone.
 * @param {EditorState} then @param {EditorState} now @param {number} number */
function lineNow(then, now, number) {
  const { from, text } = then.doc.line(Math.max(1, Math.min(number, then.doc.lines)));
  /** @type {number | null} Just inside the line, so that a line put in before it pushes it on. */
  let place = from + text.search(/\S|$/) + (text.trim() ? 1 : 0);
  for (const edit of now.field(EDITS).slice(then.field(EDITS).length)) {
    if (place !== null) place = edit.mapPos(place, -1, MapMode.TrackDel);
  }
  return place === null ? undefined : now.doc.lineAt(place);
}

export class Editor {
  #view;
  #grammar = new Compartment();
  #grammarName = "";
  #marks = new Compartment();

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
    const run = () => (submit(), true);
    const keys = ["Ctrl-Enter", "Mod-Enter"].map((key) => ({ key, run }));
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        view.lineNumbers(),
        view.highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
        view.keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
        indents ? view.keymap.of([indentWithTab]) : [],
        history(),
        indentOnInput(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        EDITS,
        this.#marks.of([]),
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
      const label = EditorView.contentAttributes.of({ "aria-label": say(word), tabindex: "0" });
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
    this.#view.dispatch({ changes, selection: { anchor: 0 } });
    this.#view.scrollDOM.scrollTo(0, 0);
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

  /** The lines as they are numbered now, to be marked or gone to after any number of edits. */
  lines() {
    const then = this.#view.state;
    return {
      /** @param {number[]} numbers */
      mark: (numbers) => this.#mark((now) => numbers.flatMap((it) => lineNow(then, now, it) ?? [])),
      /** @param {number} number */
      goTo: (number) => {
        const anchor = lineNow(then, this.#view.state, number)?.to;
        if (anchor === undefined) return;
        this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
        this.#view.focus();
      },
    };
  }

  /** Brings the first to the middle, without moving the page.
   * @param {(now: EditorState) => {from: number}[]} linesIn */
  #mark(linesIn) {
    const marks = EditorView.decorations.compute(["doc"], (now) => {
      const ranges = linesIn(now).map(({ from }) => MARK.range(from));
      return Decoration.set(ranges, true);
    });
    this.#view.dispatch({ effects: this.#marks.reconfigure(marks) });
    const [first] = linesIn(this.#view.state);
    if (!first) return;
    const { scrollDOM } = this.#view;
    scrollDOM.scrollTop = this.#view.lineBlockAt(first.from).top - scrollDOM.clientHeight / 2;
  }
}
