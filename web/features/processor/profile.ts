// Where the cycles of one block go, counted from the simulated program counter.
import { rollups, sum } from 'd3-array';
import type { Line, Program } from '../../designs/firmware/assembler';
import { Frame, type Samples } from '../../engine/samples';
import { signalNamed, type SignalTable } from '../../engine/signals';
import type { Loaded } from './processor';
import type { ProgramFigures } from './published';

export const profileSignals = ['run', 'u_cpu.teach_starts', 'u_cpu.teach_pc', 'write', 'address'];

export interface Profile {
  /** If the program did not end, all counts are of the cycles until it was stopped. */
  ended: boolean;
  /** From the key's first byte in to the result's last byte out, and the loader's part of that. */
  cycles: number;
  loaderCycles: number;
  /** By the address of an instruction: the cycles spent in it, and those in which it starts. */
  spent: number[];
  starts: number[][];
  /** How many bytes of data RAM are written. */
  dataBytes: number;
}

/** `samples` hold the `profileSignals` in every cycle of a block. */
export function profileOf(signals: SignalTable, samples: Samples, ended = true): Profile {
  const frame = new Frame(signals, samples);
  const reader = (name: string): (() => number) => {
    const signal = signalNamed(signals, name);
    return () => frame.readSmall(signal);
  };
  const [runs, begins, pc] = [
    reader('run'),
    reader('u_cpu.teach_starts'),
    reader('u_cpu.teach_pc'),
  ];
  const [writes, address] = [reader('write'), reader('address')];

  const [spent, starts, written]: [number[], number[][], Set<number>] = [[], [], new Set()];
  for (; frame.sample < samples.first + samples.count; frame.sample++) {
    if (writes()) written.add(address());
    if (runs()) spent[pc()] = (spent[pc()] ?? 0) + 1;
    if (begins()) (starts[pc()] ??= []).push(frame.sample);
  }
  const cycles = samples.count;
  return {
    ended,
    cycles,
    loaderCycles: cycles - sum(spent),
    spent,
    starts,
    dataBytes: written.size,
  };
}

export const cyclesIn = (line: Line, { spent }: Profile): number =>
  (line.mnemonic && spent[line.address]) || 0;

/** The next cycle in which a line's instruction, or the one after it, starts. It wraps round. */
export function nextArrival(line: Line, { starts }: Profile, cycle: number): number | undefined {
  const arrivals = starts[line.address] ?? [];
  return arrivals.find((start) => start > cycle) ?? arrivals[0];
}

export interface Share {
  name: string;
  cycles: number;
}

/** Sums the lines that `nameOf` gives one name, and adds what belongs to no line. */
function sharesBy(program: Program, profile: Profile, nameOf: (line: Line) => string): Share[] {
  const shares = rollups(
    program.lines,
    (lines) => sum(lines, (line) => cyclesIn(line, profile)),
    nameOf,
  ).map(([name, cycles]) => ({ name, cycles }));
  const astray = sum(profile.spent) - sum(shares, ({ cycles }) => cycles);
  return [
    ...shares,
    { name: '(outside the lines)', cycles: astray },
    { name: '(loader)', cycles: profile.loaderCycles },
  ].filter(({ cycles }) => cycles);
}

/** A part of the program runs from one label to the next. Labels that start with _ do not count. */
export function sharesByPart(program: Program, profile: Profile): Share[] {
  let part = '(start)';
  return sharesBy(program, profile, ({ label }) =>
    label && !label.startsWith('_') ? (part = label) : part,
  );
}

export const sharesByInstruction = (program: Program, profile: Profile): Share[] =>
  sharesBy(program, profile, ({ mnemonic }) => mnemonic ?? '').sort((a, b) => b.cycles - a.cycles);

/** The columns of the paper's Table III. */
export function figuresOf({ core, program }: Loaded, profile: Profile): ProgramFigures {
  return {
    programBytes: program.size,
    dataBytes: profile.dataBytes,
    tableBytes: sum(program.tables, (table) => table.length),
    cycles: profile.cycles,
    cyclesPerByte: Math.round(profile.cycles / (core.cipher.blockBits / 8)),
  };
}
