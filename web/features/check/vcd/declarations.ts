// The head of a VCD: its scopes, variables and unit of time.
import { groups } from 'd3-array';
import { at } from '../../../lib/arrays';
import type { Alias } from '../signals/signals';
import { Changes } from './changes';

export interface Variable extends Alias {
  /** One for a vector; one for each bit, leftmost first, if it was dumped bit by bit. */
  parts: Changes[];
  /** The name of the module's instance that it is in, above any named blocks. */
  module: string;
}

/** A bit that was dumped alone, with its place in its vector. */
type Declared = Variable & { index?: number; escaped: boolean };

const notSignals = /^(real|realtime|shortreal|(real_)?parameter|string|event|port)$/;

export class Declarations {
  /** Variables that share a code are one net under several names. */
  readonly byCode = new Map<number, Changes>();
  timescale = '';
  private readonly scopes: { type: string; name: string }[] = [];
  private readonly declared: Declared[] = [];

  /** Takes a command without its `$end`, and says whether it made sense. */
  take(command: string, words: string[]): boolean {
    if (command === '$scope')
      this.scopes.push({ type: words[0] ?? '', name: (words[1] ?? '').replace(/^\\/, '') });
    if (command === '$upscope') this.scopes.pop();
    if (command === '$timescale') this.timescale = words.join('');
    return command !== '$var' || this.declare(words);
  }

  private declare([type = '', size, code = '', ...reference]: string[]): boolean {
    const bits = Number(size);
    if (!reference.length) return false;
    const isLocal = this.scopes.some((scope) => /^(task|function)$/.test(scope.type));
    if (notSignals.test(type) || bits === 0 || isLocal) return true;
    if (!Number.isInteger(bits) || bits < 0) return false;

    const text = reference.join('');
    const [range = '', left, right] = /[[(](-?\d+)(?::(-?\d+))?[\])]$/.exec(text) ?? [];
    // An index without a range, on a wide variable, names a word of an array.
    const ranged = right !== undefined || (bits === 1 && left !== undefined);
    const spans = Math.abs(Number(left) - Number(right)) + 1 === bits;
    const number = codeNumber(code);
    const changes = this.byCode.get(number) ?? new Changes();
    this.byCode.set(number, changes);
    this.declared.push({
      scope: this.scopes.map(({ name }) => name).join('.'),
      name: (ranged ? text.slice(0, -range.length) : text).replace(/^\\/, ''),
      bits,
      ends: spans ? [Number(left), Number(right)] : [bits - 1, 0],
      parts: [changes],
      module: this.scopes.findLast(({ type }) => type === 'module')?.name ?? '',
      index: ranged && right === undefined ? Number(left) : undefined,
      escaped: text.startsWith('\\'),
    });
    return true;
  }

  /** With the bits of each vector together again. */
  variables(): Variable[] {
    const vectorOf = ({ scope, name, index }: Declared, place: number): string | number =>
      index === undefined ? place : `${scope} ${name}`;
    return groups(this.declared, vectorOf).map(([, bits]) => {
      const indexOf = (place: number): number => bits.at(place)?.index ?? 0;
      // Simulators declare the bits from left to right, but a netlist names them in any order.
      const ascends = bits.every(
        ({ escaped }, place) => !escaped && indexOf(place) === indexOf(0) + place,
      );
      if (!ascends) bits.sort((one, other) => (other.index ?? 0) - (one.index ?? 0));
      const first = at(bits, 0);
      if (first.index === undefined) return first;
      const parts = bits.flatMap((bit) => bit.parts);
      return { ...first, bits: bits.length, ends: [indexOf(0), indexOf(-1)], parts };
    });
  }
}

/** A variable's code as a number, which is much quicker to look up than text. */
export const nextCode = (number: number, byte: number): number => number * 95 + byte - 32;

const codeNumber = (code: string): number => new TextEncoder().encode(code).reduce(nextCode, 0);
