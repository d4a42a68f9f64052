import type { MouseEvent } from 'react';

/** For `onClickCapture`: a button that removes itself leaves the focus to the nearest that stays. */
export function keepFocus({ target, nativeEvent }: MouseEvent): void {
  const pressed = (target as Element).closest('button');
  if (!pressed || pressed !== document.activeElement) return;
  const outwards = nativeEvent.composedPath().filter((node) => node instanceof Element);
  requestAnimationFrame(() => {
    if (pressed.isConnected) return;
    for (const container of outwards) {
      for (const button of container.querySelectorAll('button')) {
        if (document.activeElement !== document.body) return;
        // One that is gone, hidden or disabled does not take it.
        button.focus({ preventScroll: true });
      }
    }
  });
}
