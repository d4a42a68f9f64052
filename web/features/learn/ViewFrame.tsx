import { type ReactNode, useEffect, useRef, useState } from 'react';
import { linkSent, usePresenting } from '../../ui/address/display';
import { type KeyActions, useKeys } from '../../ui/presenting/clicker';
import styles from './lesson.module.css';

interface Props {
  link: string;
  /** A change of this returns to the link, wherever the reader has gone in the frame. */
  visit: string;
  /** Keys that must work while the frame has the focus. */
  keys: KeyActions;
}

/** Any screen of the site, in its embedded form. */
export function ViewFrame({ link, visit, keys }: Props): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [page, setPage] = useState<Document | null>();
  const presenting = usePresenting();
  useKeys(keys, page?.defaultView ?? null);

  useEffect(() => {
    // The site loads once, and takes further links at the pace of its own address bar.
    const shown = frame.current?.contentDocument?.defaultView;
    shown?.scrollTo(0, 0);
    const sent = new CustomEvent(linkSent, { detail: link, cancelable: true });
    if (shown?.dispatchEvent(sent) === false) return;
    // This leaves Back alone. The query is there because browsers may refuse a frame that has the
    // address of its page.
    frame.current?.contentWindow?.location.replace(new URL(`?view${link}`, location.href));
  }, [link, visit]);
  useEffect(() => {
    page?.documentElement.toggleAttribute('data-in-lesson', true);
    page?.documentElement.toggleAttribute('data-presenting', presenting);
  }, [page, presenting]);

  return (
    <>
      {page === null && (
        <p className={styles.refused} role="alert">
          The view could not be shown here: the server did not answer, or forbids frames. Use “Open
          in full” below.
        </p>
      )}
      <iframe
        ref={frame}
        title="The view for this step"
        hidden={page === null}
        onLoad={(event) => setPage(event.currentTarget.contentDocument)}
      />
    </>
  );
}
