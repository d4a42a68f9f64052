// Links and commands name signals, and release 0.1.0 had a module of its own for each cipher.
import type { Design } from './design';

const ciphersOwn = /^((?:u_stages\.)?g_stage\[\d+\]\.|)(?=(?:u_rounds?|u_z|g_z|z)\b)/;
const speckKeyWords: Record<string, string> = { l: 'k1', k: 'k0' };

/** Today's name for a signal or scope, given either that or its name in an earlier release. */
export function currentSignalName({ top }: Design, name: string): string {
  const shared = top.startsWith('simon_speck_') || name.startsWith('u_stages.');
  if (!shared) return name;
  return name
    .replace(ciphersOwn, '$1g_cipher.')
    .replace(/^[lk](?=_(q|next)$)/, (word) => speckKeyWords[word] ?? word);
}
