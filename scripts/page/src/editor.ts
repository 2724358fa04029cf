/** The editor, which is CodeMirror. */

import { indentWithTab } from "@codemirror/commands";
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

export class Editor {
  private readonly view = new EditorView({ parent: element("editor") });

  constructor(private readonly onEdit: (text: string) => void) {}

  /** With a new history, so that undo never reaches into another file. */
  show(text: string) {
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
    this.view.setState(EditorState.create({ doc: text, extensions }));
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
