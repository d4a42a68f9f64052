import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
} from 'react';
import type { SignalTable } from '../../../engine/signals';
import { LoopPicker } from './LoopPicker';
import { type Meaning, meaningsOf } from './meanings';
import { SignalName } from './SignalName';
import styles from './source.module.css';
import type { Token } from './tokens';
import type { Place } from './usePlace';

interface Piece extends Token {
  meaning?: Meaning;
  tail: string;
}

/** Joins to each signal what follows it, up to a space or the next thing to click on. */
function piecesOf(tokens: Token[], meanings: Map<Token, Meaning>): Piece[] {
  const pieces: Piece[] = [];
  for (const token of tokens) {
    const [last, meaning] = [pieces.at(-1), meanings.get(token)];
    const inert = token.kind !== 'space' && (!meaning || meaning.is === 'constant');
    if (inert && (last?.meaning?.is === 'signal' || last?.meaning?.is === 'word'))
      last.tail += token.text;
    else pieces.push({ ...token, meaning, tail: '' });
  }
  return pieces;
}

function drawn({ text, kind, tail, meaning }: Piece, key: number, place: Place): ReactNode {
  switch (meaning?.is) {
    case 'signal':
    case 'word':
      return <SignalName key={key} text={text} tail={tail} meaning={meaning} place={place} />;
    case 'constant':
      return (
        <span key={key} className={styles.name}>
          <span>{text}</span>
          <small>{meaning.value}</small>
        </span>
      );
    case 'instance':
      return (
        <button
          key={key}
          className={styles.module}
          tabIndex={-1}
          title={`Open ${meaning.instance.prefix.slice(0, -1)}`}
          onClick={() => place.open(meaning.instance)}
        >
          {text}
        </button>
      );
    case 'loop':
      return <LoopPicker key={key} loop={meaning.loop} place={place} />;
    default:
      return ['name', 'sign', 'space'].includes(kind) ? (
        text
      ) : (
        <span key={key} data-token={kind}>
          {text}
        </span>
      );
  }
}

/** The listing is one stop for Tab. Up and down then walk through its names, from the first in view. */
function walk(event: KeyboardEvent<HTMLElement>): void {
  const { currentTarget: listing, target, key } = event;
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!step || target instanceof HTMLSelectElement) return;
  const names = [...listing.querySelectorAll('button')];
  const { top } = listing.getBoundingClientRect();
  const next =
    target instanceof HTMLButtonElement
      ? names[names.indexOf(target) + step]
      : names.find((name) => name.getBoundingClientRect().top >= top);
  if (next) event.preventDefault();
  next?.focus();
}

export const Listing = memo(function Listing({
  place,
  signals,
}: {
  place: Place;
  signals: SignalTable;
}): ReactNode {
  const { instance, files, signal, sought } = place;
  const { outline, scopes } = instance;
  const meanings = useMemo(() => meaningsOf(instance, signals, files), [instance, signals, files]);
  const listing = useRef<HTMLDivElement>(null);

  useEffect(() => {
    listing.current?.scrollTo(0, 0);
  }, [instance.key]);
  // Scrolls the listing alone: scrollIntoView would move the page too.
  useEffect(() => {
    const pane = listing.current;
    const selected = '[aria-pressed=true]';
    const name =
      pane?.querySelector(`${selected}[data-driven=true]`) ?? pane?.querySelector(selected);
    if (!sought || !pane || !name) return;
    pane.scrollBy(
      0,
      name.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3,
    );
  }, [signal, sought]);

  return (
    <div
      ref={listing}
      className={styles.listing}
      tabIndex={0}
      role="group"
      aria-label={`${outline.path}. The up and down arrows go through its signals.`}
      onKeyDown={walk}
    >
      {outline.lines.map((tokens, line) => {
        const indent = tokens[0]?.kind === 'space' ? tokens[0].text.length : 0;
        const scope = scopes.get(outline.blockOn[line] ?? outline.root);
        const leftOut = !scope?.built || tokens.some(({ skipped }) => skipped);
        return (
          <div
            key={line}
            data-line={line + 1}
            data-left-out={leftOut}
            title={leftOut ? 'Not part of this instance' : undefined}
            style={{ '--indent': indent } as CSSProperties}
          >
            <code>
              {piecesOf(tokens.slice(indent ? 1 : 0), meanings).map((piece, index) =>
                drawn(piece, index, place),
              )}
            </code>
          </div>
        );
      })}
    </div>
  );
});
