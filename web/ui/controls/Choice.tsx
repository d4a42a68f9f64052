import { type ReactNode, useId } from 'react';
import styles from '../ui.module.css';

interface Props<T> {
  label: string;
  value: T;
  /** An option with a reason in `unavailable` is disabled. */
  options: { value: T; label: string; unavailable?: string }[];
  onChange: (value: T) => void;
}

/** Native radio buttons, drawn as one segmented control. */
export function Choice<T>({ label, value, options, onChange }: Props<T>): ReactNode {
  const name = useId();
  return (
    <div className={styles.choice} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.label} title={option.unavailable}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={Boolean(option.unavailable)}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
