import { designs } from '../../designs/catalogue';
import { paperNames } from '../../designs/papers';
import { quoted } from '../../lib/text';
import { architectures, cipherFamilies } from '../../results/published/point';
import { Parameters } from '../../ui/address/parameters';
import { type Amount, readAmount } from './amounts';
import { sources } from './entries/entry';
import { basicFamily, defenceNames, type FacetId, slug } from './entries/filters';

const facetValues: Record<Exclude<FacetId, 'size'>, readonly string[]> = {
  cipher: cipherFamilies.map(slug),
  family: [...architectures.map(slug), basicFamily],
  paper: Object.keys(paperNames),
  direction: ['any', 'both', 'encrypt'],
  defence: Object.keys(defenceNames),
  source: sources,
};

/** An amount as a link has it: "13.56MHz". */
export const compact = (value: number, { format }: Amount): string =>
  format(value).replace(/[ ,]/g, '').replace('µ', 'u');

/** The kinds of value that Compare's links have beyond those of other screens. */
export class CompareParameters extends Parameters {
  /** Notes a bad item of a list, and gives nothing in its place. */
  fault(name: string, item: string, expected: string): [] {
    if (this.problems.length < 10) {
      this.problems.push(`Its ${name} has ${quoted(item)}, but must be ${expected}.`);
    }
    return [];
  }

  /** The items may stand between commas, or the parameter may be repeated. */
  list(name: string): string[] | undefined {
    const values = this.all(name);
    const items = values
      .flatMap((value) => value.toLowerCase().split(','))
      .map((item) => item.trim());
    return values.length
      ? [...new Set(items)].filter((item) => item && item !== 'none')
      : undefined;
  }

  someOf<T extends string>(name: string, options: readonly T[]): T[] | undefined {
    return this.list(name)?.flatMap(
      (item) =>
        options.find((option) => option === item) ?? this.fault(name, item, options.join(' or ')),
    );
  }

  facet(id: FacetId): string[] {
    if (id !== 'size')
      return this.someOf(id, facetValues[id])?.filter((one) => one !== 'any') ?? [];
    return (this.list(id) ?? []).flatMap((size) =>
      /^\d+[/_]\d+$/.test(size) || designs.some(({ cipher }) => slug(cipher.size) === size)
        ? size.replace('_', '/')
        : this.fault(id, size, 'like 64/128'),
    );
  }

  read(name: string, text: string, amount: Amount): number | undefined {
    const reading = readAmount(text, amount);
    if (reading.ok) return reading.value;
    this.problems.push(`Its ${name} ${quoted(text)} cannot be used. ${reading.problem}`);
    return undefined;
  }

  amount(name: string, amount: Amount): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : this.read(name, text, amount);
  }
}
