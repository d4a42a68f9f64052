import { type ReactNode, type UIEvent, useEffect, useMemo, useRef } from 'react';
import { pageScale } from '../../../ui/charts/pageScale';
import { useSize } from '../../../ui/useSize';
import styles from './page.module.css';

interface Props<Subject> {
  label: string;
  subject: Subject;
  /** One of `pictures/`, which keep users' text as text. */
  draw: (subject: Subject, width: number) => string;
}

/** In the picture's own units, as it may be drawn smaller. */
function tellScroll({ currentTarget: frame }: UIEvent<HTMLElement>): void {
  const scale = frame.querySelector('svg')?.getScreenCTM()?.a ?? 1;
  frame.style.setProperty('--scrolled', `${frame.scrollLeft / scale}px`);
}

/** Sideways only, since the student is typing elsewhere. */
function showFirstWrong(frame: Element): void {
  const mark = frame.querySelector('[data-first-wrong]');
  if (mark)
    frame.scrollLeft +=
      mark.getBoundingClientRect().right - frame.getBoundingClientRect().right + 16;
}

/** A picture for the width that there is. One that needs more scrolls, and opens at its fault. */
export function Picture<Subject>({ label, subject, draw }: Props<Subject>): ReactNode {
  const [ref, { width }] = useSize();
  const html = useMemo(
    () => ({ __html: width ? draw(subject, Math.floor(width / pageScale()) - 2) : '' }),
    [draw, subject, width],
  );
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (frame.current) showFirstWrong(frame.current);
  }, [html]);
  return (
    <div ref={ref}>
      <div
        ref={frame}
        className={styles.picture}
        role="group"
        aria-label={label}
        tabIndex={0}
        onScroll={tellScroll}
        dangerouslySetInnerHTML={html}
      />
    </div>
  );
}
