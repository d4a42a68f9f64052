import type { MouseEvent } from 'react';

/**
 * For `onClickCapture`: a double click counts once, whichever button or link has moved under its
 * second half. Within `data-repeats`, as on a pager, each click counts.
 */
export function ignoreRepeatedClick(event: MouseEvent): void {
  const pressed = (event.target as Element).closest('button, a');
  if (event.detail < 2 || !pressed || pressed.closest('[data-repeats]')) return;
  event.preventDefault();
  event.stopPropagation();
}
