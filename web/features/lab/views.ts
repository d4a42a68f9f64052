// The settings of each experiment, named as in its link.
import { bitsOf, type Kind } from '../../ciphers/cipher';
import type { Design } from '../../designs/design';
import { quoted } from '../../lib/text';
import { type Address, formatAddress } from '../../ui/address/address';
import { Parameters } from '../../ui/address/parameters';
import {
  avalancheDesign,
  avalancheDesigns,
  blockCipherDesigns,
  builtDesigns,
  cipherDesigns,
} from './choices';
import { limits, openingSeed } from './limits';

export const mostCiphers = 6;
export const mostCores = 3;

export const seedOf = (link: Parameters): number => link.number('seed', limits.seed) ?? openingSeed;

/** The link to other settings. A team keeps its seed wherever it goes in the Lab. */
export function labLink(from: Address, experiment: string, settings = ''): string {
  const query = new URLSearchParams(settings);
  const seed = seedOf(new Parameters(from.query));
  if (seed !== openingSeed) query.set('seed', String(seed));
  return formatAddress({ path: `/lab/${experiment}`, query });
}

/** The values of a repeated parameter that are on offer, up to so many. */
export function listed(link: Parameters, name: string, offered: string[], most: number): string[] {
  const values = link.all(name).map((value) => value.trim().toLowerCase());
  const stranger = values.find((value) => !offered.includes(value));
  if (stranger !== undefined) {
    link.problems.push(`This experiment has no ${name} ${quoted(stranger)}.`);
  }
  const known = values.filter((value) => offered.includes(value));
  if (known.length > most) link.problems.push(`It gives ${name} too often; the limit is ${most}.`);
  return known.slice(0, most);
}

export const idsOf = (designs: Design[]): string[] => designs.map(({ id }) => id);

export const oneDesign = (link: Parameters, among = cipherDesigns()): string | undefined =>
  listed(link, 'design', idsOf(among), 1)[0];

export interface AvalancheView {
  cipher: string[];
  flip: Kind;
  bit: number;
  pairs: number;
  rounds: number;
  seed: number;
}

/** The highest bit that all the ciphers have. */
export const lastBit = ({ cipher, flip }: Pick<AvalancheView, 'cipher' | 'flip'>): number =>
  Math.min(...cipher.map((name) => bitsOf(avalancheDesign(name).cipher, flip))) - 1;

export function readAvalanche(link: Parameters): AvalancheView {
  const offered = [...avalancheDesigns.map(({ cipher }) => cipher.name), ...idsOf(builtDesigns())];
  const named = [...new Set(listed(link, 'cipher', offered, mostCiphers))];
  const cipher = named.length ? named : ['simon64_128', 'speck64_128', 'present80', 'aes128'];
  const flip = link.oneOf('flip', ['block', 'key']);
  return {
    cipher,
    flip,
    bit: link.number('bit', { least: 0, most: lastBit({ cipher, flip }) }) ?? 20,
    pairs: link.number('pairs', limits.pairs) ?? 1000,
    rounds: link.number('rounds', limits.rounds) ?? 16,
    seed: seedOf(link),
  };
}

export interface ModesView {
  design: string;
  colours: 'all' | 'eight';
  seed: number;
}

export const readModes = (link: Parameters): ModesView => ({
  design: oneDesign(link, blockCipherDesigns()) ?? 'simon64_128-nkap',
  colours: link.oneOf('colours', ['all', 'eight']),
  seed: seedOf(link),
});

export const queryOf = (view: object): URLSearchParams =>
  new URLSearchParams(
    Object.entries(view).flatMap(([name, value]) =>
      [value ?? []].flat().map((each) => [name, String(each)]),
    ),
  );
