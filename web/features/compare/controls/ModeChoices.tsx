import type { ReactNode } from 'react';
import { modeTitles } from '../../../ciphers/bytes/byteMessage';
import { modes } from '../../../ciphers/message';
import { Choice } from '../../../ui/controls/Choice';
import type { WorkMode } from '../workload/modes';
import type { Workload } from '../workload/workload';

type Setting = Pick<Workload, 'mode' | 'decrypt'>;

interface Props extends Setting {
  offered?: readonly WorkMode[];
  onChange: (changes: Partial<Setting>) => void;
}

const directionsIn = (mode: WorkMode): { value: boolean; label: string }[] => [
  { value: false, label: mode === 'cmac' ? 'Tag' : 'Encrypt' },
  { value: true, label: mode === 'cmac' ? 'Check' : 'Decrypt' },
];

export function ModeChoices({ mode, decrypt, offered = modes, onChange }: Props): ReactNode {
  return (
    <>
      <Choice
        label="Mode"
        value={mode}
        options={offered.map((value) => ({ value, label: modeTitles[value] }))}
        onChange={(mode) => onChange({ mode })}
      />
      <Choice
        label="Direction"
        value={decrypt}
        options={directionsIn(mode)}
        onChange={(decrypt) => onChange({ decrypt })}
      />
    </>
  );
}
