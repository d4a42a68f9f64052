import { create } from 'zustand';
import type { Display } from '../address/address';
import { changeDisplay, useDisplay } from '../address/display';
import type { KeyActions } from './clicker';

export const useBlank = create(() => false);

const blank = (): void => useBlank.setState(true, true);

export function toggleFullScreen(): void {
  // A browser that refuses leaves the window as it is, which needs no message.
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => undefined);
}

/** What the presenter's own controls change, as it was before. */
let prepared: Display = {};

export function startPresenting(): void {
  const { pane, guess, click } = useDisplay.getState();
  prepared = { pane, guess, click };
  changeDisplay({ present: '1' });
}

/** Returns to the view as it was prepared, so that what its link hides stays hidden. */
export function stopPresenting(): void {
  if (document.fullscreenElement) toggleFullScreen();
  changeDisplay({ present: '', pane: '', guess: '', click: '', ...prepared });
  prepared = {};
}

/** As in slide programs. A clicker's "start" key sends F5, which would otherwise reload the page. */
export const showKeys: KeyActions = {
  b: blank,
  '.': blank,
  F5: toggleFullScreen,
  Escape: stopPresenting,
};
