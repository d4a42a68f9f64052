// A core that has the ports of the contract needs no adapter, but the driver must know its ways.
import { type CipherModel, factsOf } from '../../../ciphers/cipher';
import { modelOf } from '../../../ciphers/models';
import { designs } from '../../../designs/catalogue';
import {
  type Design,
  type KeyLifetime,
  lowFirst,
  type Ports,
  type Stream,
} from '../../../designs/design';
import { romFiller } from '../../../designs/firmware/roms';
import { keyRomFiller } from '../../../designs/loadRomFiller';
import { at, range } from '../../../lib/arrays';
import type { Circuit } from '../../../netlist/circuit';
import type { Project } from '../project';
import type { Fit, Rtl } from '../stages';
import { type Clues, likeliest } from './clues';
import { contractFindings } from './findings';
import { mostShares, pinsOf, type Pins } from './language/protocol';
import { samplesOf } from './samples';
import { cyclesIn, patienceWith, runTrains } from './trial';

const inputs = ['rst_i', 'key_valid_i', 'key_i', 'data_valid_i', 'data_i'];
const optionalInputs = ['clk_i', 'decrypt_i', 'result_ready_i', 'data_label_i', 'random_i'];
const outputs = ['key_ready_o', 'data_ready_o', 'result_valid_o', 'result_o'];
const mostCiphers = 6;

const note = '# This core has the ports of the contract, so it needs no protocol.\n';

export const hasContract = (pins: Pins): boolean =>
  (pins.clock ?? 'clk_i') === 'clk_i' &&
  inputs.every((port) => pins.inputs.has(port)) &&
  [...pins.inputs.keys()].every((port) => [...inputs, ...optionalInputs].includes(port)) &&
  outputs.every((port) => pins.outputs.has(port));

type Way = Pick<Design, 'ports'> & { cipher: CipherModel; decrypts?: boolean; cycles?: number };

/** The catalogue's designs with this top and these widths, those with the same parameters first. */
function originalsOf({ top, parameters }: Rtl, widths: number[], project: Project): Way[] {
  const differences = (design: Design): number =>
    Object.entries(design.parameters).filter(
      ([name, value]) => Number(project.parameters[name] ?? parameters[name]) !== value,
    ).length;
  const alike = designs
    .filter(
      ({ top: name, cipher }) => name === top && (project.cipher ?? cipher.name) === cipher.name,
    )
    .filter(({ ports }) =>
      [ports.key, ports.data, ports.result].every(
        ({ width }, index) => width * (ports.shares ?? 1) === widths[index],
      ),
    );
  const least = Math.min(...alike.map(differences));
  return alike
    .filter((design) => differences(design) === least)
    .slice(0, mostCiphers)
    .map(({ cipher, ports, decrypts, cycles }) => ({
      ...{ cipher: modelOf(cipher), ports, decrypts },
      cycles: cycles.atMost,
    }));
}

/** Lowest first, highest first, and as SPECK's words are used: from the second, with the first last. */
function streamsOf(bits: number, width: number, wordBits: number): Stream[] {
  const { offsets } = lowFirst(bits, width);
  const turned = offsets.map((offset) => (offset + wordBits) % bits);
  return [offsets, offsets.toReversed(), wordBits % width ? offsets : turned].map((each) => ({
    width,
    offsets: each,
  }));
}

/** What the widths of the streams may mean. */
interface Reading {
  cipher: CipherModel;
  shares: number;
}

const sizesOf = ({ keyBits, blockBits }: CipherModel): number[] => [keyBits, blockBits, blockBits];

const suits = (cipher: CipherModel, words: number[]): boolean =>
  words.every((word, stream) => Number.isInteger(word) && at(sizesOf(cipher), stream) % word === 0);

