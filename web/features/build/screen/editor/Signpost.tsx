import type { EditorView } from '@codemirror/view';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import type { SourcePlace } from '../../problem';
import styles from './editor.module.css';
import { offsetOf } from './marks';

type Side = 'above' | 'below';

function sideOf(editor: EditorView, place: SourcePlace): Side | undefined {
  const { top, height } = editor.lineBlockAt(offsetOf(editor.state.doc, place));
  const middle = editor.documentTop + top + height / 2;
  const shown = editor.scrollDOM.getBoundingClientRect();
  if (middle < shown.top) return 'above';
  return middle > shown.bottom ? 'below' : undefined;
}

interface Props {
  view: RefObject<EditorView | undefined>;
  place: SourcePlace;
  text: string;
  onGo: (place: SourcePlace) => void;
}

/** Points to a marked line while it is out of view. The text itself never moves under the user. */
export function Signpost({ view, place, text, onGo }: Props): ReactNode {
  const [side, setSide] = useState<Side>();
  useEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const look = (): void => setSide(sideOf(editor, place));
    // It also reports once at the start.
    const resizing = new ResizeObserver(look);
    resizing.observe(editor.scrollDOM);
    editor.scrollDOM.addEventListener('scroll', look);
    return () => {
      resizing.disconnect();
      editor.scrollDOM.removeEventListener('scroll', look);
    };
  }, [view, place]);

  return (
    side && (
      <button className={styles.signpost} data-side={side} onClick={() => onGo(place)}>
        {side === 'above' ? <ArrowUp /> : <ArrowDown />}
        <span>
          Line {place.line}: {text}
        </span>
      </button>
    )
  );
}
