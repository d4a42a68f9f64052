import { type ReactNode, useId } from 'react';
import { PastedInput } from '../../../ui/controls/PastedInput';
import { finishAdjusting } from '../store';
import styles from './controls.module.css';

export interface FieldProps {
  label: string;
  hideLabel?: boolean;
  placeholder?: string;
  /** In characters. */
  size?: number;
}

interface Props extends FieldProps {
  text: string;
  problem?: string;
  /** How the text was understood, where that is not plain. */
  remark?: string;
  /** The problem or the remark lies over what follows, so that typing moves nothing. */
  floats?: boolean;
  /** Keeps the line breaks of what is pasted. */
  pasted?: boolean;
  onType: (text: string) => void;
  onFinish?: () => void;
}

export function TextField(props: Props): ReactNode {
  const {
    label,
    hideLabel,
    placeholder,
    size = 10,
    text,
    problem,
    remark,
    onType,
    onFinish,
    pasted,
    floats,
  } = props;
  const Input = pasted ? PastedInput : 'input';
  const id = useId();
  const finish = (): void => {
    onFinish?.();
    finishAdjusting();
  };
  return (
    <span className={styles.field} data-floats={floats}>
      <span className={styles.labelled}>
        <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
          {label}
        </label>
        <Input
          id={id}
          className="mono"
          style={{ width: `calc(${size}ch + 1.4rem)` }}
          value={text}
          placeholder={placeholder}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-reading`}
          onChange={(event) => onType(event.target.value)}
          onBlur={finish}
          onKeyDown={(event) => event.key === 'Enter' && finish()}
        />
      </span>
      <small id={`${id}-reading`} data-bad={Boolean(problem)} aria-live="polite">
        {problem ?? remark}
      </small>
    </span>
  );
}
