// The box in which a lesson is typed. Only this file knows CodeMirror, which a pupil never loads.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import {
  HighlightStyle,
  Language,
  defineLanguageFacet,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { parser } from "@lezer/markdown";

/** @import {Fault} from "./preview.js" */

const FRONT_MATTER = /^---\n[^]*?\n---$/m;
const MONO = "ui-monospace, SFMono-Regular, Menlo, Consolas, monospace";
const wavy = (/** @type {string} */ colour) => ({
  backgroundImage: "none",
  textDecoration: `underline wavy ${colour}`,
  textUnderlineOffset: "3px",
});

// The colours are the page's own, and so follow it between light and dark.
const LOOK = [
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: MONO, lineHeight: "1.5" },
    ".cm-content": { caretColor: "currentcolor", padding: "10px 0 3em" },
    ".cm-line": { padding: "0 10px" },
    ".cm-placeholder": { color: "var(--ck-quiet)" },
    ".cm-gutters": { background: "none", color: "var(--ck-quiet)", border: "none" },
    ".cm-lineNumbers .cm-gutterElement": { fontSize: "12px", lineHeight: "2", minWidth: "2.4em" },
    ".cm-gutter-lint": { width: "16px" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "7px 3px 0" },
    ".cm-lint-marker": { width: "10px", height: "10px" },
    ".cm-lintRange-error": wavy("var(--ck-wrong)"),
    ".cm-lintRange-info": wavy("var(--ck-quiet)"),
    ".cm-tooltip": {
      maxWidth: "min(36em, 90vw)",
      background: "var(--ck-page)",
      border: "1px solid var(--ck-line)",
    },
    ".ck-fenced": { background: "var(--ck-tint)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.heading, tags.labelName], color: "var(--ck-accent)", fontWeight: "700" },
      { tag: [tags.processingInstruction, tags.url], color: "var(--ck-accent)" },
      { tag: tags.strong, fontWeight: "700" },
      { tag: tags.emphasis, fontStyle: "italic" },
    ]),
  ),
  EditorView.decorations.compute(["doc"], (state) => {
    const tinted = Decoration.line({ class: "ck-fenced" });
    const lines = [];
    for (const { from, to } of fencesOf(state)) {
      for (let n = state.doc.lineAt(from).number; n <= state.doc.lineAt(to).number; n++)
        lines.push(tinted.range(state.doc.line(n).from));
    }
    return Decoration.set(lines);
  }),
];

/** @param {EditorState} state */
function fencesOf(state) {
  return syntaxTree(state).topNode.getChildren("FencedCode");
}

export class TextBox {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} host
   * @param {{label: string, hint: string, onChange: () => void, onMove: () => void}} options
   */
  constructor(host, { label, hint, onChange, onMove }) {
    this.#extensions = [
      new Language(defineLanguageFacet(), parser),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      lineNumbers(),
      lintGutter(),
      placeholder(hint),
      LOOK,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // CodeMirror would paste a dropped file as it is.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged) onChange();
        else if (selectionSet) onMove();
      }),
    ];
    // In a shadow root, CodeMirror adopts its styles. Elsewhere it would add a <style>, which a
    // strict content security policy forbids and instant navigation removes.
    const root = host.attachShadow({ mode: "open" });
    const view = (this.#view = new EditorView({ parent: root, root }));
    // The list of faults grows over the last lines, where the author may be typing.
    new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true })).observe(
      host,
    );
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get frontMatter() {
    const found = FRONT_MATTER.exec(this.text);
    return found?.index === 0 ? found[0] : "";
  }

  /** How many fences start at or before the cursor. */
  get fencesPassed() {
    const { state } = this.#view;
    return fencesOf(state).filter(({ from }) => from <= state.selection.main.head).length;
  }

  /** @param {string} text Another lesson, which Undo does not take back. */
  open(text) {
    const state = EditorState.create({ doc: text, extensions: this.#extensions });
    this.#view.setState(state.update({ selection: { anchor: state.doc.length } }).state);
  }

  /** @param {string} block It goes below the paragraph or block that has the cursor. */
  insert(block) {
    const { text } = this;
    let at = Math.max(this.frontMatter.length, this.#view.state.selection.main.head);
    const around = parser.parse(text).topNode.childAfter(at - 1);
    if (around && around.from <= at) at = around.to;
    const [before, after] = [text.slice(0, at).trimEnd(), text.slice(at).replace(/^\s*\n/, "")];
    const added = `${before && "\n\n"}${block.trim()}\n`;
    this.#view.dispatch({
      changes: { from: before.length, to: text.length - after.length, insert: `${added}\n` },
      selection: { anchor: before.length + added.length + (after ? 0 : 1) },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  /** @param {Fault[]} faults */
  mark(faults) {
    const marks = faults.map(({ line, cause, advice }) => {
      const { from, to } = this.#line(line);
      return /** @type {const} */ ({
        from,
        to,
        message: cause,
        severity: advice ? "info" : "error",
      });
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** @param {number} line */
  goTo(line) {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /** @param {number} number The text may have grown shorter since it was compiled. */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(1, number), doc.lines));
  }
}
