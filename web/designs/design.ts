import { type Cipher, factsOf } from '../ciphers/cipher';
import { type CoreUse, usesDecryption } from '../ciphers/message';
import type { TwoWordCipher } from '../ciphers/twoWordCipher';
import { range } from '../lib/arrays';

/** How a key or block is cut into the words of a stream. */
export interface Stream {
  width: number;
  /** Where each word sits in the value, in the order of transfer. */
  offsets: number[];
}

/**
 * `resent` with every block, `kept` inside the core, `held` at the port while it is in use, or
 * `fixed` in ROM.
 */
export type KeyLifetime = 'resent' | 'kept' | 'held' | 'fixed';

/** What differs between cores on the one port contract (docs/contributing/cores.md). */
export interface Ports {
  key: Stream;
  data: Stream;
  result: Stream;
  keyLifetime: KeyLifetime;
  /** Words of a key that go in before the first word of data. */
  keyLead: number;
  /** The core prepares its key for one direction, so a change of direction needs the key again. */
  directionWithKey?: boolean;
  /** The core has result_ready_i, and takes pauses on all three streams. */
  stalls?: boolean;
  /** A masked core has so many words side by side in each stream. Their XOR is the word. */
  shares?: number;
  /** The width of random_i, which gets fresh random bits in every cycle. */
  randomBits?: number;
}

/**
 * The words of each ROM, by its signal name. `program` replaces a processor's own; a mistake in it
 * throws an InputError.
 */
export type RomFiller = (key: bigint, program?: string) => Record<string, bigint[]>;

export type PaperId =
  'wijesinghe-2025' | 'wetzels-2016' | 'beaulieu-2014' | 'shrivastava-2019' | 'diehl-2017';

/** Where a core comes from. `engine/worker/coreCache.ts` turns each kind into a running core. */
export type CoreSource =
  /** The file is relative to the site. */
  | { kind: 'verilated'; file: string }
  /** From `packCircuit`. A Blob, because posting one to a worker copies nothing. */
  | { kind: 'gates'; circuit: Blob };

/** What the workbench knows of a user's core beyond its gates. Each Blob holds JSON. */
export interface Built {
  /** The core's own clock, if it has one. */
  clock?: string;
  /**
   * The core has ports of its own, and an adapter stands between them and the driver. The contract's
   * ports are then the adapter's: see `contractSignal`.
   */
  adapted: boolean;
  defines: Record<string, string>;
  /** The parameters that the project sets, as they would stand in Verilog. */
  overrides?: Record<string, string>;
  /** The core is meant to work under this key alone, which is written into it. */
  fixedKey?: bigint;
  onlyDecrypts?: boolean;
  /** A `SourceMap`. */
  sourceMap?: Blob;
  /** The word-level `YosysModule`, flat, from which the schematic is drawn. */
  words?: Blob;
}

/** What a core defends itself against. A core against faults has the output `fault_o`. */
export interface Protection {
  against: 'leakage' | 'faults';
  /** It is masked wrongly on purpose, and leaks by these. Nothing may recommend it. */
  flaw?: 'transitions' | 'glitches';
  /** The id of the same core without the defence. */
  twin?: string;
}

/** What speeds up a core's bulk build. None of it changes a result: see docs/contributing/cores.md. */
interface BulkTuning {
  /** The path of a generate loop of many like stages, which then run side by side. */
  stageLoop?: string;
  /** A function of the RTL with few inputs, such as an S-box of gates, which becomes a table. */
  lookUp?: string;
  /** A signal of the top module that seldom changes. It is stored, and not worked out at each use. */
  steadySignal?: string;
  /** The path of a register that seldom changes. The logic behind it runs only when it has. */
  steadyRegister?: string;
  /** Many rounds wait for each other within one cycle. */
  longChain?: boolean;
}

