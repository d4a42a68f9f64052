import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, StreamLanguage } from '@codemirror/language';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { nextDiagnostic } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, type StateEffect } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { look } from './look';
import { marking } from './marks';

const language = StreamLanguage.define({
  ...verilog,
  languageData: {
    ...verilog.languageData,
    // An apostrophe is part of a number, as in 8'hff.
    closeBrackets: { brackets: ['(', '[', '{'] },
  },
});

const verilogEditing = [
  highlightSelectionMatches(),
  search({ top: true }),
  language,
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  EditorView.contentAttributes.of({ 'aria-label': 'Source code', tabindex: '0' }),
  keymap.of([...closeBracketsKeymap, ...searchKeymap, indentWithTab]),
];

const anyEditing = [
  lineNumbers(),
  marking,
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  drawSelection(),
  history(),
  look,
  EditorState.allowMultipleSelections.of(true),
  // A dropped file is for the page to take. The editor would insert its text.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  keymap.of([...defaultKeymap, ...historyKeymap, { key: 'F8', run: nextDiagnostic }]),
];

export interface Document {
  state: EditorState;
  /** As the project has it, which may be with other line ends than the editor's. */
  text: string;
  scroll?: StateEffect<unknown>;
}

/** Each file's undo history, selection and scroll position, by path. They outlast the editor on screen. */
export class Documents {
  private readonly byPath = new Map<string, Document>();

  /** `editing` is what goes with the language of the files. */
  constructor(private readonly editing: Extension = verilogEditing) {}

  /** A change that was not typed, such as a file dropped over this one, can be undone too. */
  open(path: string, text: string): Document {
    const document = this.byPath.get(path) ?? {
      state: EditorState.create({ doc: text, extensions: [this.editing, anyEditing] }),
      text,
    };
    this.byPath.set(path, document);
    if (document.text !== text) {
      const changes = { from: 0, to: document.state.doc.length, insert: text };
      document.state = document.state.update({ changes }).state;
      document.text = text;
      document.scroll = undefined;
    }
    return document;
  }

  rename(from: string, to: string): void {
    const document = this.byPath.get(from);
    this.byPath.delete(from);
    if (document) this.byPath.set(to, document);
  }
}
