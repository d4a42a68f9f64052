/** The card is new, so it has no place until the next frame. */
export function focusCard(): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('[aria-label=Details] :is(a, button)')?.focus(),
  );
}
