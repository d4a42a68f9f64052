import { field } from '../lib/bits';

export type Kind = 'key' | 'block';

/** A named piece of a key or block. */
export interface Word {
  name: string;
  offset: number;
  bits: number;
}

export interface Vector {
  key: bigint;
  plaintext: bigint;
  ciphertext: bigint;
  source: string;
}

/** A known answer for a whole message, in hex, under the key of the cipher's `vector`. */
export type MessageVector = Record<
  'nonce' | 'ad' | 'plaintext' | 'ciphertext' | 'tag' | 'source',
  string
>;

export interface RoundValues {
  before: bigint;
  key: bigint;
  after: bigint;
}

/** One bit of a round: of a state word before or after it, or of its key. */
export interface BitPlace {
  side: keyof RoundValues;
  word: string;
  bit: number;
}

/** How a round makes one bit. */
export interface BitOrigin {
  /** Operators and brackets as text, between the operands. */
  formula: (string | BitPlace | { label: string; value: number })[];
  /** Bits that act through an operand that is not itself a stored bit, such as a carry. */
  indirect: BitPlace[];
}

/** A column of the rounds table that shows part of the key schedule's round constant. */
interface ConstantColumn {
  name: string;
  text: (constant: bigint) => string;
}

interface StoredOrder {
  name: ByteOrder;
  label: string;
  /** What it is, and whose. */
  note: string;
  /** It reverses the pieces of so many bits: in the whole value, or in each group of `groupBits`. */
  pieceBits: number;
  groupBits?: Record<Kind, number>;
}

/** A run of a sponge's rounds. Probes number them from `firstStep`, and the cipher from `firstRound`. */
export interface Permutation {
  name: string;
  short: string;
  firstStep: number;
  firstRound: number;
}

/** The facts of a cipher, as plain data. */
export interface Cipher {
  /** As in design ids: `simon64_128`. */
  name: string;
  /** For people: `SIMON` and `64/128`. */
  family: string;
  size: string;
  blockBits: number;
  keyBits: number;
  rounds: number;
  /** Left to right, as the designers print them. */
  blockWords: Word[];
  keyWords: Word[];
  roundKeyWords: Word[];
  /** Where the state is wider than a block. */
  stateWords?: Word[];
  permutations?: Permutation[];
  /**
   * It encrypts and authenticates whole messages, and its cores take labelled blocks. A block
   * without a label is a nonce, and gives the tag of the empty message.
   */
  aead?: boolean;
  vector?: Vector;
  messageVector?: MessageVector;
  /** Where the cipher's well-known software stores a value otherwise than the paper prints it. */
  storedOrder?: StoredOrder;
  /** Its paper prints a value as a grid of 4 × 4 bytes, filled column by column. */
  gridByColumns?: boolean;
  /** What to call each step, where that is not its index: "1", "2", ... "final key". */
  stepNames?: string[];
  /** The round constant of each step of the key schedule. */
  constants: bigint[];
  /** Says which round key the constant in row i goes into. */
  constantNote: string;
}

/** One layer of a round. Its name, which its inverse shares, is as it stands in a sentence. */
export interface Stage {
  name: string;
  apply: (state: bigint, key: bigint) => bigint;
}

export interface Layered<Layer = Stage> {
  /** The layers of each step, in the order of execution. */
  plan: (decrypt: boolean) => Layer[][];
  /** The key of each step of encryption. Decryption takes them in reverse. */
  expand: (key: bigint, onRegister?: (value: bigint) => void) => bigint[];
}

/** A block for a core with `data_label_i`. */
export interface LabelledBlock {
  value: bigint;
  key: bigint;
  label?: number;
}

/** A cipher with its reference model. That only checks the RTL: no value on screen comes from it. */
export interface CipherModel extends Cipher {
  /** Every round, and any key addition that stands alone, in the order of execution. */
  steps: (key: bigint, block: bigint, decrypt: boolean) => RoundValues[];
  crypt: (key: bigint, block: bigint, decrypt: boolean) => bigint;
  originOf: (place: BitPlace, round: RoundValues, decrypt: boolean) => BitOrigin;
  constantColumns: ConstantColumn[];
  /** The parts of a cipher whose steps are stacks of layers. */
  layers?: Layered;
  /** Of an `aead` cipher: each block's rounds and result, which depend on the blocks before it. */
  absorb?: (
    blocks: LabelledBlock[],
    decrypt: boolean,
  ) => { steps: RoundValues[]; result: bigint }[];
}

