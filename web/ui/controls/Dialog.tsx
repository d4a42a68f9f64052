import { X } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useId, useRef } from 'react';
import styles from '../ui.module.css';

interface Props {
  title: string;
  width: string;
  onClose: () => void;
  children: ReactNode;
}

/** The browser's own modal dialog, open while it is mounted. It starts on `data-autofocus`. */
export function Dialog({ title, width, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      style={{ '--width': width } as CSSProperties}
      aria-labelledby={heading}
      closedby="any"
      onClose={onClose}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button className="icon quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </button>
      </header>
      {children}
    </dialog>
  );
}
