import { create } from 'zustand';
import { type CompareData, loadCompareData } from '../../catalog/compare/data';
import { flowPlatform } from '../../catalog/compare/platforms';
import { openingPreset } from '../../catalog/compare/presets';
import type { Design } from '../../catalog/design';
import { noZoom } from '../../charts/zoom';
import { currentAddress, formatAddress, parseAddress, writeAddress } from '../address';
import { fetchText, latestOnly, type Loaded } from '../loading';
import { comparePath, linkTo, presetView, readLink } from './link';
import { mostPins, type View } from './view';

interface State {
  view: View;
  linkProblems: string[];
  /** Counts the times that the whole view was replaced. Half-typed text ends with its visit. */
  visit: number;
  data: Loaded<CompareData>;
}

export const useCompare = create<State>(() => ({
  view: presetView(openingPreset),
  linkProblems: [],
  visit: 0,
  data: {},
}));

const { getState, setState } = useCompare;

export const useView = (): View => useCompare((state) => state.view);

export const loadData = latestOnly(
  () => loadCompareData(fetchText),
  (data) => setState({ data }),
);

/** Browsers refuse to rewrite the address more than a few times a second. */
const writeDelayMs = 400;
let lateWrite: ReturnType<typeof setTimeout> | undefined;
let adjusting: string | undefined;

let writtenHash = '';

function write(how: 'push' | 'replace'): void {
  writeAddress(linkTo(getState().view), how);
  writtenHash = location.hash;
}

function writeNow(): void {
  if (!lateWrite) return;
  dropLateWrite();
  // Back changes the address some time before `hashchange` says so.
  if (formatAddress(parseAddress(writtenHash)) === formatAddress(currentAddress()))
    write('replace');
}

function dropLateWrite(): void {
  clearTimeout(lateWrite);
  lateWrite = undefined;
}

/** A run of changes by one `control`, such as typing or dragging, is one step for the Back button. */
export function change(changes: Partial<View>, control?: string): void {
  const continues = control !== undefined && control === adjusting;
  if (!continues) writeNow();
  adjusting = control;
  setState(({ view }) => ({ view: { ...view, ...changes }, linkProblems: [] }));
  if (continues) lateWrite ??= setTimeout(writeNow, writeDelayMs);
  else write('push');
}

export function finishAdjusting(): void {
  writeNow();
  adjusting = undefined;
}

export function replaceView(view: View): void {
  change(view);
  setState(({ visit }) => ({ visit: visit + 1 }));
}

function followLink(): void {
  dropLateWrite();
  adjusting = undefined;
  const address = currentAddress();
  if (!address.path.startsWith(comparePath)) return;
  const { view, problems } = readLink(address);
  setState(({ visit }) => ({ view, linkProblems: problems, visit: visit + 1 }));
}

/** Shows the view of the link and follows it, until the returned function is called. */
export function openScreen(): () => void {
  followLink();
  if (!getState().data.value) void loadData();
  addEventListener('hashchange', followLink);
  return () => {
    dropLateWrite();
    removeEventListener('hashchange', followLink);
  };
}

export function chooseTechnology(technology: string): void {
  const { view } = getState();
  const [before, after] = [view.technology, technology].map((id) => flowPlatform(id).units[0]);
  // A limit on area means nothing in another unit.
  const limits = before === after ? view.limits : { ...view.limits, area: undefined };
  change({ technology, limits, point: undefined, zoom: noZoom });
}

export const toggled = <T>(items: T[], item: T): T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** When all places are taken, the oldest pin makes room. */
export function togglePin(design: Design): void {
  const { view } = getState();
  const pins = toggled(view.pins, design).slice(-mostPins);
  const kept = Object.entries(view.typedClocks).filter(([id]) => pins.some((pin) => pin.id === id));
  change({ pins, typedClocks: Object.fromEntries(kept) });
}
