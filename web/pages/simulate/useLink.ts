import { useEffect } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { findLoadedDesign, loadDesign } from '../../catalog/landing';
import { currentAddress, formatAddress, parseAddress, writeAddress } from '../address';
import { simulator } from '../simulator';
import { designIdIn, linkTo } from './link';
import { leave, openAddress, useSimulate } from './store';

/** Browsers refuse a page that rewrites its address many times a second. */
const quietMs = 120;

const onThisScreen = (): boolean => /^\/(simulate(\/|$)|$)/.test(currentAddress().path);

/** Keeps the view and the address in step, both ways. */
export function useLink(): void {
  const { showBoundary } = useErrorBoundary();
  useEffect(() => {
    let timer: number | undefined;
    let reading = false;

    function open(): void {
      if (!onThisScreen()) return;
      reading = true;
      openAddress();
      reading = false;
    }

    function read(): void {
      clearTimeout(timer);
      timer = undefined;
      if (!onThisScreen()) return;
      const id = designIdIn(currentAddress());
      if (findLoadedDesign(id)) return open();
      useSimulate.setState({ unread: true });
      simulator().preload(id);
      loadDesign(id).then(() => useSimulate.getState().unread && open(), showBoundary);
    }

    const stop = useSimulate.subscribe((state, before) => {
      // Until the user acts, a mangled link stays as it came, beside the message about it.
      if (
        reading ||
        state.unread ||
        state.unknownDesign ||
        state.session !== before.session ||
        state.snapshot !== before.snapshot
      )
        return;
      if (state.playing) return;
      const moved = before.playing || state.cycle !== before.cycle;
      const edited = state.edits !== before.edits;
      if (!moved && !edited && formatAddress(linkTo(state)) === formatAddress(linkTo(before)))
        return;
      const pending = timer !== undefined;
      clearTimeout(timer);
      timer = undefined;
      if (edited) {
        if (pending) writeAddress(linkTo(before), 'replace');
        return writeAddress(linkTo(state), 'push');
      }
      // A burst is written when it ends. So is a move of the cursor, whose frame has no time to spare.
      if (!pending && !moved) writeAddress(linkTo(state), 'replace');
      const standing = location.hash;
      timer = window.setTimeout(() => {
        timer = undefined;
        // A new address may have come whose event is still on its way.
        if (formatAddress(currentAddress()) === formatAddress(parseAddress(standing)))
          writeAddress(linkTo(state), 'replace');
      }, quietMs);
    });

    // Coming back from another screen by its tab resumes the earlier view.
    if (useSimulate.getState().reading.message && location.hash === '#/simulate')
      writeAddress(linkTo(useSimulate.getState()), 'replace');
    read();
    addEventListener('hashchange', read);
    return () => {
      stop();
      clearTimeout(timer);
      removeEventListener('hashchange', read);
      leave();
    };
  }, [showBoundary]);
}
