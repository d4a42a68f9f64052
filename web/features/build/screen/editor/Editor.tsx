import { EditorView } from '@codemirror/view';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { limitText, type TextLimits } from '../../../../ui/textLimits';
import type { SourcePlace } from '../../problem';
import type { Document, Documents } from './documents';
import styles from './editor.module.css';
import { chiefMark, type Marks, offsetOf, showMarks } from './marks';
import { Signpost } from './Signpost';

interface Props {
  documents: Documents;
  path: string;
  text: string;
  limits: TextLimits;
  /** They must be of this very text. */
  marks?: Marks;
  /** The cursor goes there, and then `onArrive` is called. */
  goal?: SourcePlace;
  onArrive: () => void;
  /** The user asks for a place to become the `goal`. */
  onGo: (place: SourcePlace) => void;
  onFocus?: () => void;
  onChange: (text: string, pasted: boolean) => void;
  /** The text stays as it was. */
  onRefuse: (reason: string) => void;
}

/** One file at a time. */
export function Editor(props: Props): ReactNode {
  const { documents, path, text, limits, marks, goal, onArrive, onChange, onRefuse } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const shown = useRef<Document>(undefined);

  const admits = useEffectEvent(({ length, lines }: EditorView['state']['doc']): boolean => {
    const fits = length <= limits.characters && lines <= limits.lines;
    if (!fits) onRefuse(`Nothing was added. ${limitText(limits)}`);
    return fits;
  });
  const changed = useEffectEvent(onChange);
  const arrived = useEffectEvent(onArrive);

  useLayoutEffect(() => {
    const editor = (view.current = new EditorView({
      parent: parent.current ?? undefined,
      dispatchTransactions(transactions) {
        const edits = transactions.filter(({ docChanged }) => docChanged);
        const grown = edits.filter(({ changes }) => changes.newLength > changes.length);
        if (!grown.every(({ newDoc }) => admits(newDoc))) return;
        editor.update(transactions);
        const document = shown.current;
        if (!document) return;
        document.state = editor.state;
        if (!edits.length) return;
        document.text = editor.state.doc.toString();
        const pasted = edits.some((edit) => edit.isUserEvent('input.paste'));
        changed(document.text, pasted);
      },
    }));
    return () => {
      if (shown.current) shown.current.scroll = editor.scrollSnapshot();
      shown.current = undefined;
      editor.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    const document = documents.open(path, text);
    if (!editor || document.state === editor.state) return;
    if (shown.current && shown.current !== document) shown.current.scroll = editor.scrollSnapshot();
    shown.current = document;
    editor.setState(document.state);
    editor.dispatch({ effects: document.scroll ?? EditorView.scrollIntoView(0) });
  }, [documents, path, text]);

  useLayoutEffect(() => {
    view.current?.dispatch(...showMarks(view.current.state, path, marks));
  }, [documents, path, marks]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || goal?.file !== path) return;
    const anchor = offsetOf(editor.state.doc, goal);
    const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
    editor.dispatch({ selection: { anchor }, effects });
    editor.focus();
    arrived();
  }, [goal, path]);

  const chief = chiefMark(path, marks);
  return (
    <>
      <div ref={parent} className={styles.editor} onFocus={props.onFocus} />
      {chief && <Signpost view={view} {...chief} onGo={props.onGo} />}
    </>
  );
}
