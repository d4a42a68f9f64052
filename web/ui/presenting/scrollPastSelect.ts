import { stepKeys } from './clicker';

/** As browsers do, a page's step keeps a little of the last in view. */
const pageShare = 0.875;

function scrollerOf(element: Element): Element {
  const parent = element.parentElement;
  if (!parent) return element;
  const scrolls = /auto|scroll/.test(getComputedStyle(parent).overflowY);
  return scrolls && parent.scrollHeight > parent.clientHeight ? parent : scrollerOf(parent);
}

/** Where no screen takes a clicker's key, it scrolls. A closed drop-down would change instead. */
export function scrollPastSelect(event: KeyboardEvent): void {
  const select = event.target as Element;
  if (event.altKey || !select.matches('select:not(:is(:open))')) return;
  const by = (pages: number) => (): void => {
    event.preventDefault();
    const scroller = scrollerOf(select);
    scroller.scrollBy(0, pages * pageShare * scroller.clientHeight);
  };
  stepKeys(by(1), by(-1))[event.key]?.();
}
