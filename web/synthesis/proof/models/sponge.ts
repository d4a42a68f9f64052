// Ascon-AEAD128 on literals. A block's length is made of literals too, so one proof covers many.
import { asconConstants, asconIv, asconRotations } from '../../../ciphers/ascon';
import { rateBytes } from '../../../ciphers/bytes/frames';
import { at, range } from '../../../lib/arrays';
import { type Bits, type Graph, high, low, not } from '../../../netlist/graph';
import { andWords, constantBits, decode, resized, xorWords } from '../../../netlist/words';
import { cut, joinCells, rotated, type Step } from './model';

type State = [Bits, Bits, Bits, Bits, Bits];

/** A block has its first byte highest, and the state lowest. */
const turned = (block: Bits): Bits => joinCells(cut(block, 8));

function round(graph: Graph, [a, b, plain, d, e]: State, constant: Bits): State {
  const xor = (...words: Bits[]): Bits => xorWords(graph, ...words);
  const and = (first: Bits, second: Bits): Bits => andWords(graph, first, second);
  const c = xor(plain, resized(constant, 64));
  return [
    xor(a, b, c, d, and(b, xor(a, c, e))),
    xor(a, b, c, d, e, and(b, c), and(b, d), and(c, d)),
    xor(b, c, e, and(d, e)).map(not),
    xor(a, b, c, d, e, and(a, xor(d, e))),
    xor(b, d, e, and(b, xor(a, e))),
  ].map((word, index) =>
    xor(word, ...at(asconRotations, index).map((amount) => rotated(word, -amount))),
  ) as State;
}

/** One message, from its nonce to its tag. */
export class Sponge {
  readonly steps: Step[] = [];
  private state: State;
  private separated = false;

  constructor(
    private readonly graph: Graph,
    private readonly key: Bits,
    nonce: Bits,
  ) {
    const words = cut([...turned(key), ...turned(nonce)], 64);
    this.state = [constantBits(asconIv, 64), ...words] as State;
    this.permute(12);
    this.add(3, turned(key));
  }

  associate(block: Bits, bytes: Bits): void {
    this.exchange(block, bytes, false);
    this.permute(8);
  }

  /** Gives the other text. The top bit of `bytes`, which marks a full block, must be a constant. */
  crypt(block: Bits, bytes: Bits, decrypt: boolean): Bits {
    if (!this.separated) this.add(4, constantBits(1n << 63n, 64));
    this.separated = true;
    const other = this.exchange(block, bytes, decrypt);
    if (bytes.at(-1) === high) this.permute(8);
    return other;
  }

  finish(): Bits {
    this.add(2, turned(this.key));
    this.permute(12);
    this.add(3, turned(this.key));
    return turned(this.state.slice(3).flat());
  }

  private add(first: number, bits: Bits): void {
    cut(bits, 64).forEach((word, index) => {
      this.state[first + index] = xorWords(this.graph, at(this.state, first + index), word);
    });
  }

  private permute(rounds: number): void {
    for (const constant of asconConstants.slice(-rounds)) {
      const key = constantBits(constant, 8);
      this.state = round(this.graph, this.state, key);
      this.steps.push({ key, after: joinCells(this.state) });
    }
  }

  private exchange(block: Bits, bytes: Bits, decrypt: boolean): Bits {
    const { graph } = this;
    const endsAt = decode(graph, bytes, rateBytes + 1);
    const used = range(rateBytes).flatMap((byte) =>
      Array<number>(8).fill(graph.any(endsAt.slice(byte + 1))),
    );
    const padding = range(rateBytes).flatMap((byte) => resized([at(endsAt, byte)], 8));
    const given = turned(block);
    const other = andWords(graph, xorWords(graph, given, this.state.slice(0, 2).flat()), used);
    this.add(0, xorWords(graph, decrypt ? other : andWords(graph, given, used), padding));
    return turned(other);
  }
}

/** The tag of the empty message. */
export function nonceAlone(graph: Graph, key: Bits, nonce: Bits): { steps: Step[]; result: Bits } {
  const sponge = new Sponge(graph, key, nonce);
  sponge.crypt(resized([], nonce.length), resized([low], 5), false);
  return { result: sponge.finish(), steps: sponge.steps };
}
