import { ChevronDown } from 'lucide-react';
import { type ReactNode, type ToggleEvent, useId, useRef } from 'react';
import styles from './controls.module.css';

interface Props {
  label: string;
  /** Something in it is switched on. */
  active?: boolean;
  children: ReactNode;
}

/** A button with the browser's own popover below it. */
export function Menu({ label, active, children }: Props): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);

  function place({ currentTarget: { style } }: ToggleEvent<HTMLElement>): void {
    const { left = 0, bottom = 0 } = button.current?.getBoundingClientRect() ?? {};
    style.setProperty('--left', `${left + scrollX}px`);
    style.top = `${bottom + scrollY + 2}px`;
  }

  return (
    <>
      <button ref={button} className={styles.opener} popoverTarget={id} data-active={active}>
        {label}
        <ChevronDown />
      </button>
      <div id={id} className={styles.menu} popover="auto" onBeforeToggle={place}>
        {children}
      </div>
    </>
  );
}
