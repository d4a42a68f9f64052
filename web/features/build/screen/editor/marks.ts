// What a build says of a file, at its lines. An edit takes it all away, since it is of the earlier text.
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import {
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  type TransactionSpec,
} from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Problem, SourcePlace } from '../../problem';

export interface Marks {
  problems: Problem[];
  /** The line that computes a wrong value, and a few words to stand behind it. */
  fault?: { place: SourcePlace; text: string };
}

/** What in this file matters most: its first error, or else the faulty line. */
export function chiefMark(file: string, marks?: Marks): Marks['fault'] {
  const error = marks?.problems.find(
    ({ severity, place }) => severity === 'error' && place?.file === file,
  );
  if (error?.place) return { place: error.place, text: error.message.replaceAll('`', '') };
  return marks?.fault?.place.file === file ? marks.fault : undefined;
}

/** Without a column, it is where the line's code starts. */
export function offsetOf(doc: Text, { line, column }: Omit<SourcePlace, 'file'>): number {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + (column ? column - 1 : Math.max(0, text.search(/\S/))));
}

function diagnosticOf(state: EditorState, problem: Problem, place: SourcePlace): Diagnostic {
  const from = offsetOf(state.doc, place);
  const word = place.column ? state.wordAt(from) : undefined;
  const to = place.end ? offsetOf(state.doc, place.end) : (word ?? state.doc.lineAt(from)).to;
  const message = [problem.message, problem.advice].join('\n').replaceAll('`', '').trim();
  return { from, to: Math.max(from, to), severity: problem.severity, message };
}

const setFault = StateEffect.define<DecorationSet>();

const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setFault))?.value ?? (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

const dropProblemsOnEdit = EditorState.transactionExtender.of(({ docChanged, startState }) =>
  docChanged ? setDiagnostics(startState, []) : null,
);

export const marking: Extension = [lintGutter(), faultyLine, dropProblemsOnEdit];

export function showMarks(state: EditorState, file: string, marks?: Marks): TransactionSpec[] {
  const { problems = [], fault } = marks ?? {};
  const diagnostics = problems.flatMap((problem) =>
    problem.place?.file === file ? [diagnosticOf(state, problem, problem.place)] : [],
  );
  const lines =
    fault?.place.file === file
      ? Decoration.line({ class: 'cm-fault', attributes: { 'data-fault': fault.text } }).range(
          state.doc.lineAt(offsetOf(state.doc, fault.place)).from,
        )
      : [];
  return [setDiagnostics(state, diagnostics), { effects: setFault.of(Decoration.set(lines)) }];
}
