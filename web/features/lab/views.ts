// The settings of each experiment, named as in its link.
import { bitsOf, type Kind } from '../../ciphers/cipher';
import type { Design } from '../../designs/design';
import { designById, findDesign } from '../../designs/registry';
import { currentSignalName } from '../../designs/renamedSignals';
import { at } from '../../lib/arrays';
import { englishMarks, type Limits } from '../../lib/numbers';
import { quoted } from '../../lib/text';
import { type Address, formatAddress } from '../../ui/address/address';
import { Parameters } from '../../ui/address/parameters';
import {
  avalancheDesign,
  avalancheDesigns,
  builtDesigns,
  cipherDesigns,
  leakageDesigns,
} from './choices';
import { fewestTraces } from './experiments/leakage';
import { partCount, targetOf } from './experiments/targets';

export const limits = {
  seed: { least: 0, most: 999_999 },
  pairs: { least: 10, most: 100_000 },
  rounds: { least: 1, most: 100 },
  traces: { least: fewestTraces, most: 1_000_000 },
  noise: { least: 0, most: 1000, fractional: true, marks: englishMarks },
  place: { least: 0, most: 9_999_999 },
} satisfies Record<string, Limits>;

export const mostCiphers = 6;
export const mostCores = 3;

const openingSeed = 1;

const seedOf = (link: Parameters): number => link.number('seed', limits.seed) ?? openingSeed;

/** The link to other settings. A team keeps its seed wherever it goes in the Lab. */
export function labLink(from: Address, experiment: string, settings = ''): string {
  const query = new URLSearchParams(settings);
  const seed = seedOf(new Parameters(from.query));
  if (seed !== openingSeed) query.set('seed', String(seed));
  return formatAddress({ path: `/lab/${experiment}`, query });
}

/** The values of a repeated parameter that are on offer, up to so many. */
function listed(link: Parameters, name: string, offered: string[], most: number): string[] {
  const values = link.all(name).map((value) => value.trim().toLowerCase());
  const stranger = values.find((value) => !offered.includes(value));
  if (stranger !== undefined) {
    link.problems.push(`This experiment has no ${name} ${quoted(stranger)}.`);
  }
  const known = values.filter((value) => offered.includes(value));
  if (known.length > most) link.problems.push(`It gives ${name} too often; the limit is ${most}.`);
  return known.slice(0, most);
}

const idsOf = (designs: Design[]): string[] => designs.map(({ id }) => id);

const oneDesign = (link: Parameters): string | undefined =>
  listed(link, 'design', idsOf(cipherDesigns()), 1)[0];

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
  design: oneDesign(link) ?? 'simon64_128-nkap',
  colours: link.oneOf('colours', ['all', 'eight']),
  seed: seedOf(link),
});

export interface LeakageView {
  design: string[];
  traces: number;
  noise: number;
  /** Counted from 0. */
  part: number;
  /** A hypothesis's id, or `clearest`. */
  hypothesis: string;
  seed: number;
}

export function readLeakage(link: Parameters): LeakageView {
  const named = listed(link, 'design', idsOf(leakageDesigns()), mostCores);
  const ids = named.length
    ? named
    : ['simon32_64-serial1', 'simon32_64-iterated', 'simon32_64-nkap'];
  const first = designById(at(ids, 0));
  const design = ids.filter((id) => findDesign(id)?.cipher.name === first.cipher.name);
  if (design.length < ids.length) link.problems.push('Its designs must all be of one cipher.');
  const hypotheses = targetOf(first, 0).hypotheses.map(({ id }) => id);
  return {
    design,
    traces: link.number('traces', limits.traces) ?? 20_000,
    noise: link.number('noise', limits.noise) ?? 2,
    part: link.number('part', { least: 0, most: partCount(first.cipher) - 1 }) ?? 0,
    hypothesis: link.oneOf('hypothesis', ['clearest', ...hypotheses]),
    seed: seedOf(link),
  };
}

/** What is left out of the fault, the experiment chooses. */
export interface FaultsView {
  design: string;
  register?: string;
  bit?: number;
  cycle?: number;
  seed: number;
}

export function readFaults(link: Parameters): FaultsView {
  const design = oneDesign(link) ?? 'simon64_128-otfk';
  const register = link.text('register')?.trim();
  return {
    design,
    register: register && currentSignalName(designById(design), register),
    bit: link.number('bit', limits.place),
    cycle: link.number('cycle', limits.place),
    seed: seedOf(link),
  };
}

export const queryOf = (view: object): URLSearchParams =>
  new URLSearchParams(
    Object.entries(view).flatMap(([name, value]) =>
      [value ?? []].flat().map((each) => [name, String(each)]),
    ),
  );
