// The parameters, types and enums that a block can see, worked out when they are asked for.
import { evaluate, type Value } from './evaluate';
import { membersOf } from './lists';
import type { Block, Declaration } from './syntax';
import { after, seek, selectsAt, split, type Token } from './tokens';

/** As declared: `[7:0]` is 7 and 0. */
export type Bounds = [left: number, right: number];

export const lengthOf = ([left, right]: Bounds): number => Math.abs(left - right) + 1;

const widthsOfTypes = new Map([
  ...['int', 'integer'].map((name) => [name, 32] as const),
  ['byte', 8],
  ['shortint', 16],
  ['longint', 64],
]);

const plainWords =
  /^(input|output|inout|parameter|localparam|typedef|var|const|automatic|signed|unsigned|wire|reg|logic|bit)$/;

/** Of constants that are defined by each other. Past it they are unknown, and the stack is safe. */
const mostDepth = 200;
let depth = 0;

export type Given = [name: string, value: () => Value];

export class Constants {
  private readonly pending = new Map<string, () => Value>();
  private readonly values = new Map<string, Value>();

  /** `outer` are searched in their order. `given` overrides parameters, or sets a loop's variable. */
  constructor(
    readonly block: Block,
    private readonly outer: Constants[],
    given: Given[] = [],
  ) {
    const overrides = new Map(given);
    for (const [name, value] of given) this.pending.set(name, value);
    for (const parameter of block.parameters) {
      const { name, value } = parameter;
      const get = overrides.get(name.text) ?? (() => this.evaluate(value.slice(1)));
      this.pending.set(name.text, () => this.fitted(parameter, get()));
    }
    for (const { type } of [...block.types, ...block.signals]) {
      membersOf(type).forEach(({ name, value }, index, members) =>
        this.pending.set(name.text, () => {
          if (value.length) return this.evaluate(value.slice(1));
          const last = index ? this.valueOf(members[index - 1]?.name.text ?? '') : -1n;
          return last === undefined ? last : last + 1n;
        }),
      );
    }
  }

  private find(has: (each: Constants) => boolean): Constants | undefined {
    return has(this) ? this : this.outer.find(has);
  }

  /** Those of a block inside this one. */
  within(block: Block, given?: Given[]): Constants {
    return new Constants(block, [this, ...this.outer], given);
  }

  readonly valueOf = (name: string, scope?: string): Value => {
    const home = this.find(
      ({ pending, block }) => pending.has(name) && block.name === (scope ?? block.name),
    );
    if (home && !home.values.has(name) && depth < mostDepth) {
      // First without a value, in case it is defined by itself.
      home.values.set(name, undefined);
      depth++;
      home.values.set(name, home.pending.get(name)?.());
      depth--;
    }
    return home?.values.get(name);
  };

  evaluate(tokens: Token[]): Value {
    return evaluate(tokens, this.valueOf);
  }

  number(tokens: Token[] = []): number {
    return Number(this.evaluate(tokens) ?? NaN);
  }

  /** Of the inside of `[7:0]` or `[8]`. What is not known is NaN. */
  bounds(tokens: Token[]): Bounds {
    const [left, right] = split(tokens, ':');
    return right ? [this.number(left), this.number(right)] : [0, this.number(left) - 1];
  }

  /** Those of its type, from left to right. */
  packedBounds({ type }: Declaration): Bounds[] {
    const brace = seek(type, ['{']);
    const rest = brace < type.length ? type.slice(after(type, brace)) : type;
    return selectsAt(rest, seek(rest, ['['])).map((each) => this.bounds(each));
  }

  /** NaN if its type has a name of the user's. */
  widthOf(declaration: Declaration): number {
    const { type } = declaration;
    const words = type.slice(0, seek(type, ['['])).filter(({ text }) => !plainWords.test(text));
    const base = words[0] ? (widthsOfTypes.get(words[0].text) ?? NaN) : 1;
    return this.packedBounds(declaration).reduce((width, each) => width * lengthOf(each), base);
  }

  /** A value that its parameter's type would cut short is not known here. */
  private fitted(parameter: Declaration, value: Value): Value {
    const isSized = parameter.type.some(({ text }) => /^(\[|bit|logic|byte)$/.test(text));
    if (value === undefined || !isSized) return value;
    return value >= 0 && value < 2 ** this.widthOf(parameter) ? value : undefined;
  }

  /** The names of its values, if it is an enum. */
  statesOf({ type }: Declaration): [value: bigint, name: string][] {
    const isNamed = ({ name }: Declaration): boolean => name.text === type.at(-1)?.text;
    const home = this.find(({ block }) => block.types.some(isNamed)) ?? this;
    return membersOf(home.block.types.find(isNamed)?.type ?? type).flatMap(({ name: { text } }) => {
      const value = home.valueOf(text);
      return value === undefined || value < 0 ? [] : [[value, text]];
    });
  }
}
