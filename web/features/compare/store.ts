import { create } from 'zustand';
import type { Design } from '../../designs/design';
import { watchDesigns } from '../../designs/loaded';
import { fetchText, latestOnly, type Loaded } from '../../lib/site/loading';
import { type CompareData, loadCompareData } from '../../results/data';
import { currentAddress, writeAddress } from '../../ui/address/addressBar';
import { noZoom } from '../../ui/charts/zoom';
import { revealing } from './chart/revealing';
import { flowPlatform, type Platform } from './entries/platforms';
import { openingPreset } from './entries/presets';
import { beyondOpening, comparePath, linkTo, presetView, readLink } from './link';
import type { OwnPoint } from './own/point';
import { mostPins, type View, type Wishes } from './view';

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

/** Without the wishes, so that no control or caption can show one that is not in force. */
export const useView = (): Omit<View, keyof Wishes> => useCompare((state) => state.view);

/** For links, and for working out what is in force. */
export const useWholeView = (): View => useCompare((state) => state.view);

export const loadData = latestOnly(
  () => loadCompareData(fetchText),
  (data) => setState({ data }),
);

const onThisScreen = (): boolean => currentAddress().path.startsWith(comparePath);

let adjusting: string | undefined;

/** A run of changes by one `control`, such as typing or dragging, is one step for the Back button. */
export function change(changes: Partial<View>, control?: string): void {
  // A race may tick once more after a link has led to another screen.
  if (!onThisScreen()) return;
  const continues = control !== undefined && control === adjusting;
  adjusting = control;
  setState(({ view }) => ({ view: { ...view, ...changes }, linkProblems: [] }));
  writeAddress(linkTo(getState().view), continues ? 'replace' : 'push');
}

export function finishAdjusting(): void {
  adjusting = undefined;
}

/** Also drops whatever is half typed. */
export function replaceView(view: Partial<View>): void {
  change(view);
  setState(({ visit }) => ({ visit: visit + 1 }));
}

function followLink(): void {
  adjusting = undefined;
  if (!onThisScreen()) return;
  const { view, problems } = readLink(currentAddress());
  setState(({ visit }) => ({ view, linkProblems: problems, visit: visit + 1 }));
}

/** Shows the view of the link and follows it, until the returned function is called. */
export function openScreen(): () => void {
  followLink();
  if (!getState().data.value) void loadData();
  addEventListener('hashchange', followLink);
  // A pinned design may be replaced, or one that the link pins may only now be added.
  const stopWatching = watchDesigns(followLink);
  return () => {
    removeEventListener('hashchange', followLink);
    stopWatching();
  };
}

function onTechnology(view: View, technology: string): View {
  const [before, after] = [view.technology, technology].map((id) => flowPlatform(id).units[0]);
  // A limit on area means nothing in another unit.
  const limits = before === after ? view.limits : { ...view.limits, area: undefined };
  return { ...view, ...beyondOpening(view), technology, limits, point: undefined, zoom: noZoom };
}

export const chooseTechnology = (technology: string): void =>
  change(onTechnology(getState().view, technology));

/** Opens the chart of one of the user's results, in such a way that the result is on it. */
export function showOwn(point: OwnPoint, platform: Platform): void {
  const view = onTechnology(getState().view, platform.id);
  const unit = platform.units.find((each) => each === view.unit) ?? platform.units[0];
  change({ ...view, ...revealing(point, platform, { ...view, unit }).changes });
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