/** The likeliest first. Ports that take whole values are not also read as words of wider ones. */
function readingsOf({ circuit }: Rtl, widths: number[], clues: Clues): Reading[] {
  const isHinted = clues.masks || 'random_i' in circuit.inputs;
  const isWhole = ({ cipher, shares }: Reading): boolean =>
    sizesOf(cipher).every((bits, stream) => bits * shares === widths[stream]);
  const [plain = [], ...others] = range(mostShares).map((index) => {
    const shares = index + 1;
    const words = widths.map((width) => width / shares);
    const suited = clues.ciphers
      .filter((cipher) => suits(cipher, words))
      .map((cipher) => ({ cipher, shares }));
    return suited.some(isWhole) ? suited.filter(isWhole) : suited;
  });
  const mentions = ({ cipher }: Reading): number => clues.mentions(cipher);
  const toBeat = Math.max(0, ...plain.map(mentions));
  // A masked core holds each share of its block, and mostly a key too.
  const hasRoom = ({ cipher, shares }: Reading): boolean =>
    circuit.flipFlops.length >= shares * cipher.blockBits + (isHinted ? 0 : cipher.keyBits);
  const possible = others
    .reverse()
    .flat()
    .filter((reading) => (isHinted || mentions(reading) >= toBeat) && hasRoom(reading));
  const ofWhole = Math.max(...[...plain, ...possible].filter(isWhole).map(mentions));
  const masked = possible.filter((reading) => isWhole(reading) || mentions(reading) > ofWhole);
  const all = isHinted ? [...masked, ...plain] : [...plain, ...masked];
  return masked.length ? all.sort((a, b) => mentions(b) - mentions(a)) : plain;
}

function waysFor(
  { cipher, shares }: Reading,
  widths: number[],
  { circuit }: Rtl,
  pins: Pins,
): Way[][] {
  const wordBits = at(cipher.blockWords, 0).bits;
  const [keys = [], blocks = [], results = []] = [
    cipher.keyBits,
    cipher.blockBits,
    cipher.blockBits,
  ].map((bits, index) => streamsOf(bits, at(widths, index) / shares, wordBits));
  const [keyWords, dataWords] = [at(keys, 0).offsets.length, at(blocks, 0).offsets.length];
  const hasKeyRom = circuit.wires.some(({ name }) => name === 'key_rom[0]');
  const lifetimes: [KeyLifetime, number][] = hasKeyRom
    ? [['fixed', 0]]
    : [
        ['kept', keyWords],
        ['kept', 0],
        ...[...new Set([0, Math.max(0, keyWords - dataWords), keyWords])].map(
          (lead): [KeyLifetime, number] => ['resent', lead],
        ),
        ...(keyWords === 1 ? [['held', 0] as [KeyLifetime, number]] : []),
      ];
  const randomBits = pins.inputs.get('random_i');
  const orders = range(keyWords > 1 || dataWords > 1 || at(results, 0).offsets.length > 1 ? 3 : 1);
  return lifetimes.map(([keyLifetime, keyLead]) =>
    orders.map((order) => {
      const ports: Ports = {
        ...{
          key: at(keys, order),
          data: at(blocks, order),
          result: at(results, order),
          keyLifetime,
          keyLead,
        },
        ...(pins.inputs.has('result_ready_i') && { stalls: true }),
        ...(shares > 1 && { shares }),
        ...(randomBits && { randomBits }),
        // Sending the key again does no harm to a core that would not need it.
        ...(pins.inputs.has('decrypt_i') &&
          ['kept', 'held'].includes(keyLifetime) && { directionWithKey: true }),
      };
      return { cipher, ports };
    }),
  );
}

interface Tried {
  way: Way;
  right: boolean;
  fixedKey?: bigint;
  /** Blocks in a row give what each gives alone, and the key is heard. */
  consistent: boolean;
  cycles: number;
  /** The last cycle of the blocks in a row. */
  end: number;
}

/** The engine fills only those ROMs that the source leaves empty. */
const romsOf = ({ roms }: Circuit): Pick<Design, 'keysInRom' | 'programmable'> => ({
  ...(roms.includes('key_rom') && { keysInRom: true }),
  ...(roms.includes('program_rom') && { programmable: true }),
});

function attempt({ circuit }: Rtl, way: Way, patience: number, clues: Clues): Tried {
  const { cipher, ports } = way;
  const samples = samplesOf(cipher).slice(0, ports.keyLifetime === 'fixed' ? 2 : 3);
  const { keysInRom, programmable } = romsOf(circuit);
  const fillRoms = programmable ? romFiller(cipher) : keysInRom ? keyRomFiller(cipher) : undefined;
  const train = [
    ...samples,
    ...(circuit.inputs.decrypt_i ? samples.map((sample) => ({ ...sample, decrypt: true })) : []),
  ];
  const [together = [], ...alone] = runTrains(
    { circuit, cipher, ports, fillRoms, cycles: way.cycles ?? patience },
    [train, ...train.map((sample) => [sample])],
  );
  const results = alone.map(([first]) => first?.result);
  const { key, block } = at(samples, 0);
  const isFixed = ports.keyLifetime === 'fixed' && !keysInRom;
  const heard = (isFixed ? clues.fixedKeys(cipher) : [key]).find(
    (each) => results[0] === cipher.crypt(each, block, false),
  );
  return {
    way,
    right: heard !== undefined,
    // A copy from the catalogue has the key of the published vector.
    fixedKey: isFixed ? (heard ?? cipher.vector?.key) : undefined,
    consistent:
      new Set(results.slice(0, samples.length)).size === samples.length &&
      results.every((result, index) => result !== undefined && result === together[index]?.result),
    cycles: cyclesIn(alone),
    end: together.at(-1)?.lastOut ?? 0,
  };
}

