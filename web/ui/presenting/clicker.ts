// The keys that presentation clickers send.
import { useEffect, useEffectEvent } from 'react';

export type KeyActions = Record<string, (() => void) | undefined>;

export const stepKeys = (next: () => void, previous: () => void): KeyActions => ({
  PageDown: next,
  ArrowRight: next,
  ArrowDown: next,
  PageUp: previous,
  ArrowLeft: previous,
  ArrowUp: previous,
});

/**
 * Keys in a field, a dialog or an open menu stay there. Page Up and Page Down mean nothing to a
 * one-line field. A closed drop-down keeps none: it has the focus long after it was used.
 */
function belongsToTarget({ target, key, view }: KeyboardEvent): boolean {
  // Not `instanceof`: the target may belong to a frame, which has classes of its own. `:is` forgives
  // a state that the browser does not know.
  const within = (selector: string): boolean => Boolean((target as Element).closest?.(selector));
  if (within(':is(dialog, textarea, select:open)')) return true;
  if (key === 'Escape' && view?.document.querySelector(':is(:popover-open)')) return true;
  if (key.startsWith('Page')) return false;
  if (key.startsWith('Arrow') && within('[type=radio], [role=tab]')) return true;
  return within('input:not([type=range], [type=radio], [type=checkbox])');
}

/** Takes these keys before the screen underneath can. Letters are given in lower case. */
export function useKeys(actions: KeyActions, source: Window | null = window): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (ctrlKey || metaKey || altKey || (shiftKey && key.startsWith('Arrow'))) return;
    const action = actions[key.length === 1 ? key.toLowerCase() : key];
    if (!action || event.defaultPrevented || belongsToTarget(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    action();
  });
  useEffect(() => {
    const listening = new AbortController();
    source?.addEventListener('keydown', (event) => onKey(event), {
      capture: true,
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [source]);
}
