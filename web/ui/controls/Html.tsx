import { type ReactNode, useEffect, useRef } from 'react';
import styles from './prose.module.css';

/** Takes only what lib/markdown.ts made, which is safe whoever wrote the text. */
export function Html({ html }: { html: string }): ReactNode {
  const prose = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // What has to scroll on a narrow screen must be reachable by keyboard.
    for (const block of prose.current?.querySelectorAll<HTMLElement>('pre, table') ?? []) {
      if (block.scrollWidth > block.clientWidth) block.tabIndex = 0;
    }
  }, [html]);
  return <div ref={prose} className={styles.prose} dangerouslySetInnerHTML={{ __html: html }} />;
}