/** The best way to drive the core as this cipher. */
function tryCipher(rtl: Rtl, groups: Way[][], clues: Clues): Tried {
  let patience = patienceWith(rtl.circuit);
  const tried: Tried[] = [];
  for (const [plain, ...reordered] of groups) {
    if (!plain) continue;
    const first = attempt(rtl, plain, patience, clues);
    patience = first.cycles || patience;
    const others =
      first.cycles && !first.right
        ? reordered.map((way) => attempt(rtl, way, patience, clues))
        : [];
    const best = others.find(({ right }) => right) ?? first;
    if (best.right && best.consistent && best.way.ports.keyLifetime === 'kept') return best;
    tried.push(best);
  }
  const score = ({ right, consistent, cycles, way }: Tried): number =>
    8 * Number(right) +
    4 * Number(consistent) +
    2 * Math.sign(cycles) +
    Number(!consistent && way.ports.keyLifetime === 'resent');
  // A core that holds its key may also take it with every block, but then be slower.
  const beats = (one: Tried, other: Tried): boolean =>
    score(one) === score(other)
      ? one.consistent && one.way.ports.keyLifetime === 'held' && one.end < other.end
      : score(one) > score(other);
  return tried.reduce((best, each) => (beats(each, best) ? each : best));
}

export function contractFits(rtl: Rtl, project: Project, clues: Clues): Fit[] {
  const { circuit } = rtl;
  const pins = pinsOf(circuit);
  const widths = [
    pins.inputs.get('key_i'),
    pins.inputs.get('data_i'),
    pins.outputs.get('result_o'),
  ].map(Number);
  function fitOf({ way, right, fixedKey, cycles }: Tried): Fit {
    const { cipher, ports, decrypts = pins.inputs.has('decrypt_i') } = way;
    return {
      ...{
        cipher: factsOf(cipher),
        protocol: note,
        confirmed: right,
        circuit,
        adapted: false,
        ports,
        decrypts,
      },
      findings: contractFindings(ports, decrypts, pins.outputs.has('fault_o')),
      cycles: cycles || (way.cycles ?? cipher.rounds),
      ...romsOf(circuit),
      ...(fixedKey !== undefined && { fixedKey }),
    };
  }

  const copies = originalsOf(rtl, widths, project).map((way) => attempt(rtl, way, 0, clues));
  const faithful = copies.find(({ right, consistent }) => right && consistent);
  if (faithful) return [fitOf(faithful)];

  const readings = copies.length
    ? copies
        .map(({ way }) => ({ cipher: way.cipher, shares: way.ports.shares ?? 1 }))
        .filter(
          ({ cipher }, index, all) => all.findIndex((each) => each.cipher === cipher) === index,
        )
        .filter(({ cipher, shares }) =>
          suits(
            cipher,
            widths.map((width) => width / shares),
          ),
        )
    : readingsOf(rtl, widths, clues);
  const guesses: Tried[] = [];
  for (const reading of copies.length && circuit.wires.some(({ name }) => name === 'program_rom[0]')
    ? []
    : readings.slice(0, 2 * mostCiphers)) {
    const tried = tryCipher(rtl, waysFor(reading, widths, rtl, pins), clues);
    if (tried.right && (tried.consistent || !copies.length)) return [fitOf(tried)];
    guesses.push(tried);
  }
  if (copies.length) return copies.map(fitOf);
  const order = likeliest(
    readings.map(({ cipher }) => cipher),
    clues,
    guesses[0]?.cycles,
  );
  return guesses
    .sort(
      (a, b) =>
        Number(b.consistent) - Number(a.consistent) ||
        order.indexOf(a.way.cipher) - order.indexOf(b.way.cipher),
    )
    .slice(0, mostCiphers)
    .map(fitOf);
}
