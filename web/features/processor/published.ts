import type { TailoredCipher } from '../../designs/firmware/tailoring';

export interface ProgramFigures {
  programBytes: number;
  dataBytes: number;
  tableBytes: number;
  cycles: number;
  cyclesPerByte: number;
}

const row = (...cells: [number, number, number, number, number]): ProgramFigures => {
  const [programBytes, dataBytes, tableBytes, cycles, cyclesPerByte] = cells;
  return { programBytes, dataBytes, tableBytes, cycles, cyclesPerByte };
};

/** Diehl et al. 2017, Table III. A test holds it to public/data/published/diehl-table3.csv. */
export const publishedPrograms: Record<TailoredCipher, ProgramFigures> = {
  aes128: row(396, 56, 256, 14360, 898),
  simon96_96: row(274, 43, 0, 58234, 4853),
  speck96_96: row(245, 32, 0, 29046, 2421),
  present80: row(156, 48, 0, 20030, 2504),
  led80: row(313, 54, 80, 30015, 3752),
  twine80: row(253, 64, 80, 19892, 2487),
};
