// The diagram of a user's core, drawn from its netlist.
import { Maximize2, Minimize2 } from 'lucide-react';
import {
  type CSSProperties,
  type ReactNode,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { create } from 'zustand';
import { designKey } from '../../../designs/design';
import { Choice } from '../../../ui/controls/Choice';
import { Failure } from '../../../ui/controls/Failure';
import { Provenance } from '../../../ui/controls/Provenance';
import type { Marks } from '../../../ui/diagrams/DiagramView';
import { computedItems } from '../../../ui/diagrams/marks';
import { useLoaded } from '../../../ui/useLoaded';
import { LiveDiagram } from '../panes/LiveDiagram';
import panes from '../panes/panes.module.css';
import type { Snapshot } from '../session';
import { draw, type Drawn } from './draftsman';
import { derivedMark } from './readings';
import styles from './schematic.module.css';
import type { Page } from './sketch';
import { Trail } from './Trail';

interface Props {
  snapshot: Snapshot;
  marks?: Marks;
}

const top: Page = { scope: '' };

/** By design id, so that a page stays open through a rebuild, and when the panes are rearranged. */
const useOpenPages = create<Record<string, Page>>(() => ({}));

function DesignSchematic({ snapshot, marks }: Props): ReactNode {
  const { design, run } = snapshot.session;
  const page = useOpenPages((pages) => pages[design.id] ?? top);
  const [fitted, setFitted] = useState(false);
  // The last page stays until the next is ready. An empty pane takes the first layout meanwhile.
  const [shown, setShown] = useState<Drawn>();
  const { value, error, retry } = useLoaded(JSON.stringify(page), () =>
    draw(design, run.facts.signals, page, (first) => setShown((last) => last ?? first)),
  );
  if (value && value !== shown) setShown(value);

  const root = useRef<HTMLDivElement>(null);
  const open = useCallback(
    (next: Page) => {
      // What was pressed is about to go, and the keyboard should not start again at the top of the page.
      if (!document.activeElement?.matches('select, input')) root.current?.focus();
      useOpenPages.setState({ [design.id]: next });
    },
    [design.id],
  );
  const openModule = useCallback((scope: string) => open({ scope }), [open]);
  useEffect(() => void root.current?.scrollTo(0, 0), [shown]);

  const guessing = Boolean(marks?.hidden.size);
  const ownMarks = useMemo(
    (): Marks | undefined =>
      shown && guessing
        ? { pointed: new Set(), hidden: new Set(computedItems(shown.diagram)) }
        : undefined,
    [shown, guessing],
  );

  const { trail, twoSided, note, page: current } = shown?.sketch ?? {};
  const bounds = shown?.diagram.bounds;
  const fitLabel = fitted ? 'Show it large enough to read' : 'Fit it all in';
  return (
    <>
      <div className={styles.bar}>
        {trail && <Trail trail={trail} onOpen={open} />}
        <span role="status" className={styles.note} title={note}>
          {value || error ? note : 'Drawing the schematic…'}
        </span>
        {shown?.sketch.steps.length ? (
          <span className={styles.legend}>
            {derivedMark}{' '}
            <Provenance
              origin="derived"
              detail={`A value after ${derivedMark} is worked out from the simulated signals before it.`}
            />
          </span>
        ) : null}
        {current && twoSided && (
          <Choice
            label="Part of the module"
            options={[
              { value: false, label: 'Data path' },
              { value: true, label: 'Control' },
            ]}
            value={Boolean((value ? current : page).control)}
            onChange={(control) => open({ scope: current.scope, control })}
          />
        )}
        <button
          className="icon quiet"
          aria-label={fitLabel}
          title={fitLabel}
          onClick={() => setFitted(!fitted)}
        >
          {fitted ? <Maximize2 /> : <Minimize2 />}
        </button>
      </div>
      {error && (
        <Failure title="The schematic was not drawn" message={error} onRetry={retry} slim />
      )}
      <div
        ref={root}
        tabIndex={0}
        role="group"
        aria-label="Drawing"
        aria-busy={!value && !error}
        className={`${panes.drawing} ${styles.drawing}`}
        data-fitted={fitted}
        style={{ '--width': bounds && bounds.right - bounds.left } as CSSProperties}
      >
        {shown && (
          <LiveDiagram
            snapshot={snapshot}
            diagram={shown.diagram}
            marks={ownMarks}
            onOpenModule={openModule}
          />
        )}
      </div>
    </>
  );
}

export default function Schematic(props: Props): ReactNode {
  return <DesignSchematic key={designKey(props.snapshot.session.design)} {...props} />;
}
