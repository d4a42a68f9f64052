import { create } from 'zustand';
import type { PaperId } from '../../designs/design';
import { fetchText, latestOnly, type Loaded } from '../../lib/site/loading';
import { type CompareData, loadCompareData } from '../../results/data';
import { formatAddress } from '../../ui/address/address';
import { currentAddress, writeAddress } from '../../ui/address/addressBar';
import { type Sheet, sheetsOf } from './audit/sheets';
import { linkTo, paperIds, readLink, type View } from './link';

export interface Library {
  data: CompareData;
  sheets: Record<PaperId, Sheet[]>;
}

interface State {
  view: View;
  problems: string[];
  /** The view as the last link gave it. The page scrolls for a link, but not for its own controls. */
  arrival: View;
  library: Loaded<Library>;
}

export const usePapers = create<State>(() => ({
  view: {},
  problems: [],
  arrival: {},
  library: {},
}));

const { getState, setState } = usePapers;

export const loadLibrary = latestOnly(
  async () => {
    const data = await loadCompareData(fetchText);
    const sheets = Object.fromEntries(paperIds.map((paper) => [paper, sheetsOf(data, paper)]));
    return { data, sheets: sheets as Library['sheets'] };
  },
  (library) => setState({ library }),
);

export function followLink(): void {
  const address = currentAddress();
  if (!/^\/papers(\/|$)/.test(address.path)) return;
  const { view, problems } = readLink(address);
  setState({ view, problems, arrival: view });
}

/** Shows the view of the link and follows it, until the returned function is called. */
export function openScreen(): () => void {
  followLink();
  if (!getState().library.value) void loadLibrary();
  addEventListener('hashchange', followLink);
  return () => removeEventListener('hashchange', followLink);
}

/** Typing a search is one step for the Back button, not one for each letter. */
export function changeView(change: View): void {
  const before = getState().view;
  const view = { ...before, ...change };
  setState({ view, problems: [] });
  writeAddress(linkTo(view), change.find && before.find ? 'replace' : 'push');
}

export const hrefOf = (view: View): string => formatAddress(linkTo(view));
