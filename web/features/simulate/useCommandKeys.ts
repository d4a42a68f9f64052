import { useEffect } from 'react';
import { type Command, commands } from './commands';
import { press, serveKeys } from './keyQueue';
import { useSimulate } from './store';

const keyCaps: Record<string, string> = {
  ArrowRight: '→',
  ArrowLeft: '←',
  PageDown: 'Page Down',
  PageUp: 'Page Up',
  ' ': 'Space',
  '=': '+',
};

/** Shift counts only with named keys: which signs need it depends on the keyboard's layout. */
function commandFor({
  key,
  shiftKey,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): Command | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  const cap = keyCaps[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const pressed = shiftKey && key.length > 1 ? `Shift ${cap}` : cap;
  return Object.values(commands).find(({ keys }) => keys.join(' ') === pressed);
}

/** Whether the focused control has its own use for a key. */
function belongsToTarget({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (
    defaultPrevented ||
    target.closest('dialog, textarea, input:not([type=range], [type=checkbox])')
  )
    return true;
  // Typing in a list chooses from it.
  if (target.closest('select, [role=listbox]')) return /^[\p{L}\d ]$/u.test(key);
  return key === ' ' && target.matches('button, [role=button], [type=checkbox]');
}

export function useCommandKeys(): void {
  useEffect(() => {
    let pointing = false;

    function onKey(event: KeyboardEvent): void {
      pointing = false;
      const { dialog } = useSimulate.getState();
      // While its code loads, a dialog cannot yet keep its keys to itself.
      const awaited = dialog && !document.querySelector('dialog');
      if (awaited && event.key === 'Escape') useSimulate.setState({ dialog: undefined });
      const pressed = belongsToTarget(event) ? undefined : commandFor(event);
      if (pressed) event.preventDefault();
      if (pressed && !awaited) press(pressed, event.repeat);
    }

    // A control that was clicked gives the keys back, so that the next arrow steps the simulation.
    function onClick({ detail }: MouseEvent): void {
      const focused = document.activeElement;
      const canBlur = focused instanceof HTMLElement || focused instanceof SVGElement;
      if (!detail || !canBlur || focused.closest('dialog')) return;
      if (
        focused.matches('button, [type=radio], [role=separator], [role=slider]') &&
        !focused.closest('[data-keeps-focus]')
      )
        focused.blur();
    }

    // So does a list, once the pointer has chosen from it.
    function onChange({ target }: Event): void {
      if (pointing && target instanceof HTMLSelectElement && !target.closest('dialog'))
        target.blur();
    }

    const mounted = new AbortController();
    const { signal } = mounted;
    serveKeys(signal);
    addEventListener('keydown', onKey, { signal });
    addEventListener('click', onClick, { signal });
    addEventListener('pointerdown', () => (pointing = true), { signal });
    addEventListener('change', onChange, { signal });
    return () => mounted.abort();
  }, []);
}
