import { parseAddress } from '../../ui/address/address';
import { currentAddress, useHash, writeAddress } from '../../ui/address/addressBar';
import { Parameters } from '../../ui/address/parameters';
import { useDesigns } from '../../ui/useDesigns';
import { queryOf } from './views';

export interface Linked<View> {
  view: View;
  problems: string[];
  /** `replace` is for small steps, which would otherwise fill the Back button's list. */
  change: (changes: Partial<View>, how?: 'push' | 'replace') => void;
}

/** The address may be ahead of a render, if one change follows another closely. */
export const viewNow = <View>(read: (link: Parameters) => View): View =>
  read(new Parameters(currentAddress().query));

/** The address is the only store of an experiment's settings. */
export function useView<View extends object>(read: (link: Parameters) => View): Linked<View> {
  const hash = useHash();
  // A design that is added can give the same address another meaning.
  useDesigns();
  const { path, query } = parseAddress(hash);
  const link = new Parameters(query);
  const view = read(link);
  link.noteUnknown();
  return {
    view,
    problems: link.problems,
    change: (changes, how = 'push') =>
      writeAddress({ path, query: queryOf({ ...viewNow(read), ...changes }) }, how),
  };
}
