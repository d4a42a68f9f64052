import { type ComponentProps, type ReactNode, useId } from 'react';
import { PastedInput } from '../../../ui/controls/PastedInput';
import controls from '../sheet/controls.module.css';
import styles from './challenge.module.css';

interface Props extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** The browser is asked neither to remember what is typed nor to send it for spelling. */
export function KeyField({ label, onChange, ...rest }: Props): ReactNode {
  const id = useId();
  return (
    <div className={`${controls.field} ${styles.key}`}>
      <label htmlFor={id}>{label}</label>
      <PastedInput
        {...rest}
        id={id}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
