import type { Cipher } from '../../ciphers/cipher';
import { range } from '../../lib/arrays';
import { InputError } from '../../lib/errors';
import type { RomFiller } from '../design';
import { assemble, type Mark, markKinds, mostMarks, problemText, type Program } from './assembler';
import { ownProgram } from './programs';
import { type Tailoring, tailoringFor } from './tailoring';

const padded = (words: (number | bigint)[], length: number): bigint[] =>
  range(length).map((index) => BigInt(words[index] ?? 0));

// hdl/softcore/softcore_teach.sv reads these two.
const markWord = ({ kind, address }: Mark): number =>
  ((markKinds.indexOf(kind) + 1) << 12) | address;
const placesWord = ({ places }: Mark): bigint =>
  places.reduce((word, place) => (word << 16n) | BigInt(place), 0n);

function romsOf({ lines, end, tables, marks }: Program, core: Tailoring): ReturnType<RomFiller> {
  const code: number[] = [];
  for (const { address, bytes } of lines) bytes.forEach((byte, i) => (code[address + i] = byte));
  const entries = core.tableBytes.flatMap((bytes, table) => padded(tables[table] ?? [], bytes));
  return {
    program_rom: padded(code, core.programBytes),
    end_rom: [BigInt(end)],
    ...(entries.length && { 'g_tables.u_tables.table_rom': entries }),
    'u_teach.teach_marks_rom': padded(marks.map(markWord), mostMarks),
    'u_teach.teach_places_rom': padded(marks.map(placesWord), mostMarks),
  };
}

/** One run builds several machines, so the last program stays assembled. */
export function romFiller(cipher: Cipher): RomFiller {
  const core = tailoringFor(cipher);
  let last: { source: string; roms: ReturnType<RomFiller> } | undefined;
  return (_key, source = ownProgram(cipher)) => {
    if (last?.source !== source) {
      const program = assemble(source, core);
      const [problem] = program.problems;
      if (problem) throw new InputError(problemText(problem));
      last = { source, roms: romsOf(program, core) };
    }
    return last.roms;
  };
}
