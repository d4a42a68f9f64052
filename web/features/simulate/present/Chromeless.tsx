import { Maximize, X } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect } from 'react';
import { goTo, useDisplay } from '../../../ui/address/display';
import { useKeys } from '../../../ui/presenting/clicker';
import {
  showKeys,
  stopPresenting,
  toggleFullScreen,
  useBlank,
} from '../../../ui/presenting/presenting';
import { scrollPastSelect } from '../../../ui/presenting/scrollPastSelect';
import styles from './present.module.css';

/** A link within the site keeps the page presented or embedded. */
function carryDisplay(event: MouseEvent): void {
  const link = (event.target as Element).closest('a[href^="#/"]:not([target])');
  const href = link?.getAttribute('href');
  if (!href || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(href);
}

const show = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** A modal dialog, so that the key which ends it does not also take a step. */
function Blank(): ReactNode {
  const end = (): void => useBlank.setState(false, true);
  return (
    <dialog
      ref={show}
      className={styles.blank}
      aria-label="Blank screen. Press any key to go on."
      onClick={end}
      onClose={end}
      onKeyDown={(event) => {
        event.preventDefault();
        event.stopPropagation();
        end();
      }}
    />
  );
}

function Presenter(): ReactNode {
  useKeys(showKeys);
  useEffect(() => {
    addEventListener('keydown', scrollPastSelect);
    return () => removeEventListener('keydown', scrollPastSelect);
  }, []);
  useLayoutEffect(() => {
    document.documentElement.dataset.presenting = '';
    return () => void delete document.documentElement.dataset.presenting;
  }, []);
  return (
    <aside className={styles.presenter} aria-label="Presenting">
      <span>
        <kbd>B</kbd> blanks the screen
      </span>
      <button className="quiet" onClick={toggleFullScreen}>
        <Maximize /> Full screen
      </button>
      <button className="quiet" onClick={stopPresenting}>
        <X /> Stop presenting
      </button>
      {useBlank() && <Blank />}
    </aside>
  );
}

/** Stands in for the header while a view is presented or embedded. */
export default function Chromeless(): ReactNode {
  useEffect(() => {
    addEventListener('click', carryDisplay);
    return () => removeEventListener('click', carryDisplay);
  }, []);
  return useDisplay(({ present }) => present) && <Presenter />;
}
