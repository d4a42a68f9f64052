import { readFile } from 'node:fs/promises';
import type { Design } from '../designs/design';
import { allDesigns } from '../designs/registry';
import { rounded } from '../lib/maths';
import {
  energyOf,
  glitchShare,
  loadEnergy,
  type StoredEnergy,
  typicalBlock,
} from '../results/energy';
import { isProved, proofSentence } from '../results/proofs';
import { areaFormulaOf } from '../results/synthesised/formulas';
import { figuresOf, loadEntries, loadSynthesis, problemOf } from '../results/synthesised/results';
import { flowIds, type Synthesis } from '../synthesis/schemas';
import { printLines } from './output';
import { siteFile } from './site';

/** docs/guide/command-line.md describes these. A figure that no flow gave is left out. */
function synthesisFigures(synthesis: Synthesis, design: Design): object {
  const gates = figuresOf(synthesis, 'gates', design.id);
  const xilinx = figuresOf(synthesis, 'lut6', design.id);
  const entries = flowIds.flatMap((flow) => {
    const entry = synthesis[flow][design.id];
    return entry ? { flow, entry, problem: problemOf(entry) } : [];
  });
  const problems = entries.flatMap(({ flow, problem }) => (problem ? [[flow, problem]] : []));
  return {
    ge: gates?.ge,
    flipFlopGe: gates?.flipFlopGe,
    logicGe: gates?.logicGe,
    equivalence: gates?.equivalence,
    formulaGe: areaFormulaOf(design)?.ge,
    lut6: xilinx?.luts,
    flipFlops: xilinx?.flipFlops,
    shiftRegisterLuts: xilinx?.shiftRegisterLuts,
    ramLuts: xilinx?.ramLuts,
    blockRams: xilinx?.blockRams,
    lut4: figuresOf(synthesis, 'lut4', design.id)?.luts,
    ihp: figuresOf(synthesis, 'ihp', design.id),
    ecp5: figuresOf(synthesis, 'ecp5', design.id),
    tools: Object.fromEntries(entries.map(({ flow, entry }) => [flow, entry.tool])),
    problems: problems.length ? Object.fromEntries(problems) : undefined,
  };
}

function energyModel(energy: StoredEnergy, { id, cipher }: Design): object | undefined {
  const [entry, figures] = [energy[id], energyOf(energy, id)];
  if (!figures) return entry && { problem: problemOf(entry) };
  const block = typicalBlock(figures.encrypt);
  return {
    pjPerBlock: block.pj,
    pjPerBit: Number((block.pj / cipher.blockBits).toPrecision(4)),
    glitchShare: rounded(glitchShare(block), 3),
    ...figures,
  };
}

export async function list({ json }: { json?: boolean }): Promise<void> {
  const designs = allDesigns();
  if (json) {
    const read = (path: string): Promise<string> => readFile(siteFile(path), 'utf8');
    const [synthesis, proofs] = [await loadSynthesis(read), await loadEntries('proof', read)];
    const energy = await loadEnergy(read);
    const rows = designs.map((design) => ({
      id: design.id,
      cipher: design.cipher.name,
      decrypts: design.decrypts,
      proved: isProved(proofs, design),
      proof: proofSentence(proofs, design),
      synthesis: synthesisFigures(synthesis, design),
      energyModel: energyModel(energy, design),
    }));
    return printLines(JSON.stringify(rows));
  }
  const width = Math.max(...designs.map(({ id }) => id.length));
  const lines = designs.map(
    ({ id, decrypts, summary }) =>
      `${id.padEnd(width)}  ${decrypts ? 'enc+dec' : 'enc    '}  ${summary}`,
  );
  await printLines(...lines);
}
