import { type ReactNode, useEffect, useRef } from 'react';
import styles from './prose.module.css';

/** Takes only what content/markdown.ts made from the site's own files, never a user's text. */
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
