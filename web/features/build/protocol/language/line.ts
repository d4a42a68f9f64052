// The words of one line of a protocol, and the small things that they make.
import { InputError } from '../../../../lib/errors';
import { wholeDigits } from '../../../../lib/numbers';
import { count, quoted } from '../../../../lib/text';
import { placeText } from './print';
import {
  type Condition,
  type First,
  mostShares,
  type Operand,
  type Pins,
  pinsAt,
  type Place,
  type Slice,
  type Span,
  type Turn,
  turns,
  type Value,
  widthOf,
} from './protocol';

/** Of all waits together. The slowest core in the catalogue takes 58,000 cycles for a block. */
export const mostCycles = 100_000;

export class Mistake extends InputError {
  constructor(
    message: string,
    readonly advice?: string,
  ) {
    super(message);
  }
}

const shareLimit = `A value can have from 2 to ${mostShares} shares.`;

const oneOf = (names: Iterable<string>): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);

const token = /\d{1,3}(?:,\d{3})+(?!\w)|\d*'[a-z]\w+|[\w$]+(?:\.[\w$]+)*|==|<=|&&|\S/gi;
const prefixes: Record<string, string> = { b: '0b', o: '0o', d: '', h: '0x' };

/** In decimal, or as C or Verilog write it. */
function numberIn(word: string): bigint | undefined {
  const text = (wholeDigits(word) ?? word)
    .toLowerCase()
    .replaceAll('_', '')
    .replace(/^\d*'([bodh])/, (_, base: string) => prefixes[base] ?? '');
  return /^(\d+|0b[01]+|0o[0-7]+|0x[\da-f]+)$/.test(text) ? BigInt(text) : undefined;
}

export class Line {
  private readonly words: string[];
  private next = 0;
  /** What would have done in the place of the next word. */
  private wanted = new Set<string>();
  /** The words and ports that could have come after the last word. */
  readonly sequels = new Set<string>();

  constructor(
    text: string,
    readonly number: number,
    private readonly pins: Pins,
  ) {
    const code = text
      .replace(/\p{Cf}/gu, '')
      .normalize('NFKC')
      .replaceAll('’', "'")
      .replace(/(#|\/\/).*/, '');
    // "share0" is two words, unless a port is called so.
    this.words = (code.match(token) ?? []).flatMap((word) => {
      const isPort = pins.inputs.has(word) || pins.outputs.has(word);
      return (!isPort && /^(share)_?(\d)$/i.exec(word)?.slice(1)) || word;
    });
    if (this.words.at(-1) === ';') this.words.pop();
  }

  get ended(): boolean {
    return this.next === this.words.length;
  }

  /** Whether an assignment comes next. A port may well be called `reset` or `send`. */
  get assigns(): boolean {
    return (
      this.words[this.next] === '{' || ['=', '<=', '['].includes(this.words[this.next + 1] ?? '')
    );
  }

  get atNumber(): boolean {
    return numberIn(this.words[this.next] ?? '') !== undefined;
  }

  /** Passes the next word if it is one of these. The first is the one to suggest. */
  skips(...spellings: [string, ...string[]]): boolean {
    if (spellings.includes(this.words[this.next]?.toLowerCase() ?? '')) return Boolean(this.pass());
    this.wanted.add(`"${spellings[0]}"`);
    this.offer([spellings[0]]);
    return false;
  }

  pick<Word extends string>(...words: Word[]): Word | undefined {
    return words.find((word) => this.skips(word));
  }

  need<Word extends string>(...words: Word[]): Word {
    return this.pick(...words) ?? this.fail();
  }

  fail(wanted?: string): never {
    if (wanted) this.wanted.add(wanted);
    const word = this.words[this.next];
    throw new Mistake(
      word ? `${quoted(word)} makes no sense here.` : 'The line ends too soon.',
      `Write ${oneOf(this.wanted)}.`,
    );
  }

  end(): void {
    if (!this.ended) this.fail('nothing');
  }

  constant(): bigint {
    const value = numberIn(this.words[this.next] ?? '') ?? this.fail('a number');
    this.pass();
    return value;
  }

  cycles(): number {
    const cycles = Number(this.constant());
    if (cycles < 1 || cycles > mostCycles)
      throw new Mistake(
        `The number of cycles must be from 1 to ${mostCycles.toLocaleString('en')}.`,
      );
    if (!this.skips('cycles', 'cycle', 'clocks', 'clock')) this.fail();
    return cycles;
  }

  name(likely: Iterable<string>): string {
    this.offer(likely);
    return /^[a-z_]/i.test(this.words[this.next] ?? '')
      ? this.pass()
      : this.fail('the name of a port');
  }

  port(side: 'input' | 'output'): string {
    const ports = this.pins[`${side}s`];
    const name = this.name(ports.keys());
    if (ports.has(name)) return name;
    const [other, otherSide] =
      side === 'input' ? [this.pins.outputs, 'output'] : [this.pins.inputs, 'input'];
    throw new Mistake(
      name === this.pins.clock
        ? `${name} is the clock, which runs by itself.`
        : other.has(name)
          ? `${name} is an ${otherSide}, and an ${side} is needed here.`
          : `The core has no ${side} ${quoted(name)}.`,
      ports.size ? `Write ${oneOf(ports.keys())}.` : undefined,
    );
  }

  place(side: 'input' | 'output'): Place {
    if (this.words[this.next] !== '{') return [this.slice(side)];
    this.pass();
    const place = [this.slice(side)];
    while (this.need(',', '}') === ',') place.push(this.slice(side));
    return place;
  }

  order(): Turn[] {
    const order: Turn[] = [];
    if (!this.skips('with')) return order;
    do {
      order.push(this.need(...turns));
      this.pick(order.at(-1) === 'grid' ? 'transposed' : 'reversed');
    } while (this.skips('and'));
    return order;
  }

  first(): First | undefined {
    const lowest = this.skips('lowest', 'lsb');
    if (!lowest && !this.skips('highest', 'msb')) return undefined;
    this.need('first');
    return lowest ? 'lowest' : 'highest';
  }

  value(): Value {
    const word = this.pick('key', 'block', 'encrypt', 'decrypt', 'random');
    if (word === 'random' && this.skips('per')) {
      this.need('block');
      return 'random per block';
    }
    if (word !== 'key' && word !== 'block') return word ?? this.constant();
    // A share of a part is that part of the share, and so is it with an order, so either may come first.
    const [early, sharing] = [this.span(), this.sharing()];
    const span = early ?? this.span();
    const order = this.order();
    return { kind: word, ...(span && { span }), order, ...(sharing ?? this.sharing()) };
  }

  /** As in "in 3 shares". */
  shares(): number | undefined {
    if (!this.skips('in')) return undefined;
    const spelt = ['two', 'three', 'four'].indexOf(this.words[this.next]?.toLowerCase() ?? '');
    if (spelt >= 0) this.pass();
    const shares = spelt < 0 ? Number(this.constant()) : spelt + 2;
    if (shares < 2 || shares > mostShares) throw new Mistake(shareLimit);
    this.need('shares');
    return shares;
  }

  /** A place must have room for so many shares of one width. */
  dividing(shares: number | undefined, place: Place): void {
    const width = widthOf(place, this.pins);
    if (width % (shares ?? 1))
      throw new Mistake(
        `${placeText(place)} has ${count(width, 'bit')}, which do not make ${shares} shares of one width.`,
      );
  }

  /** The outputs that are joined to the first with ^. */
  otherShares(first: Place): Place[] {
    const places = [first];
    while (this.skips('^', 'xor', '⊕')) {
      const place = this.place('output');
      const [width, due] = [widthOf(place, this.pins), widthOf(first, this.pins)];
      const taken = new Set(pinsAt(places.flat(), this.pins).map(String));
      if (pinsAt(place, this.pins).some((pin) => taken.has(String(pin))))
        throw new Mistake(`${placeText(place)} is taken twice.`, 'Name each share once.');
      if (width !== due)
        throw new Mistake(
          `Shares are of one width, but ${placeText(first)} has ${count(due, 'bit')} and ${placeText(place)} has ${width}.`,
        );
      if (places.push(place) > mostShares) throw new Mistake(shareLimit);
    }
    return places.slice(1);
  }

  condition(): Condition {
    const negated = this.skips('not', '!', '~');
    const on = this.place('output');
    const edge = negated ? undefined : this.pick('rises', 'falls');
    if (edge) {
      if (widthOf(on, this.pins) > 1)
        throw new Mistake(`Only one bit can rise or fall, and ${placeText(on)} has more.`);
      return { on, is: BigInt(edge === 'rises'), edge: true };
    }
    if (negated || !this.skips('=', '==', 'is')) return { on, is: BigInt(!negated) };
    const level = this.pick('high', 'low');
    return { on, is: this.fitting(level ? BigInt(level === 'high') : this.constant(), on) };
  }

  fitting(value: bigint, place: Place): bigint {
    const width = widthOf(place, this.pins);
    if (value >> BigInt(width))
      throw new Mistake(
        `That number does not fit in ${placeText(place)}, which has ${count(width, 'bit')}.`,
      );
    return value;
  }

  private offer(words: Iterable<string>): void {
    if (this.ended) for (const word of words) this.sequels.add(word);
  }

  private pass(): string {
    this.wanted = new Set();
    return this.words[this.next++] ?? '';
  }

  private sharing(): Pick<Operand, 'share' | 'shares'> | undefined {
    if (!this.skips('share')) {
      const shares = this.shares();
      return shares ? { shares } : undefined;
    }
    const share = Number(this.constant());
    if (share >= mostShares) throw new Mistake(shareLimit, 'They count from 0.');
    return { share };
  }

  private slice(side: 'input' | 'output'): Slice {
    const port = this.port(side);
    const [span, width] = [this.span(), widthOf([{ port }], this.pins)];
    if (span && span[0] >= width)
      throw new Mistake(
        `${port} has no bit ${span[0]}.`,
        `Its bits count from ${width - 1} at the left to 0.`,
      );
    return { port, ...(span && { span }) };
  }

  private span(): Span | undefined {
    if (this.words[this.next] !== '[') return undefined;
    this.pass();
    const high = Number(this.constant());
    const low = this.skips(':') ? Number(this.constant()) : high;
    this.need(']');
    if (high < low)
      throw new Mistake(
        'The higher bit comes first.',
        'Bits count from 0 at the right, however the port was declared.',
      );
    return [high, low];
  }
}
