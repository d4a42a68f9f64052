import { type CSSProperties, type ReactNode, useId } from 'react';
import { count } from '../../../lib/text';
import { Choice } from '../../../ui/controls/Choice';
import { PastedInput } from '../../../ui/controls/PastedInput';
import inputs from '../inputs/inputs.module.css';
import type { Typed } from './byteForm';
import styles from './bytes.module.css';
import { converted } from './changes';
import { readField } from './reading';

interface Props {
  label: string;
  value: Typed;
  /** Whether it can be typed as text. */
  switchable?: boolean;
  /** The only length that will do. */
  size?: number;
  /** Its width. Without one, it takes what is left, and most of that if it `grows`. */
  digits?: number;
  grows?: boolean;
  onChange: (value: Typed) => void;
  /** More for the line below it. */
  children?: ReactNode;
}

/** A string of bytes as typed. Below it stands how many were understood, or what is wrong. */
export function ByteField(props: Props): ReactNode {
  const { label, value, switchable, size, digits, grows, onChange, children } = props;
  const id = useId();
  const reading = readField(value);
  const length = reading.ok ? reading.bytes.length : 0;
  const unsized = size !== undefined && length !== size;
  const problem = reading.ok
    ? unsized && `has ${count(length, 'byte')}; ${size} are needed`
    : reading.problem;
  const other = switchable && length > 0 && converted(value);
  const otherWay = { ...value, isText: !value.isText };
  const readsOtherWay = switchable && !reading.ok && readField(otherWay).ok;

  return (
    <div
      className={`${inputs.field} ${styles.field}`}
      data-role="data"
      data-grows={grows}
      style={digits ? ({ '--digits': digits } as CSSProperties) : undefined}
    >
      <label htmlFor={id}>{label}</label>
      <div className={styles.entry}>
        <PastedInput
          id={id}
          value={value.typed}
          placeholder={size ? undefined : 'empty'}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-reading`}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onChange={(event) => onChange({ ...value, typed: event.target.value })}
        />
        {switchable && (
          <Choice
            label={`${label} is typed as`}
            value={Boolean(value.isText)}
            options={[
              { value: false, label: 'Hex' },
              { value: true, label: 'Text' },
            ]}
            onChange={(isText) => onChange({ ...value, isText })}
          />
        )}
      </div>
      <p id={`${id}-reading`} className={problem ? inputs.problem : inputs.understood}>
        {problem ? `It ${problem}.` : `${count(length, 'byte')}${value.isText ? ' of UTF-8' : ''}.`}{' '}
        {reading.ok && reading.note}{' '}
        {other && (
          <button className="link" onClick={() => onChange(other)}>
            Convert to {other.isText ? 'text' : 'hex'}
          </button>
        )}
        {readsOtherWay && (
          <button className="link" onClick={() => onChange(otherWay)}>
            Read it as {otherWay.isText ? 'text' : 'hex'}
          </button>
        )}
        {children}
      </p>
    </div>
  );
}
