/** The editor, which is CodeMirror. */

import { historyField, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Mistake } from "./messages";
import { element } from "./page";

// A starter's comments are its instructions, so they are not dim.
const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: tags.keyword, color: "var(--magenta)" },
  { tag: tags.string, color: "#7ddc8f" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--yellow)" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.className],
    color: "var(--cyan)",
  },
]);

const KEPT = "pocket-arcade undo";
const FIELDS = { history: historyField };

/** Each file's text, cursor and undo history, by its name. */
type Kept = Record<string, { doc: string } | undefined>;

function keptBeforeAReload(): Kept {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT) ?? "{}") as Kept;
  } catch {
    return {}; // the browser refuses storage
  }
}

export class Editor {
  name = ""; // of the file on show
  private readonly view = new EditorView({ parent: element("editor") });
  private readonly kept = keptBeforeAReload();

  constructor(private readonly onEdit: (text: string) => void) {
    addEventListener("pagehide", () => {
      this.keep();
      try {
        sessionStorage.setItem(KEPT, JSON.stringify(this.kept));
      } catch {
        // Only undo is lost, since the files are stored elsewhere.
      }
    });
  }

  private keep() {
    if (this.name) this.kept[this.name] = this.view.state.toJSON(FIELDS) as Kept[string];
  }

  /** Each file has a history of its own, so that a slip can still be undone after a look away. */
  show(name: string, text: string) {
    const extensions = [
      basicSetup,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      lintGutter(),
      syntaxHighlighting(COLOURS),
      EditorView.darkTheme.of(true),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your code" }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) this.onEdit(update.state.doc.toString());
      }),
    ];
    this.keep();
    this.name = name;
    const kept = this.kept[name];
    let state = kept
      ? EditorState.fromJSON(kept, { extensions }, FIELDS)
      : EditorState.create({ doc: text, extensions });
    if (kept && kept.doc !== text) {
      // Another tab has changed it, and that can be undone too.
      state = state.update({ changes: { from: 0, to: state.doc.length, insert: text } }).state;
    }
    this.view.setState(state);
    this.view.dispatch({
      effects: EditorView.scrollIntoView(state.selection.main, { y: "center" }),
    });
  }

  /** With no line, it takes the mark away. */
  mark({ line, problem = "" }: Mistake) {
    const { state } = this.view;
    const marked = line && line <= state.doc.lines ? [state.doc.line(line)] : [];
    const marks = marked.map(({ from, to }) => ({ from, to, message: problem }));
    const errors = marks.map((mark) => ({ ...mark, severity: "error" as const }));
    const effects = marks.map(({ from }) => EditorView.scrollIntoView(from, { yMargin: 40 }));
    this.view.dispatch(setDiagnostics(state, errors), { effects });
  }

  focus() {
    this.view.focus();
  }
}
