import { type RefObject, useEffect, useRef } from 'react';

/** For the body of a table in a tab. It scrolls the tab alone: scrollIntoView would move the page too. */
export function useCurrentRowInView(current?: number): RefObject<HTMLTableSectionElement | null> {
  const body = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    const row = body.current?.querySelector('[aria-current=true]')?.getBoundingClientRect();
    const pane = body.current?.closest('[role=tabpanel]');
    const room = pane?.getBoundingClientRect();
    if (!row || !room || (row.top > room.top + 2 * row.height && row.bottom < room.bottom)) return;
    pane?.scrollBy(0, row.top - room.top - room.height / 2);
  }, [current]);
  return body;
}
