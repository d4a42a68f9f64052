import { max, range } from 'd3-array';
import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useDeferredValue,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Line, Program } from '../../designs/firmware/assembler';
import { count } from '../../lib/text';
import styles from './listing.module.css';
import { hexByte } from './processor';
import { cyclesIn, type Profile } from './profile';

interface Props {
  program: Program;
  current?: Line;
  profile?: Profile;
  onRunTo: (line: Line) => void;
}

interface StretchProps {
  id: string;
  stretch: Line[];
  current?: Line;
  chosen?: Line;
  /** The cycles of its lines, as one text, so that another block with the same counts changes nothing. */
  counts: string;
  /** The cycles of the busiest line. */
  most: number;
}

const stretchLines = 12;

/** So many fill the pane below the current line. Those further down wait until it is painted. */
const firstStretches = 4;

function row(line: Line, cycles: number, { id, current, chosen, most }: StretchProps): ReactNode {
  const { number, label, statement, comment, mnemonic, address, bytes } = line;
  const code = `Address 0x${hexByte(address)}: ${bytes.map(hexByte).join(' ')}`;
  const use = cycles ? `${count(cycles, 'cycle')} in this block. Click to run to it.` : '';
  return (
    <div
      key={number}
      id={`${id}-${number}`}
      role="option"
      aria-selected={line === chosen}
      aria-current={line === current}
      data-line={number}
      title={mnemonic && `${code}. ${use}`}
    >
      <span className={styles.cycles} style={{ '--share': cycles / most } as CSSProperties}>
        {cycles || ''}
      </span>
      <span className={styles.number}>{number}</span>
      <span className={styles.code} data-instruction={Boolean(mnemonic)}>
        {label && <b>{label}: </b>}
        {statement && `${label ? '' : '  '}${statement} `}
        {comment && <span className="muted">; {comment}</span>}
      </span>
    </div>
  );
}

/** A step renders only the stretches of lines that it leaves and enters. */
const Stretch = memo(function Stretch(props: StretchProps): ReactNode {
  const counts = props.counts.split(',').map(Number);
  return (
    <div className={styles.lines}>
      {props.stretch.map((line, index) => row(line, counts[index] ?? 0, props))}
    </div>
  );
});

/** Scrolls only the listing, never the page, and only if the row is near an edge or beyond. */
function reveal(list: HTMLElement | null, line?: Line): void {
  const element = line && list?.querySelector(`[data-line="${line.number}"]`);
  if (!list || !element) return;
  const [inner, outer] = [element.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.top - inner.height < outer.top || inner.bottom + inner.height > outer.bottom) {
    list.scrollTop += inner.top - outer.top - outer.height / 3;
  }
}

/** The program's source. A click on a line runs to it; so do the arrow keys and Enter. */
export function Listing({ program, current, profile, onRunTo }: Props): ReactNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<Line>();
  const lines = useMemo(
    () => program.lines.filter(({ label, statement, comment }) => label || statement || comment),
    [program],
  );
  const stretches = useMemo(
    () => range(0, lines.length, stretchLines).map((at) => lines.slice(at, at + stretchLines)),
    [lines],
  );
  const counts = useMemo(
    () =>
      stretches.map((each) => (profile ? each.map((line) => cyclesIn(line, profile)).join() : '')),
    [stretches, profile],
  );
  const most = useMemo(() => max(profile?.spent ?? []) ?? 1, [profile]);
  const painted = useDeferredValue(true, false);
  const above = current ? Math.ceil(lines.indexOf(current) / stretchLines) : 0;
  const shown = painted ? stretches : stretches.slice(0, above + firstStretches);
  useLayoutEffect(() => reveal(list.current, current), [current]);
  useLayoutEffect(() => reveal(list.current, chosen), [chosen]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const from = chosen ?? current;
    if (step) setChosen(lines[from ? lines.indexOf(from) + step : 0] ?? from);
    else if (event.key === 'Enter' && from) onRunTo(from);
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.listing}>
      <p aria-hidden>
        <span className={styles.cycles}>cycles</span>
        <span className={styles.number}>line</span>
        <span>Click a line to run to it</span>
      </p>
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label="Program: cycles, line number and source. Enter runs to the chosen line."
        aria-activedescendant={chosen && `${id}-${chosen.number}`}
        onKeyDown={onKeyDown}
        onBlur={() => setChosen(undefined)}
        onClick={({ target }) => {
          const number = (target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
          const line = program.lines[Number(number) - 1];
          if (line) onRunTo(line);
        }}
      >
        {shown.map((stretch, index) => (
          <Stretch
            key={index}
            {...{ id, stretch, most }}
            counts={counts[index] ?? ''}
            current={stretch.find((line) => line === current)}
            chosen={stretch.find((line) => line === chosen)}
          />
        ))}
      </div>
    </div>
  );
}
