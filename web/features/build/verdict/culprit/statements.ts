// From cells and wires to lines. Wiring leaves no cell, so there the text must say who reads whom.
import { sort } from 'd3-array';
import { placesOf } from '../../../../engine/sourceMap';
import type { YosysCell } from '../../../../netlist/yosys';
import type { SourcePlace } from '../../problem';
import { placeOfSource } from '../../read/places';
import type { Bench } from '../bench';

/** `u_round.state` gives `state`, and `keys[3]` gives `keys`. */
const localName = (path: string): string => path.replace(/.*\./, '').replace(/\[.*/, '');

const wordsIn = (text: string): string[] => text.match(/[a-z_][\w$]*/gi) ?? [];

const radixes: Record<string, number> = { h: 16, d: 10, o: 8, b: 2 };

/** The small numbers in some Verilog, in any base. */
const numbersIn = (text: string): number[] =>
  [...text.toLowerCase().matchAll(/(?<![\w$])(?:\d*'s?([hdob]) *)?([\da-f][\da-f_]*)\b/g)].map(
    ([, base = 'd', digits = '']) => parseInt(digits.replaceAll('_', ''), radixes[base]),
  );

export class Statements {
  constructor(private readonly bench: Pick<Bench, 'project' | 'rtl'>) {}

  private linesOf(file: string): string[] {
    const text = this.bench.project.files[file] ?? '';
    const blanked = text.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/./g, ' '));
    return blanked.split('\n');
  }

  placeOf(cell?: YosysCell): SourcePlace | undefined {
    return placeOfSource(cell?.attributes?.src);
  }

  /** Up to its end, or else to the end of the statement. */
  private textAt({ file, line, column = 1, end }: SourcePlace): string {
    const lines = this.linesOf(file).slice(line - 1, end?.line ?? line + 20);
    if (end) lines.push(lines.pop()?.slice(0, end.column - 1) ?? '');
    return lines
      .join('\n')
      .slice(column - 1)
      .replace(/;[^]*/, '');
  }

  /** Where a cell's text names a wire, counted in words, or -1. */
  mentionIn(cell: YosysCell, wire: string): number {
    const place = this.placeOf(cell);
    return place ? wordsIn(this.textAt(place)).lastIndexOf(localName(wire)) : -1;
  }

  /** All that give a wire a value, that of the bit first. */
  drivers(wire: string, bit: number): SourcePlace[] {
    const { driverOf, sourceMap } = this.bench.rtl;
    return [driverOf(wire, bit) ?? [], placesOf(sourceMap, wire).driven].flat();
  }

  /** The one that takes it from one of these wires. */
  driverReading(wire: string, bit: number, sources: string[]): SourcePlace | undefined {
    const names = new Set(sources.filter((source) => source !== wire).map(localName));
    return this.drivers(wire, bit).find((place) => {
      const text = this.textAt({ ...place, end: undefined });
      return wordsIn(text.slice(text.indexOf('=') + 1)).some((word) => names.has(word));
    });
  }

  /** The one in the branch for which a multiplexer stands. */
  driverUnder(wire: string, bit: number, branch: YosysCell): SourcePlace | undefined {
    const { file, line = 0, end } = this.placeOf(branch) ?? {};
    return sort(this.drivers(wire, bit), (place) => place.line).find(
      (place) => place.file === file && place.line >= line && place.line <= (end?.line ?? line),
    );
  }

  /** The parameters and macros that a statement names, and where each is set. */
  constantsAt(place: SourcePlace): [name: string, place: SourcePlace][] {
    const files = sort(this.bench.rtl.used, (file) => file !== place.file);
    const texts = files.map((file) => ({ file, text: this.linesOf(file).join('\n') }));
    const words = new Set(wordsIn(this.textAt({ file: place.file, line: place.line })));
    return [...words].flatMap((name): [string, SourcePlace][] => {
      const word = name.replaceAll('$', '\\$');
      const setting = new RegExp(
        `\\b(parameter|localparam)\\b[^;]{0,2000}?\\b${word}\\s*=(?!=)|\`define\\s+${word}\\b`,
      );
      for (const { file, text } of texts) {
        const found = setting.exec(text);
        const line = found && text.slice(0, found.index + found[0].length).split('\n').length;
        if (line) return file === place.file && line === place.line ? [] : [[name, { file, line }]];
      }
      return [];
    });
  }

  /** The line of a table that has an input and then its output. The table's own lines come first. */
  entryOf(table: YosysCell, input: number, output: number): SourcePlace | undefined {
    const place = this.placeOf(table);
    if (!place) return undefined;
    const hasEntry = (text: string): boolean =>
      text.split(';').some((statement) => {
        const [left = [], right = []] = statement.split(/=|return/).map(numbersIn);
        return left.includes(input) && right.at(-1) === output;
      });
    const lines = this.linesOf(place.file);
    const index = [place.line - 1, 0].map((from) =>
      lines.findIndex((text, line) => line >= from && hasEntry(text)),
    );
    const found = index.find((line) => line >= 0);
    return found === undefined ? place : { file: place.file, line: found + 1 };
  }
}
