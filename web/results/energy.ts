// The energy model's stored costs, and a message's energy from them. See docs/guide/figures.md.
import { sum } from 'd3-array';
import { cellTable, flipFlop, wireFf, type WireModel } from '../synthesis/ihp/cellTable';
import { cellEnergy, edgeFj, internalFj } from '../synthesis/ihp/energyTable';
import { changingFj, keepingFj } from '../synthesis/ihp/flipFlopEnergy';
import type { Cost, Costs, Entries, Figures } from '../synthesis/schemas';
import { loadEntries } from './synthesised/results';

/** By design id. `problemOf` says why an entry has no figures. */
export type StoredEnergy = Entries<'energy'>;
export type EnergyFigures = Figures<'energy'>;

export const loadEnergy = (read: (path: string) => Promise<string>): Promise<StoredEnergy> =>
  loadEntries('energy', read);

/** Nothing for a design that is not in the catalogue, or that could not be measured. */
export function energyOf(energy: StoredEnergy, designId: string): EnergyFigures | undefined {
  const entry = energy[designId];
  return entry?.status === 'ok' ? entry.figures : undefined;
}

/** Counts may be fractions, for what several messages share. */
interface Work {
  /** The direction of the core, which is forwards for both ends of CTR and CMAC. */
  decrypt: boolean;
  /** New keys. */
  keys: number;
  /** Cycles in which the core is clocked but has nothing to do. */
  idleCycles?: number;
}

/** A message as calls of a block cipher. */
export interface BlockWork extends Work {
  blocks: number;
  /** Those of the blocks that find the core empty: 1 if they are independent, all if chained. */
  alone: number;
}

/** A message for a sponge, in blocks of its rate. */
export interface AeadWork extends Work {
  /** With the padded block that ends associated data, so 0 only if there is none. */
  adBlocks: number;
  /** Only the full ones, because every message pays for a last block of text. */
  textBlocks: number;
}

function termsOf(costs: Costs, work: BlockWork | AeadWork): [number, Cost][] | undefined {
  const { alone, streamed, aead } = costs;
  if ('blocks' in work) {
    return [
      [work.alone, alone],
      [work.blocks - work.alone, streamed],
    ];
  }
  return (
    aead && [
      [1, aead.message],
      [work.adBlocks, aead.adBlock],
      [work.textBlocks, aead.textBlock],
    ]
  );
}

/** Nothing if the core cannot do such work. */
export function messageEnergy(
  figures: EnergyFigures,
  work: BlockWork | AeadWork,
): Cost | undefined {
  const costs = work.decrypt ? figures.decrypt : figures.encrypt;
  const terms = costs && termsOf(costs, work);
  if (!terms) return undefined;
  terms.push([work.keys, costs.newKey], [work.idleCycles ?? 0, costs.idle]);
  const total = (part: keyof Cost): number => sum(terms, ([times, cost]) => times * cost[part]);
  return { pj: total('pj'), glitchPj: total('glitchPj') };
}

/** A block of a long message. */
export const typicalBlock = ({ aead, streamed }: Costs): Cost => aead?.textBlock ?? streamed;

export const glitchShare = ({ pj, glitchPj }: Cost): number => (pj ? glitchPj / pj : 0);

/** To three digits, which is more than the model can vouch for: "436 pJ", "14.7 nJ". */
export function energyText(pj: number): string {
  const short = Number(pj.toPrecision(3));
  const [unit, size] = short >= 1e6 ? ['µJ', 1e6] : short >= 1e3 ? ['nJ', 1e3] : ['pJ', 1];
  return `${(short / size).toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
}

/** One flip-flop outside a core, for each cycle in which it is clocked. */
export const clockedFlipFlopPj = keepingFj() / 1000;

/**
 * What a stored bit outside a core adds when it changes. It is a flip-flop with a mux to hold it,
 * and feeds that mux and one XOR, by the wires of a small core.
 */
export const storedBitTogglePj = ((): number => {
  const wires = cellTable.wireModels.find(({ name }) => name === '2k') as WireModel;
  const [register, mux, xor] = [flipFlop, 'sg13g2_mux2_1', 'sg13g2_xor2_1'];
  const pinFf = (cell: string, pin: string): number => cellEnergy(cell).inputsFf[pin] ?? NaN;
  const changeFj = (cell: string, pinsFf: number[]): number => {
    const loadFf = wireFf(wires, pinsFf.length) + sum(pinsFf);
    return edgeFj(loadFf) + internalFj(cellEnergy(cell), cellTable.slewsPs[0] ?? 0, loadFf);
  };
  const muxFj = changeFj(mux, [pinFf(register, 'D')]) + (cellEnergy(register).quietFj.D ?? 0);
  const registerFj = changeFj(register, [pinFf(mux, 'A0'), pinFf(xor, 'A')]);
  return (muxFj + registerFj + changingFj() - keepingFj()) / 1000;
})();
