import { useSyncExternalStore } from 'react';

const roomy = matchMedia('(width >= 60rem) and (height >= 34rem)');

function onRoomChange(listener: () => void): () => void {
  roomy.addEventListener('change', listener);
  return () => roomy.removeEventListener('change', listener);
}

/** Whether panes fit side by side. */
export const useRoomy = (): boolean => useSyncExternalStore(onRoomChange, () => roomy.matches);
