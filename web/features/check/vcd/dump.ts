// Reads a VCD as it streams in (IEEE 1364, section 18), with what VHDL simulators add to it.
// No package will do: vcd-stream reads VHDL's L and H as unknown, stops in silence at a string and
// garbles a declaration at the end of a chunk, and vcd-parser needs the whole file at once.
import { InputError } from '../../../lib/errors';
import { quoted } from '../../../lib/text';
import { levelOfByte, neither } from './changes';
import { Declarations, nextCode, type Variable } from './declarations';

export interface Dump {
  variables: Variable[];
  /** The time of each step. A step holds the changes of one time. */
  times: number[];
  /** How many changes come before each step. */
  changesBefore: number[];
  /** Such as `1ps`. */
  timescale: string;
  /** The steps at which `$dumpoff` left a gap. */
  gaps: number[];
}

const longestItem = 2 ** 22;
const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const [dollar, hash, newline, blank] = [36, 35, 10, 32];
const [vector, real, string] = bytesOf('brs');
const lowerCase = 32;

/** These only frame changes. Every other command has words up to its `$end`. */
const frames = new Set(['$dumpvars', '$dumpall', '$dumpon', '$dumpoff', '$end']);

class Reader {
  private readonly declarations = new Declarations();
  private readonly decoder = new TextDecoder();
  private readonly times = [0];
  private readonly changesBefore = [0];
  private changes = 0;
  private readonly gaps: number[] = [];
  private declaring = true;
  /** The command that is open, and its words so far. */
  private command?: string;
  private words: string[] = [];
  private line = 1;

  private refuse(problem: string): never {
    throw new InputError(`Line ${this.line} ${problem}.`);
  }

  private takeWord(word: string): void {
    const { command, words } = this;
    if (command === undefined) {
      if (word === '$dumpoff') this.gaps.push(this.times.length - 1);
      if (frames.has(word)) this.declaring &&= word === '$end';
      else if (word.startsWith('$')) [this.command, this.words] = [word, []];
      else if (word) this.refuse(`has ${quoted(word)}, which is no part of a VCD`);
    } else if (word === '$end') {
      if (!this.declarations.take(command, words)) this.refuse('has a $var that cannot be read');
      this.declaring &&= command !== '$enddefinitions';
      this.command = undefined;
    } else if (command !== '$comment') words.push(word);
  }

  private takeTime(text: Uint8Array, from: number, to: number): void {
    let time = 0;
    for (let index = from; index < to; index++) {
      const digit = (text[index] ?? 0) - 48;
      if (digit < 0 || digit > 9) {
        time = Number(this.decoder.decode(text.subarray(from, to)));
        break;
      }
      time = 10 * time + digit;
    }
    if (Number.isNaN(time)) this.refuse('has a time that is no number');
    if (time === this.times.at(-1)) return;
    this.times.push(time);
    this.changesBefore.push(this.changes);
  }

  /** Reads all whole items, and says how many bytes they took. */
  read(text: Uint8Array): number {
    const { length } = text;
    const { byCode } = this.declarations;
    for (let place = 0; ;) {
      for (; place < length && (text[place] ?? 0) <= blank; place++)
        if (text[place] === newline) this.line++;
      const start = place;
      while (place < length && (text[place] ?? 0) > blank) place++;
      if (place === length) return start;

      const first = text[start] ?? 0;
      const kind = first | lowerCase;
      const level = levelOfByte[first] ?? -1;
      const hasValue = kind === vector || kind === real || kind === string;
      const isChange = hasValue || level >= 0;
      if (this.declaring || this.command || first === dollar || !(isChange || first === hash)) {
        this.takeWord(this.decoder.decode(text.subarray(start, place)));
        continue;
      }
      if (first === hash) {
        this.takeTime(text, start + 1, place);
        continue;
      }

      const valueEnd = hasValue ? place : start + 1;
      let code = 0;
      for (place = valueEnd; place < length && (text[place] ?? 0) <= blank;) place++;
      for (; place < length && (text[place] ?? 0) > blank; place++)
        code = nextCode(code, text[place] ?? 0);
      if (place === length) return start;

      const changes = byCode.get(code);
      const step = this.times.length - 1;
      this.changes++;
      if (!hasValue) changes?.add(step, level);
      else if (kind !== vector) changes?.add(step, neither);
      else if (changes?.addDigits(step, text, start + 1, valueEnd) === false)
        this.refuse('has a vector with a digit that is no logic level');
    }
  }

  checkRest({ length }: Uint8Array): void {
    if (length > longestItem) this.refuse('is too long for a VCD');
  }

  finish(): Dump {
    const { declarations, times, changesBefore, gaps } = this;
    if (this.declaring) this.refuse('is the last, and the VCD has only declarations so far');
    return {
      variables: declarations.variables(),
      times,
      changesBefore,
      timescale: declarations.timescale,
      gaps,
    };
  }
}

/**
 * A simulator that was stopped leaves its last line unfinished. So whatever no blank follows is
 * left out, since part of a value or code would read as another.
 */
export async function readDump(file: Blob, onProgress?: (fraction: number) => void): Promise<Dump> {
  const reader = new Reader();
  const chunkBytes = 2 ** 23;
  for (let done = 0; done < file.size;) {
    const text = new Uint8Array(await file.slice(done, done + chunkBytes).arrayBuffer());
    const taken = reader.read(text);
    if (done + text.length >= file.size) break;
    reader.checkRest(text.subarray(taken));
    done += taken;
    onProgress?.(done / file.size);
  }
  return reader.finish();
}
