import { at } from '../../lib/arrays';
import { type Limits, readNumber } from '../../lib/numbers';
import { quoted } from '../../lib/text';

/** Takes parameters out of a query, and notes each one that makes no sense. */
export class Parameters {
  readonly problems: string[] = [];
  private readonly left: URLSearchParams;

  constructor(query: URLSearchParams) {
    this.left = new URLSearchParams([...query].map(([name, value]) => [name.toLowerCase(), value]));
  }

  all(name: string): string[] {
    const values = this.left.getAll(name);
    this.left.delete(name);
    return values;
  }

  text(name: string): string | undefined {
    const values = this.all(name);
    if (new Set(values).size > 1) this.problems.push(`It gives ${name} twice; the first is used.`);
    return values[0];
  }

  matching(name: string, pattern: RegExp, expected: string): string | undefined {
    const value = this.text(name)?.trim().toLowerCase();
    if (value === undefined || pattern.test(value)) return value;
    return this.refuse(name, value, expected);
  }

  /** Notes a value that makes no sense, and gives nothing in its place. */
  refuse(name: string, value: string, expected: string): undefined {
    this.problems.push(`Its ${name} is ${quoted(value)}, but must be ${expected}.`);
  }

  number(name: string, limits: Limits): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const { value, wanted } = readNumber(text, limits);
    return wanted ? this.refuse(name, text, wanted) : value;
  }

  /** A place in a run. */
  numberOrEnd(name: string, limits: Limits): number | 'end' | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (text.trim().toLowerCase() === 'end') return 'end';
    const { value, wanted } = readNumber(text, limits);
    return wanted ? this.refuse(name, text, `"end" or ${wanted}`) : value;
  }

  optional<T extends string>(name: string, options: readonly T[]): T | undefined {
    const pattern = new RegExp(`^(${options.join('|')})$`);
    return this.matching(name, pattern, options.join(' or ')) as T | undefined;
  }

  /** The first option is the default. */
  oneOf<T extends string>(name: string, options: readonly T[]): T {
    return this.optional(name, options) ?? at(options, 0);
  }

  flag(name: string): boolean {
    return /1|true/.test(this.matching(name, /^(0|1|true|false)$/, '0 or 1') ?? '');
  }

  noteUnknown(): void {
    const names = [...new Set(this.left.keys())].slice(0, 5).map(quoted);
    if (names.length)
      this.problems.push(`It has a part that means nothing here: ${names.join(', ')}.`);
  }
}
