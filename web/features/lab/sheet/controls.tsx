import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { type Cipher, cipherTitle } from '../../../ciphers/cipher';
import { readTyped } from '../../../ciphers/hex';
import { type Design, designTitle } from '../../../designs/design';
import { originOf } from '../../../designs/papers';
import { designById } from '../../../designs/registry';
import { toHex } from '../../../lib/bits';
import { clamp } from '../../../lib/maths';
import { type Limits, readNumber } from '../../../lib/numbers';
import { Choice } from '../../../ui/controls/Choice';
import { LabelledSelect, type Option, type SelectProps } from '../../../ui/controls/LabelledSelect';
import { ciphersOf, designsOf } from '../choices';
import styles from './controls.module.css';

export interface Control<Value> {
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

interface TypedProps<Value> extends Control<Value> {
  /** The value as it is shown. */
  text: string;
  characters: number;
  inputMode?: 'decimal' | 'numeric';
  read: (text: string) => { value?: Value; problem?: string };
  onArrow?: (step: number, from: Value) => void;
}

/** It takes effect on Enter or on leaving it. */
function TypedField<Value>(props: TypedProps<Value>): ReactNode {
  const { label, value, text, characters, inputMode, read, onChange, onArrow } = props;
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; over: Value }>();
  if (draft && draft.over !== value) setDraft(undefined);
  const { value: typed, problem } = draft ? read(draft.text) : { value };

  function commit(): void {
    if (typed === value) setDraft(undefined);
    else if (typed !== undefined) onChange(typed);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') commit();
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !onArrow) return;
    event.preventDefault();
    onArrow(step, typed ?? value);
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        style={{ width: `calc(${characters}ch + 1.4rem)`, maxWidth: '100%' }}
        inputMode={inputMode}
        autoComplete="off"
        spellCheck={false}
        value={draft?.text ?? text}
        aria-invalid={typed === undefined}
        aria-describedby={typed === undefined ? `${id}-problem` : undefined}
        onChange={(event) => setDraft({ text: event.target.value, over: value })}
        onBlur={commit}
        onKeyDown={onKeyDown}
      />
      {typed === undefined && (
        <p id={`${id}-problem`} className={styles.refused} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export interface NumberProps extends Omit<Control<number>, 'onChange'> {
  within: Limits;
  onChange: (value: number, how: 'push' | 'replace') => void;
}

/** The up and down arrows step by one. */
export const NumberField = ({ label, value, within, onChange }: NumberProps): ReactNode => (
  <TypedField
    {...{ label, value }}
    text={value.toLocaleString('en')}
    characters={Math.min(11, within.most.toLocaleString('en').length)}
    inputMode={within.fractional ? 'decimal' : 'numeric'}
    read={(text) => {
      const { value, wanted } = readNumber(text, within);
      return { value, problem: `Type ${wanted}.` };
    }}
    onChange={(typed) => onChange(typed, 'push')}
    onArrow={(step, from) => onChange(clamp(from + step, within.least, within.most), 'replace')}
  />
);

export const BlockField = ({
  cipher,
  ...control
}: Control<bigint> & { cipher: Cipher }): ReactNode => (
  <TypedField
    {...control}
    text={toHex(control.value, cipher.blockBits)}
    characters={cipher.blockBits / 4 + 1}
    read={(text) => {
      const reading = readTyped(text, cipher, 'block');
      return reading.ok ? reading : { problem: `The block ${reading.problem}.` };
    }}
  />
);
