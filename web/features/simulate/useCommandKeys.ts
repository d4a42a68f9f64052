import { useEffect } from 'react';
import { type Command, commands } from './commands';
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
  return key === ' ' && target.matches('button, select, [role=button], [type=checkbox]');
}

export function useCommandKeys(): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { unread, dialog } = useSimulate.getState();
      // While its code loads, a dialog cannot yet keep its keys to itself.
      const awaited = dialog && !document.querySelector('dialog');
      if (awaited && event.key === 'Escape') useSimulate.setState({ dialog: undefined });
      const pressed = belongsToTarget(event) ? undefined : commandFor(event);
      if (pressed) event.preventDefault();
      if (!unread && !awaited) pressed?.run();
    }

    // A control that was clicked gives the keys back, so that the next arrow steps the simulation.
    function onClick({ detail }: MouseEvent): void {
      const focused = document.activeElement;
      if (!detail || !(focused instanceof HTMLElement) || focused.closest('dialog')) return;
      if (
        focused.matches('button, [type=radio], [role=separator], [role=slider]') &&
        !focused.closest('[data-keeps-focus]')
      )
        focused.blur();
    }

    addEventListener('keydown', onKey);
    addEventListener('click', onClick);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('click', onClick);
    };
  }, []);
}
