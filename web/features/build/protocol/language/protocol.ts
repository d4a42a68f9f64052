// How to drive a core, as plain data. docs/guide/protocols.md describes its text.
import type { Kind } from '../../../../ciphers/cipher';
import { range } from '../../../../lib/arrays';
import type { Circuit } from '../../../../netlist/circuit';

/** The file name in the place of a problem with a protocol. */
export const protocolFile = '(protocol)';

/** Bits count from 0 at the right, however the port was declared. */
export type Span = [high: number, low: number];

export interface Slice {
  port: string;
  span?: Span;
}

/** Ports or parts of them, side by side, the highest first. */
export type Place = Slice[];

/** The `grid` of 4 × 4 cells is transposed, and the others are reversed. Words are the cipher's. */
export const turns = ['bits', 'nibbles', 'bytes', 'words', 'grid'] as const;
export type Turn = (typeof turns)[number];

/** The key or the block, first put in order and then cut to the span. */
export interface Operand {
  kind: Kind;
  order: Turn[];
  span?: Span;
  /** Only this share of it, counted from 0. */
  share?: number;
  /** Each word in so many shares side by side, with share 0 at the right. */
  shares?: number;
}

export const mostShares = 4;

/** New in every cycle, or drawn as a key or block goes in and then held. */
export const randomValues = ['random', 'random per block'] as const;
export type RandomValue = (typeof randomValues)[number];

/** `encrypt` is 1 while encrypting, and `decrypt` while decrypting. */
export type Value = bigint | 'encrypt' | 'decrypt' | RandomValue | Operand;

export type First = 'lowest' | 'highest';

export interface Drive {
  to: Place;
  value: Value;
  /** The value goes in word by word. */
  first?: First;
  line?: number;
}

export interface Take {
  from: Place;
  /** `from` has so many shares side by side. */
  shares?: number;
  /** Or it has the first share, and these have the others. */
  otherShares?: Place[];
  order: Turn[];
  /** The result comes out word by word. */
  first?: First;
  /** The next block starts in the same cycle. */
  overlaps?: boolean;
  line?: number;
}

export interface Condition {
  on: Place;
  is: bigint;
  /** And was not so in the cycle before. */
  edge?: boolean;
}

export interface Step {
  drives: Drive[];
  take?: Take;
  /** Otherwise one cycle, or one for each word. */
  cycles?: number;
  /** A cycle of the step counts only if all of these hold. */
  guard: Condition[];
  /** Its first cycle counts only so many cycles after a block went in. */
  delay?: number;
}

export const sections = ['key', 'block', 'result'] as const;
export type Section = (typeof sections)[number];

/** The steps for results run beside those for blocks, which makes a pipeline. */
export interface Protocol extends Record<Section, Step[]> {
  clock?: string;
  reset?: { port: string; level: number; cycles: number };
  /** The core has detected a fault if any of these bits has this level. */
  alarm?: { on: Place; level: number };
  /** What inputs carry unless a step says otherwise. The rest carry 0. */
  always: Drive[];
}

/** The widths of a core's ports. */
export interface Pins {
  /** Without the clock. */
  inputs: Map<string, number>;
  outputs: Map<string, number>;
  clock?: string;
}

export function pinsOf({ inputs, outputs, clock, roms }: Circuit): Pins {
  const widths = (ports: Circuit['inputs']): Map<string, number> =>
    new Map(
      Object.entries(ports)
        .filter(([name]) => name !== clock && !roms.includes(name))
        .map(([name, bits]) => [name, bits.length]),
    );
  return { inputs: widths(inputs), outputs: widths(outputs), clock };
}

export const placeOf = (...ports: string[]): Place => ports.map((port) => ({ port }));

const spanOf = ({ port, span }: Slice, { inputs, outputs }: Pins): Span =>
  span ?? [(inputs.get(port) ?? outputs.get(port) ?? 0) - 1, 0];

/** Lowest first. */
export function pinsAt(place: Place, pins: Pins): [port: string, bit: number][] {
  return place.toReversed().flatMap((slice) => {
    const [high, low] = spanOf(slice, pins);
    return range(high - low + 1).map((bit): [string, number] => [slice.port, low + bit]);
  });
}

export const widthOf = (place: Place, pins: Pins): number =>
  place.map((slice) => spanOf(slice, pins)).reduce((sum, [high, low]) => sum + high - low + 1, 0);

export const stepOf = (parts: Partial<Step>): Step => ({ drives: [], guard: [], ...parts });

export const stepsOf = (protocol: Protocol): Step[] => sections.flatMap((name) => protocol[name]);

export const drivesOf = (protocol: Protocol): Drive[] => [
  ...protocol.always,
  ...stepsOf(protocol).flatMap(({ drives }) => drives),
];

export const carries = ({ value }: Drive, kind: Kind): boolean =>
  typeof value === 'object' && value.kind === kind;

export const setsDirection = ({ value }: Drive): boolean =>
  value === 'encrypt' || value === 'decrypt';

export const isRandom = ({ value }: Drive): boolean => randomValues.some((each) => each === value);

/** The shares that an operand stands for. One that is not masked has none. */
export const sharesIn = ({ share, shares = 0 }: Operand): number[] =>
  share === undefined ? range(shares) : [share];

/** In how many shares the key or the block goes in. */
export const shareCount = (protocol: Protocol, kind: Kind): number =>
  1 +
  Math.max(
    0,
    ...drivesOf(protocol).flatMap(({ value }) =>
      typeof value === 'object' && value.kind === kind ? sharesIn(value) : [],
    ),
  );

export const takenShareCount = ({ shares = 1, otherShares = [] }: Take): number =>
  shares + otherShares.length;

export const takeOf = (protocol: Protocol): Take | undefined =>
  stepsOf(protocol).find(({ take }) => take)?.take;

/** The bits of one share that a drive or a take moves at once. */
export function wordWidthOf(move: Drive | Take, pins: Pins): number {
  if ('from' in move) return widthOf(move.from, pins) / (move.shares ?? 1);
  return widthOf(move.to, pins) / ((typeof move.value === 'object' && move.value.shares) || 1);
}

/** Such a step takes no cycle of its own: the next one begins in the cycle in which it ends. */
export const isInstant = ({ drives, take, cycles }: Step): boolean =>
  take ? Boolean(take.overlaps) : !drives.length && cycles === undefined;
