import { useEffect } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { findLoadedDesign, loadDesign } from '../../catalog/landing';
import { currentAddress, formatAddress, writeAddress } from '../address';
import { designIdIn, linkTo } from './link';
import { openAddress, useSimulate } from './store';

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
      const address = linkTo(state);
      if (
        !before.playing &&
        state.edits === before.edits &&
        formatAddress(address) === formatAddress(linkTo(before))
      )
        return;
      const pending = timer !== undefined;
      clearTimeout(timer);
      timer = undefined;
      if (state.edits !== before.edits) {
        if (pending) writeAddress(linkTo(before), 'replace');
        return writeAddress(address, 'push');
      }
      // The first change after a quiet spell is written at once, and the last of a burst when it ends.
      if (!pending) writeAddress(address, 'replace');
      const standing = formatAddress(currentAddress());
      timer = window.setTimeout(() => {
        timer = undefined;
        // A new address may have come whose event is still on its way.
        if (formatAddress(currentAddress()) === standing) writeAddress(address, 'replace');
      }, quietMs);
    });

    // Coming back from another screen by its tab resumes the earlier view.
    const { session } = useSimulate.getState();
    if (session && location.hash === '#/simulate')
      writeAddress(linkTo(useSimulate.getState()), 'replace');
    read();
    addEventListener('hashchange', read);
    return () => {
      stop();
      clearTimeout(timer);
      removeEventListener('hashchange', read);
      useSimulate.setState({ playing: false });
    };
  }, [showBoundary]);
}
