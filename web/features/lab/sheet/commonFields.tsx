// The settings that several experiments share.
import type { ReactNode } from 'react';
import type { Design } from '../../../designs/design';
import { designById } from '../../../designs/registry';
import { cipherDesigns, plainestDesign } from '../choices';
import { limits } from '../limits';
import {
  ChoiceField,
  cipherOptions,
  type Control,
  DesignSelect,
  NumberField,
  type NumberProps,
  Select,
} from './controls';

type Setting<Value> = Omit<Control<Value>, 'label'>;
type NumberSetting = Pick<NumberProps, 'value' | 'onChange'>;

interface CoreProps {
  id: string;
  /** Their ciphers are on offer. */
  among?: Design[];
  onChange: (id: string, isOtherCipher: boolean) => void;
}

export const CoreFields = ({ id, among = cipherDesigns(), onChange }: CoreProps): ReactNode => (
  <>
    <Select
      label="Cipher"
      value={designById(id).cipher.name}
      options={cipherOptions(among)}
      onChange={(name) => onChange(plainestDesign(name).id, true)}
    />
    <DesignSelect label="Core" value={id} onChange={(other) => onChange(other, false)} />
  </>
);

export const SeedField = (setting: NumberSetting): ReactNode => (
  <NumberField label="Seed" within={limits.seed} {...setting} />
);

export const NoiseField = (setting: NumberSetting): ReactNode => (
  <NumberField label="Noise σ" within={limits.noise} {...setting} />
);

export const SwitchField = (control: Control<'on' | 'off'>): ReactNode => (
  <ChoiceField
    {...control}
    options={[
      { value: 'on', label: 'On' },
      { value: 'off', label: 'Off' },
    ]}
  />
);

export const AgainstField = (setting: Setting<'random' | 'fixed'>): ReactNode => (
  <ChoiceField
    label="Against"
    {...setting}
    options={[
      { value: 'random', label: 'Random' },
      { value: 'fixed', label: 'Fixed' },
    ]}
  />
);

export const AimField = (setting: Setting<'profiled' | 'blind'>): ReactNode => (
  <ChoiceField
    label="Aim"
    {...setting}
    options={[
      { value: 'profiled', label: 'Profiled' },
      { value: 'blind', label: 'Blind' },
    ]}
  />
);
