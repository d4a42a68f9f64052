import {
  type CSSProperties,
  Fragment,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import type { SignalTable } from '../../../engine/signals';
import { placesOf } from '../../../engine/sourceMap';
import { annotate, type Line, type Meaning } from './annotate';
import { LoopPicker } from './LoopPicker';
import { SignalName } from './SignalName';
import styles from './source.module.css';
import { type Token, tokenise } from './tokens';
import type { Mapped } from './useMapped';
import type { Place } from './usePlace';

interface Piece extends Token {
  meaning?: Meaning;
  tail: string;
}

/** Joins to each signal what follows it, up to a space or the next thing to click on. */
function piecesOf(tokens: Line['tokens']): Piece[] {
  const pieces: Piece[] = [];
  for (const token of tokens) {
    const [last, meaning] = [pieces.at(-1), token.meaning];
    const inert = token.kind !== 'space' && (!meaning || meaning.is === 'constant');
    if (inert && (last?.meaning?.is === 'signal' || last?.meaning?.is === 'word'))
      last.tail += token.text;
    else pieces.push({ ...token, tail: '' });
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
          title={`Open ${meaning.instance.site.prefix.slice(0, -1)}`}
          onClick={() => place.open(meaning.instance)}
        >
          {text}
        </button>
      );
    case 'loop':
      // The list takes the place of the loop's name, and stands before a loop that has none.
      return (
        <Fragment key={key}>
          <LoopPicker loop={meaning.loop} place={place} />
          {text !== meaning.loop.name && ` ${text}`}
        </Fragment>
      );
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

/** Scrolls the listing alone: scrollIntoView would move the page too. `depth` is a share of its height. */
function bringUp(pane: HTMLElement | null, line: number, depth: number): void {
  const row = pane?.querySelector(`[data-line="${line}"]`);
  if (!pane || !row) return;
  const below = row.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollBy(0, below - depth * pane.clientHeight);
}

/** The style sheet keeps the columns only in a pane that is wide enough for whole lines. */
function keepsLines(pane: HTMLElement): boolean {
  const code = pane.querySelector('code');
  return code !== null && getComputedStyle(code).whiteSpace === 'pre-wrap';
}

export const Listing = memo(function Listing({
  place,
  mapped: { map, sources },
  signals,
}: {
  place: Place;
  mapped: Mapped;
  signals: SignalTable;
}): ReactNode {
  const { instance, signal, sought } = place;
  const { file, scope } = instance.site;
  const text = sources.find(({ path }) => path === file)?.text ?? '';
  const tokens = useMemo(() => tokenise(text), [text]);
  const lines = useMemo(() => annotate(tokens, instance, signals), [tokens, instance, signals]);
  const listing = useRef<HTMLDivElement>(null);

  // The first module of a file starts with the comments above it, unless the pane would wrap them.
  const start = scope.span[0].line;
  const isFirst = !tokens.slice(0, start).some((line) => line[0]?.text === 'endmodule');
  useLayoutEffect(() => {
    const pane = listing.current;
    if (isFirst && pane && keepsLines(pane)) pane.scrollTo(0, 0);
    else bringUp(pane, start, 0);
  }, [instance.key, isFirst, start]);
  useEffect(() => {
    if (!sought || !signal) return;
    const { declared, driven } = placesOf(map, signal);
    const target = driven.find((each) => each.file === declared?.file) ?? declared;
    if (target) bringUp(listing.current, target.line, 1 / 3);
  }, [map, signal, sought]);

  return (
    <div
      ref={listing}
      className={styles.listing}
      tabIndex={0}
      role="group"
      aria-label={`${file}. The up and down arrows go through its signals.`}
      onKeyDown={walk}
    >
      {lines.map(({ tokens, leftOut }, line) => {
        const indent = tokens[0]?.kind === 'space' ? tokens[0].text.length : 0;
        return (
          <div
            key={line}
            data-line={line + 1}
            data-left-out={leftOut}
            title={leftOut ? 'Not part of this instance' : undefined}
            style={{ '--indent': indent } as CSSProperties}
          >
            <code>
              {piecesOf(tokens.slice(indent ? 1 : 0)).map((piece, index) =>
                drawn(piece, index, place),
              )}
            </code>
          </div>
        );
      })}
    </div>
  );
});