const workings = ['steps', 'crypt', 'originOf', 'constantColumns', 'layers', 'absorb'];

/** A cipher without its model's functions, which cannot be posted or stored. */
export const factsOf = (cipher: Cipher): Cipher =>
  Object.fromEntries(Object.entries(cipher).filter(([name]) => !workings.includes(name))) as Cipher;

/** The single round that is a component has the name of its cipher, so the rounds count too. */
export const isSameCipher = (one: Cipher, other: Cipher): boolean =>
  one.name === other.name && one.rounds === other.rounds;

export const cipherTitle = (cipher: Cipher): string => `${cipher.family} ${cipher.size}`;

/** Equal words from their names, given left to right. */
export const equalWords = (names: string[], bits: number): Word[] =>
  names.map((name, index) => ({ name, bits, offset: (names.length - 1 - index) * bits }));

export const wordOf = (value: bigint, word: Word): bigint => field(value, word.offset, word.bits);

/** Whether a step has a key at all. LED's rounds have none, and report zeros. */
export const hasKey = (cipher: Cipher & { keyless?: boolean[] }, step: number): boolean =>
  !cipher.keyless?.[step];

export const bitsOf = (cipher: Cipher, kind: Kind): number =>
  kind === 'key' ? cipher.keyBits : cipher.blockBits;

/** The words of what goes through the rounds. */
export const stateWordsOf = (cipher: Cipher): Word[] => cipher.stateWords ?? cipher.blockWords;

export const stateBitsOf = (cipher: Cipher): number =>
  stateWordsOf(cipher).reduce((sum, { bits }) => sum + bits, 0);

export const permutationAt = ({ permutations }: Cipher, step: number): Permutation | undefined =>
  permutations?.findLast(({ firstStep }) => firstStep <= step);

export function stepName(cipher: Cipher, step: number): string {
  const { firstStep = 0, firstRound = 0 } = permutationAt(cipher, step) ?? {};
  return cipher.stepNames?.[step] ?? String(step - firstStep + firstRound);
}

/** "round 17", "rounds 4–5", "final key" or "round 3 of finalisation". */
export function stepsTitle(cipher: Cipher, first: number, count = 1): string {
  const [from, to] = [stepName(cipher, first), stepName(cipher, first + count - 1)];
  if (!/^\d/.test(from)) return from;
  const permutation = permutationAt(cipher, first);
  const of = permutation ? ` of ${permutation.name}` : '';
  if (count === 1) return `round ${from}${of}`;
  return /^\d/.test(to) ? `rounds ${from}–${to}${of}` : stepsTitle(cipher, first, count - 1);
}

/**
 * `paper` is as the designers print a value, and `bytes` as they define it as a string of bytes,
 * which for some ciphers is the same. The others name the orders of other software.
 */
export const byteOrders = ['paper', 'bytes', 'reversed', 'nibbles'] as const;
export type ByteOrder = (typeof byteOrders)[number];

/** The order as this cipher calls it: `paper` for any that changes nothing. */
export const orderIn = ({ storedOrder }: Cipher, order: ByteOrder): ByteOrder =>
  order === storedOrder?.name ? order : 'paper';

export function orderProblem(cipher: Cipher, order: ByteOrder): string | undefined {
  if (order === 'bytes' || orderIn(cipher, order) === order) return undefined;
  const other = cipher.storedOrder ? ` and ${cipher.storedOrder.name}` : '';
  return `${cipher.family} has no order "${order}", only paper${other}.`;
}

/** Converts between the paper's order and the given one, either way. */
export function reorder(value: bigint, cipher: Cipher, kind: Kind, order: ByteOrder): bigint {
  if (order !== cipher.storedOrder?.name) return value;
  const { pieceBits, groupBits } = cipher.storedOrder;
  const bits = bitsOf(cipher, kind);
  const group = groupBits?.[kind] ?? bits;
  let reordered = 0n;
  for (let start = bits - group; start >= 0; start -= group) {
    for (let offset = start; offset < start + group; offset += pieceBits) {
      reordered = (reordered << BigInt(pieceBits)) | field(value, offset, pieceBits);
    }
  }
  return reordered;
}
