import { type ReactNode, useState } from 'react';
import { type Amount, readAmount } from '../amounts';
import { useCompare } from '../store';
import { type FieldProps, TextField } from './TextField';

interface Props extends FieldProps {
  amount: Amount;
  value: number | undefined;
  /** Gets nothing only if the field has a placeholder, which says what an empty field means. */
  onChange: (value: number | undefined) => void;
}

/** Takes effect as one types. While the text makes no sense, the value from before it holds. */
export function AmountField({ amount, value, onChange, ...field }: Props): ReactNode {
  const visit = useCompare((state) => state.visit);
  const [typing, setTyping] = useState<{ text: string; before?: number; visit: number }>();
  const draft = typing?.visit === visit ? typing : undefined;
  const read = (text: string): { value?: number; problem?: string } =>
    field.placeholder && ['', field.placeholder].includes(text.trim().toLowerCase())
      ? {}
      : readAmount(text, amount);

  const tidy = value === undefined ? '' : amount.format(value);
  const text = draft?.text ?? tidy;
  const { problem } = read(text);

  function onType(typed: string): void {
    // On the way to "1,000" the field held 1, which nobody meant.
    const before = draft ? draft.before : value;
    setTyping({ text: typed, before, visit });
    const reading = read(typed);
    onChange(reading.problem ? before : reading.value);
  }

  return (
    <TextField
      {...field}
      floats
      text={text}
      problem={problem}
      remark={tidy && text !== tidy ? `Read as ${tidy}.` : undefined}
      onType={onType}
      onFinish={() => problem || setTyping(undefined)}
    />
  );
}
