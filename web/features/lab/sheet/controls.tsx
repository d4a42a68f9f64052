import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { cipherTitle } from '../../../ciphers/cipher';
import { type Design, designTitle } from '../../../designs/design';
import { originOf } from '../../../designs/papers';
import { designById } from '../../../designs/registry';
import { clamp } from '../../../lib/maths';
import { type Limits, readNumber } from '../../../lib/numbers';
import { Choice } from '../../../ui/controls/Choice';
import { LabelledSelect, type Option, type SelectProps } from '../../../ui/controls/LabelledSelect';
import { ciphersOf, designsOf } from '../choices';
import { limits } from '../limits';
import styles from './controls.module.css';

interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export const Select = <T extends string>(props: SelectProps<T>): ReactNode => (
  <LabelledSelect className={styles.field} {...props} />
);

export function ChoiceField<T extends string>(props: ComponentProps<typeof Choice<T>>): ReactNode {
  return (
    <div className={styles.field}>
      <span>{props.label}</span>
      <Choice {...props} />
    </div>
  );
}

export const cipherOptions = (offered: Design[]): Option<string>[] =>
  ciphersOf(offered).map((cipher) => ({ value: cipher.name, label: cipherTitle(cipher) }));

/** Chooses among the designs of one cipher. */
export function DesignSelect(props: Control<string> & { hideLabel?: boolean }): ReactNode {
  const options = designsOf(designById(props.value).cipher.name).map((design) => ({
    value: design.id,
    label: designTitle(design),
    group: originOf(design),
  }));
  return <Select {...props} options={options} />;
}

interface NumberProps extends Omit<Control<number>, 'onChange'> {
  within: Limits;
  onChange: (value: number, how: 'push' | 'replace') => void;
}

/** It takes effect on Enter or on leaving it. The up and down arrows step by one. */
export function NumberField({ label, value, within, onChange }: NumberProps): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; over: number }>();
  if (draft && draft.over !== value) setDraft(undefined);
  const { value: typed, wanted } = draft ? readNumber(draft.text, within) : { value };

  function commit(): void {
    if (typed === value) setDraft(undefined);
    else if (typed !== undefined) onChange(typed, 'push');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') commit();
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    onChange(clamp((typed ?? value) + step, within.least, within.most), 'replace');
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        style={{ width: `calc(${within.most.toLocaleString('en').length}ch + 1.4rem)` }}
        inputMode={within.fractional ? 'decimal' : 'numeric'}
        autoComplete="off"
        value={draft?.text ?? value.toLocaleString('en')}
        aria-invalid={typed === undefined}
        aria-describedby={typed === undefined ? `${id}-problem` : undefined}
        onChange={(event) => setDraft({ text: event.target.value, over: value })}
        onBlur={commit}
        onKeyDown={onKeyDown}
      />
      {typed === undefined && (
        <p id={`${id}-problem`} className={styles.refused} role="alert">
          Type {wanted}.
        </p>
      )}
    </div>
  );
}

export function SeedField({ value, onChange }: Pick<NumberProps, 'value' | 'onChange'>): ReactNode {
  return <NumberField label="Seed" value={value} within={limits.seed} onChange={onChange} />;
}
