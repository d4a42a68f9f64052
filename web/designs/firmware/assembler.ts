import { at } from '../../lib/arrays';
import { InputError } from '../../lib/errors';
import { quoted } from '../../lib/text';
import { encode, readTable } from './encode';
import { instructions, isMnemonic, type Mnemonic } from './instructions';
import { listOf, readByte, readPlaces, readValue, refuse } from './operands';
import { roundKeyBits, type Tailoring } from './tailoring';

export interface Line {
  /** Counted from 1. */
  number: number;
  label?: string;
  /** What stands between the label and the comment. */
  statement: string;
  comment: string;
  /** Of its instruction, or else of the next. */
  address: number;
  mnemonic?: Mnemonic;
  bytes: number[];
}

export interface Problem {
  line: number;
  message: string;
}

export const markKinds = ['.begin', '.key', '.round'] as const;

/** Tells the viewer where the state or the round key lies when the program arrives at an address. */
export interface Mark {
  kind: (typeof markKinds)[number];
  address: number;
  places: number[];
}

/** It can run if there are no problems. */
export interface Program {
  lines: Line[];
  problems: Problem[];
  /** How many bytes of program memory it takes, and the address at which it is over. */
  size: number;
  end: number;
  tables: number[][];
  marks: Mark[];
}

/** As in hdl/softcore/softcore_teach.sv. */
export const mostMarks = 8;

/** Far above what fits any core, and low enough to assemble at every keystroke. */
export const mostLines = 3000;
const longestLine = 1000;

function parseLine(text: string, index: number): Line {
  const split = text.includes(';') ? text.indexOf(';') : text.length;
  const code = text.slice(0, split).trim();
  const [prefix = '', label] = /^(\w+)\s*:/.exec(code) ?? [];
  const statement = code.slice(prefix.length).trim();
  const comment = text.slice(split + 1).trim();
  return { number: index + 1, label, statement, comment, address: 0, bytes: [] };
}

function excessOf(texts: string[]): Problem | undefined {
  if (texts.length > mostLines) {
    return { line: mostLines + 1, message: `A program has at most ${mostLines} lines.` };
  }
  const line = texts.findIndex((text) => text.length > longestLine) + 1;
  return line ? { line, message: `A line has at most ${longestLine} characters.` } : undefined;
}

/** The first pass gives every line its address. The second, with all labels known, its bytes. */
class Assembler {
  readonly program: Program;
  private readonly names: Map<string, number>;
  private end?: number;

  constructor(
    source: string,
    private readonly core: Tailoring,
  ) {
    const texts = source.split(/\r\n?|\n/, mostLines + 1);
    const excess = excessOf(texts);
    const lines = excess ? [] : texts.map(parseLine);
    const tables = core.tableBytes.map((): number[] => []);
    this.program = { lines, problems: excess ? [excess] : [], size: 0, end: 0, tables, marks: [] };
    this.names = new Map([
      ['KEY', core.keyAt],
      ['BLOCK', core.blockAt],
      ['RAM_BYTES', core.dataBytes],
    ]);

    const later = lines.map((line) => {
      line.address = this.program.size;
      this.attempt(line, () => line.label && this.define(line.label, line.address));
      return this.attempt(line, () => this.place(line));
    });
    this.program.end = this.end ?? this.program.size;
    // Labels beyond the memory would only add a complaint about every jump to them.
    if (this.fits()) lines.forEach((line, index) => this.attempt(line, () => later[index]?.()));
    if (!this.program.end && !this.program.problems.length) {
      this.program.problems.push({ line: 1, message: 'There is no instruction before the end.' });
    }
    this.program.problems.sort((a, b) => a.line - b.line);
  }

  private attempt<T>({ number }: Line, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.program.problems.push({ line: number, message: error.message });
      return undefined;
    }
  }

  private define(name: string, value: number): void {
    if (/^(\d|r[0-3]$)/i.test(name)) refuse(`${quoted(name)} cannot be a name.`);
    if (this.names.has(name)) refuse(`The name ${quoted(name)} is already defined.`);
    this.names.set(name, value);
  }

  /** Makes room for a line, and gives back what is left to do in the second pass. */
  private place(line: Line): (() => void) | undefined {
    const { statement, address } = line;
    if (!statement) return undefined;
    const [definition, name] = /^(\w+)\s*=\s*/.exec(statement) ?? [];
    if (definition && name) {
      const text = statement.slice(definition.length);
      this.define(name, readValue(text, this.names, 'A constant', -65536, 65535));
      return undefined;
    }

    const [word = ''] = statement.split(/\s/, 1);
    const rest = statement.slice(word.length).trim();
    if (word.startsWith('.')) return this.placeDirective(word.toLowerCase(), rest, address);

    const idles = word.toUpperCase() === 'NOP';
    if (idles && rest) refuse('NOP takes no operands.');
    const mnemonic = idles ? 'MOV' : word.toUpperCase();
    if (!isMnemonic(mnemonic)) refuse(`There is no instruction ${quoted(word)}.`);
    line.mnemonic = mnemonic;
    this.program.size += instructions[mnemonic].code.length;
    return () => {
      line.bytes = encode(
        mnemonic,
        listOf(idles ? 'r0, r0' : rest),
        address,
        this.names,
        this.core,
      );
    };
  }

  private placeDirective(word: string, rest: string, address: number): (() => void) | undefined {
    const kind = markKinds.find((each) => each === word);
    if (kind) return () => this.addMark(kind, rest, address);
    if (word === '.table') return () => this.addEntries(listOf(rest));
    if (word !== '.end') refuse(`There is no directive ${quoted(word)}.`);
    if (rest) refuse('.end takes no operands.');
    if (this.end !== undefined) refuse('The program already has an .end.');
    // The end has an address of its own, so that a call of the code after it does not end the run.
    this.end = this.program.size++;
    return undefined;
  }

  private addEntries([name = '', ...entries]: string[]): void {
    const number = readTable(name, this.names, this.core);
    const [table, room] = [at(this.program.tables, number), at(this.core.tableBytes, number)];
    if (table.length + entries.length > room) {
      refuse(`Table ${number} of this core holds only ${room} bytes.`);
    }
    table.push(...entries.map((text) => readByte(text, this.names)));
  }

  private addMark(kind: Mark['kind'], text: string, address: number): void {
    const { cipher, dataBytes } = this.core;
    const places = readPlaces(text, this.names, dataBytes);
    const [what, bits] =
      kind === '.key' ? ['round key', roundKeyBits(cipher)] : ['state', cipher.blockBits];
    if (4 * places.length !== bits) {
      refuse(`The ${what} has ${bits} bits, but these places hold ${4 * places.length}.`);
    }
    if (this.program.marks.length === mostMarks) refuse(`At most ${mostMarks} marks fit.`);
    this.program.marks.push({ kind, address, places });
  }

  /** Blames the first line that has no room. */
  private fits(): boolean {
    const { lines, size, problems } = this.program;
    const { programBytes } = this.core;
    const room = programBytes - (this.end === undefined ? 1 : 0);
    if (size <= room) return true;
    problems.push({
      line: lines.findLast(({ address }) => address <= room)?.number ?? 1,
      message: `The program is too big: it takes ${size} bytes, and this core has room for ${room}.`,
    });
    return false;
  }
}

export const assemble = (source: string, core: Tailoring): Program =>
  new Assembler(source, core).program;

export const problemText = ({ line, message }: Problem): string => `Line ${line}: ${message}`;