/** Plain data, so that it can be posted to a worker or stored. */
export interface Design<C extends Cipher = Cipher> extends BulkTuning {
  id: string;
  /** The registry numbers the designs that are added to it. Those of the catalogue have none. */
  revision?: number;
  /** Absent for a core that is built with the site. */
  core?: CoreSource;
  /** `modelOf` gives its reference model. */
  cipher: C;
  /** Designs of one cipher and size that differ only in a parameter share an architecture. */
  architecture: string;
  /** That parameter, in words: "4 bits per cycle". */
  parameter?: string;
  /** One line for the picker. */
  summary: string;
  /** Absent for a user's design, and for one that is RoundScope's own. */
  paper?: PaperId;
  /** Absent for a design that the paper only proposes. */
  nameInPaper?: string;
  /** Where the paper is silent or we depart from it. */
  reading?: string;
  decrypts: boolean;
  /** A building block rather than a cipher: kept out of comparisons unless asked for. */
  component?: boolean;
  protection?: Protection;
  /** Cycles per block: the paper's figure, and the most that a faithful core may take. */
  cycles: {
    published?: number;
    /** Its table, where the paper's tables disagree. */
    place?: string;
    atMost: number;
  };
  /** The top module, in the file of the same name. */
  top: string;
  /** The text of its RTL by path, if that is not under hdl/. */
  files?: Record<string, string>;
  built?: Built;
  parameters: Record<string, number>;
  ports: Ports;
  /** Its ROM `key_rom` holds the round keys. */
  keysInRom?: boolean;
  /** A processor. Its ROMs hold a program, which the user can edit. */
  programmable?: boolean;
  /**
   * Its timing ignores the data, it keeps nothing of a block that has left, and no signal marks a
   * rare value of the data. Long runs then trace only what is on view: see `engine/runs/ahead.ts`.
   */
  feedForward?: boolean;
  /** The name of the view that draws it. Without one it is drawn as a box with ports. */
  view?: string;
}

/** A design may be written with a whole model as its cipher. This keeps the facts alone. */
export const plainDesign = (design: Design): Design => ({
  ...design,
  cipher: factsOf(design.cipher),
});

/** Tells a design from any that it has replaced. Whatever is kept about a design goes under this. */
export const designKey = ({ id, revision }: Pick<Design, 'id' | 'revision'>): string =>
  revision ? `${id}@${revision}` : id;

/** No name in Verilog starts with $, so an adapter's signals cannot clash with the core's. */
export const adapterScope = '$driver.';

/** The signal that is a port of the contract, such as `key_valid_i`. */
export const contractSignal = ({ built }: Pick<Design, 'built'>, port: string): string =>
  built?.adapted ? adapterScope + port : port;

/** A user's core may go through the motions of taking a key, and yet use its own. */
export const keyLifetimeOf = ({ built, ports }: Design): KeyLifetime =>
  built?.fixedKey === undefined ? ports.keyLifetime : 'fixed';

/** For work that draws its own keys. */
export const keyFor = ({ built }: Design, drawn: bigint): bigint => built?.fixedKey ?? drawn;

/** The id of each design that the workbench builds starts so. */
export const builtPrefix = 'my-';

export const isDesignId = (text: string): boolean => /^[a-z\d_-]{1,60}$/.test(text);

/** For messages and the names of files. The id of a user's core means nothing to them. */
export const designName = ({ id, top, built }: Design): string => (built ? top : id);

export const designTitle = ({ architecture, parameter }: Design): string =>
  parameter ? `${architecture}, ${parameter}` : architecture;

export const whole = (bits: number): Stream => ({ width: bits, offsets: [0] });

export const lowFirst = (bits: number, width: number): Stream => ({
  width,
  offsets: range(bits / width).map((word) => word * width),
});

export const highFirst = (bits: number, width: number): Stream => ({
  width,
  offsets: lowFirst(bits, width).offsets.reverse(),
});

/** Ports that take a whole key and a whole block at once. */
export function parallelPorts(cipher: Cipher, keyLifetime: KeyLifetime): Ports {
  return {
    key: whole(cipher.keyBits),
    data: whole(cipher.blockBits),
    result: whole(cipher.blockBits),
    keyLifetime,
    keyLead: keyLifetime === 'kept' ? 1 : 0,
  };
}

/** The parameters that select a size in every SIMON and SPECK module. */
export const sizeParameters = (cipher: TwoWordCipher): Record<string, number> => ({
  WordBits: cipher.wordBits,
  KeyWords: cipher.keyWords.length,
});

/** Why a design cannot work in the direction asked for, if it cannot. */
export function directionProblem(design: Design, message: CoreUse): string | undefined {
  const decrypt = usesDecryption(message);
  const isAble = decrypt ? design.decrypts : !design.built?.onlyDecrypts;
  return isAble ? undefined : `${designName(design)} only ${decrypt ? 'en' : 'de'}crypts.`;
}
