import { type ReactNode, useMemo } from 'react';
import { pageScale } from '../../../ui/charts/pageScale';
import { useSize } from '../../../ui/useSize';
import styles from './page.module.css';

interface Props<Subject> {
  label: string;
  subject: Subject;
  /** One of `pictures/`, which keep users' text as text. */
  draw: (subject: Subject, width: number) => string;
}

/** A picture for the width that there is. One that needs more scrolls. */
export function Picture<Subject>({ label, subject, draw }: Props<Subject>): ReactNode {
  const [ref, { width }] = useSize();
  const html = useMemo(
    () => ({ __html: width ? draw(subject, Math.floor(width / pageScale()) - 2) : '' }),
    [draw, subject, width],
  );
  return (
    <div
      ref={ref}
      className={styles.picture}
      role="group"
      aria-label={label}
      tabIndex={0}
      dangerouslySetInnerHTML={html}
    />
  );
}
