import type { ReactNode } from 'react';
import { cipherTitle } from '../../../../ciphers/cipher';
import { models } from '../../../../ciphers/models';
import type { Option } from '../../../../ui/controls/LabelledSelect';
import { Select } from '../../../compare/controls/Select';
import type { BuildSummary } from '../../summary';
import type { Editing } from './editing';

/** The empty value leaves it to be worked out. A chosen one is listed even if it no longer exists. */
function withAutomatic(options: Option<string>[], chosen = '', found?: string): Option<string>[] {
  const isListed = !chosen || options.some(({ value }) => value === chosen);
  return [
    { value: '', label: found && !chosen ? `${found} (found)` : 'Automatic' },
    ...(isListed ? [] : [{ value: chosen, label: chosen }]),
    ...options,
  ];
}

const ciphers = models.map((cipher) => ({
  value: cipher.name,
  label: cipherTitle(cipher),
  group: cipher.family,
}));

/** The top module and the cipher. */
export function Choices(props: Editing & { summary?: BuildSummary }): ReactNode {
  const { project, onEdit, summary } = props;
  const tops = (summary?.tops ?? []).map((top) => ({ value: top, label: top }));
  const cipher = summary?.fit && cipherTitle(summary.fit.cipher);
  return (
    <>
      <Select
        label="Top"
        value={project.top ?? ''}
        options={withAutomatic(tops, project.top, summary?.rtl?.top)}
        onChange={(top) => onEdit((before) => ({ ...before, top: top || undefined }))}
      />
      <Select
        label="Cipher"
        value={project.cipher ?? ''}
        options={withAutomatic(ciphers, project.cipher, cipher)}
        onChange={(name) => onEdit((before) => ({ ...before, cipher: name || undefined }))}
      />
    </>
  );
}
