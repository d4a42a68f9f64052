// Where the user was in each view: how far it was scrolled, and the pages of its lists. The
// browser's own restoring comes before a screen has drawn itself, and so finds nothing to scroll.
import { create } from 'zustand';
import { formatAddress, parseAddress } from './address';
import { useHash } from './addressBar';

/** By the name of each list. */
type Pages = Record<string, { order: string; page: number }>;

interface Place {
  /** By `data-scroll`, which a part that scrolls by itself may have. The window's name is empty. */
  offsets: [name: string, left: number, top: number][];
  pages: Pages;
}

export const usePages = create<Pages>(() => ({}));

const mostPlaces = 1000;
/** A view that is slow to draw gets this long to grow to its old height. */
const patienceMs = 5000;
const steadyFrames = 10;

const places = new Map<string, Place>();
const lastViews = new Map<string, string>();

const screenOf = (hash: string): string => `/${parseAddress(hash).path.split('/')[1]}`;

/** The link to the view in which a screen was left. */
export const lastViewOf = (screen: string): string => lastViews.get(screen) ?? `#${screen}`;

const viewOf = (hash: string): string => formatAddress(parseAddress(hash));

const scrollers = (): Map<string, Element> =>
  new Map([
    ['', document.documentElement],
    ...[...document.querySelectorAll<HTMLElement>('[data-scroll]')].map(
      (part) => [part.dataset.scroll ?? '', part] as const,
    ),
  ]);

let frame = 0;

function stopRestoring(): void {
  cancelAnimationFrame(frame);
  frame = 0;
}

function restore({ offsets, pages }: Place): void {
  usePages.setState(pages, true);
  const until = performance.now() + patienceMs;
  let steady = 0;
  function step(): void {
    const parts = scrollers();
    steady++;
    for (const [name, left, top] of offsets) {
      const part = parts.get(name);
      if (part && Math.hypot(part.scrollLeft - left, part.scrollTop - top) < 2) continue;
      part?.scrollTo(left, top);
      steady = 0;
    }
    frame = steady < steadyFrames && performance.now() < until ? requestAnimationFrame(step) : 0;
  }
  frame = requestAnimationFrame(step);
}

// The screen that is being left is still drawn.
useHash.subscribe((hash, left) => {
  const view = viewOf(left);
  lastViews.set(screenOf(left), view);
  if (!frame) {
    places.delete(view);
    places.set(view, {
      offsets: [...scrollers()].map(([name, part]) => [name, part.scrollLeft, part.scrollTop]),
      pages: usePages.getState(),
    });
    if (places.size > mostPlaces) places.delete(places.keys().next().value ?? '');
  }
  if (screenOf(hash) === screenOf(left)) return;
  stopRestoring();
  usePages.setState({}, true);
  scrollTo(0, 0);
});

/** A link opens its view afresh, unless it has `data-resumes`. Back and Forward return to theirs. */
let linked: string | undefined;

addEventListener(
  'click',
  ({ target }) =>
    (linked = (target as Element).closest?.<HTMLAnchorElement>('a:not([data-resumes])')?.href),
  true,
);

addEventListener('hashchange', ({ isTrusted, newURL }) => {
  stopRestoring();
  const place = isTrusted && newURL !== linked && places.get(viewOf(useHash.getState()));
  linked = undefined;
  if (place) restore(place);
});

for (const type of ['wheel', 'pointerdown', 'keydown']) addEventListener(type, stopRestoring, true);

// After a reload, or a visit to another site, only the browser knows the place.
addEventListener('pageshow', () => (history.scrollRestoration = 'manual'));
addEventListener('pagehide', () => (history.scrollRestoration = 'auto'));
