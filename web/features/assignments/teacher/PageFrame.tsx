import type { ReactNode } from 'react';
import styles from './grade.module.css';

interface Props {
  title: string;
  /** One of the pages that are saved. */
  page: string;
  /** Gets the path that a link on it leads to. */
  onLink?: (path: string) => void;
}

/** Shows a page at its whole height. No script can run in it. */
export function PageFrame({ title, page, onLink }: Props): ReactNode {
  function adopt(frame: HTMLIFrameElement): void {
    const root = frame.contentDocument?.documentElement;
    if (!root) return;
    new ResizeObserver(() => (frame.style.height = `${root.offsetHeight + 1}px`)).observe(root);
    root.addEventListener('click', (event) => {
      const path = (event.target as Element).closest('a')?.getAttribute('href');
      if (!path) return;
      event.preventDefault();
      onLink?.(decodeURIComponent(path));
    });
    // A key that is pressed in a frame does not reach the dialog round it.
    root.addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && frame.closest('dialog')?.close(),
    );
  }

  return (
    <iframe
      className={styles.frame}
      title={title}
      sandbox="allow-same-origin"
      srcDoc={page}
      onLoad={({ currentTarget }) => adopt(currentTarget)}
    />
  );
}
