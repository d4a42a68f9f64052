import { useEffect } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { findLoadedDesign, loadDesign, watchDesigns } from '../../designs/loaded';
import { formatAddress } from '../../ui/address/address';
import {
  addressNeeded,
  currentAddress,
  currentHash,
  writeAddress,
} from '../../ui/address/addressBar';
import { simulator } from '../../ui/simulator';
import { designIdIn, type LinkedView, linkTo } from './link';
import { loadViewList } from './loadView';
import { leave, openAddress, useSimulate } from './store';

/** A link takes time to make, so the address waits for a pause. */
const quietMs = 120;

const { getState: get } = useSimulate;

const onThisScreen = (): boolean => /^\/(simulate(\/|$)|$)/.test(currentAddress().path);

const addressNow = (): string => formatAddress(currentAddress());

/** Whether there is an earlier view, for the screen's tab to resume. */
let visited = false;

/** Keeps the view and the address in step, both ways. */
export function useLink(): void {
  const { showBoundary } = useErrorBoundary();
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    let timer: number | undefined;
    let reading = false;
    /** The address that was last read or written. */
    let standing = '';
    /** Until the user acts, a mangled link stays as it came, beside the message about it. */
    let acted = false;

    function stopTimer(): void {
      clearTimeout(timer);
      timer = undefined;
    }

    function write(view: LinkedView, how: 'push' | 'replace' = 'replace'): void {
      stopTimer();
      // A new address may have come that is yet to be read.
      if (addressNow() !== standing) return;
      writeAddress(linkTo(view), how);
      standing = addressNow();
    }

    /** Whether the view has gone on, and the address is yet to follow. */
    const isAhead = (state = get()): boolean =>
      !state.unread && (timer !== undefined || state.playing);

    function catchUp(state = get()): void {
      if (isAhead(state)) write(state);
    }

    function open(): void {
      reading = visited = true;
      openAddress();
      reading = acted = false;
    }

    function read(): void {
      stopTimer();
      if (!onThisScreen()) return;
      const asked = (standing = addressNow());
      const id = designIdIn(currentAddress());
      if (findLoadedDesign(id)) return open();
      useSimulate.setState({ unread: true });
      simulator().preload(id);
      loadViewList().catch(() => undefined);
      const wanted = (): boolean => !signal.aborted && get().unread && addressNow() === asked;
      loadDesign(id).then(
        () => wanted() && open(),
        (error: Error) => wanted() && showBoundary(error),
      );
    }

    const stop = useSimulate.subscribe((state, before) => {
      if (reading || state.unread || state.unknownDesign || state.snapshot !== before.snapshot)
        return;
      if (state.session !== before.session && !acted) return;
      if (state.edits !== before.edits) {
        acted = true;
        catchUp(before);
        return write(state, 'push');
      }
      if (state.playing) return;
      const moved = before.playing || state.cycle !== before.cycle;
      if (!moved && formatAddress(linkTo(state)) === formatAddress(linkTo(before))) return;
      acted = true;
      // A burst is written when it ends. So is a move of the cursor, whose frame has no time to spare.
      if (timer === undefined && !moved) write(state);
      stopTimer();
      timer = window.setTimeout(() => write(get()), quietMs);
    });

    // The design of the address may be added, or replaced, while it is on screen.
    const stopWatching = watchDesigns(() => {
      const { design, unread, unknownDesign } = get();
      const now = findLoadedDesign(designIdIn(currentAddress()));
      if (unread || !now || (now === design && !unknownDesign)) return;
      catchUp();
      read();
    });

    if (visited && currentHash() === '#/simulate') writeAddress(linkTo(get()), 'replace');
    read();
    addEventListener('hashchange', read, { signal });
    addEventListener(addressNeeded, () => catchUp(), { signal });
    return () => {
      mounted.abort();
      stop();
      stopWatching();
      stopTimer();
      leave();
    };
  }, [showBoundary]);
}
