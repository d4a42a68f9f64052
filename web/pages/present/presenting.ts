import { create } from 'zustand';
import { changeDisplay } from '../display';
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

export function stopPresenting(): void {
  if (document.fullscreenElement) toggleFullScreen();
  changeDisplay({ present: '', pane: '', guess: '', click: '', spot: '', hide: '' });
}

/** As in slide programs. A clicker's "start" key sends F5, which would otherwise reload the page. */
export const showKeys: KeyActions = {
  b: blank,
  '.': blank,
  F5: toggleFullScreen,
  Escape: stopPresenting,
};
