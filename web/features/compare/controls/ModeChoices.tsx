import type { ReactNode } from 'react';
import { modes } from '../../../ciphers/message';
import { Choice } from '../../../ui/controls/Choice';
import type { View } from '../view';

type Setting = Pick<View, 'mode' | 'decrypt'>;

interface Props extends Setting {
  onChange: (changes: Partial<Setting>) => void;
}

const modeOptions = modes.map((value) => ({ value, label: value.toUpperCase() }));
const directions = [
  { value: false, label: 'Encrypt' },
  { value: true, label: 'Decrypt' },
];

export function ModeChoices({ mode, decrypt, onChange }: Props): ReactNode {
  return (
    <>
      <Choice
        label="Mode"
        value={mode}
        options={modeOptions}
        onChange={(mode) => onChange({ mode })}
      />
      <Choice
        label="Direction"
        value={decrypt}
        options={directions}
        onChange={(decrypt) => onChange({ decrypt })}
      />
    </>
  );
}
