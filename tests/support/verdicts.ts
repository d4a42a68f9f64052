import { loadGateCore } from '../../web/engine/gates/core';
import { cuesFor } from '../../web/engine/job';
import { Run } from '../../web/engine/runs/run';
import { buildCore } from '../../web/features/build/build';
import { nodeYosys } from '../../web/synthesis/tool/node';

const yosys = nodeYosys();

export const build = (project, options = {}) => buildCore(yosys, project, { seed: 1, ...options });

export const placeOf = ({ fault }) => `${fault?.place?.file}:${fault?.place?.line}`;

/** Runs a verdict's kind of case on the design that the page would get. */
export async function runOn(
  { fullDesign },
  { key, blocks, keys, gaps, decrypt = false, powerUp = {} },
) {
  const design = fullDesign();
  const core = await loadGateCore(design, design.core.circuit);
  const offers = blocks.map((_, block) => ({
    key: keys?.[block] ?? key,
    gap: gaps?.[block] ?? 0,
    decrypt,
  }));
  const preload = new Map(Object.entries(powerUp));
  return new Run(core, { blocks, cues: cuesFor(design, offers), preload });
}

/** Whether a verdict's failing case does fail. */
export async function fails(built) {
  const { key, blocks, decrypt } = built.verdict.failing;
  const run = await runOn(built, built.verdict.failing);
  return (
    run.outcomes[blocks.length - 1]?.result !==
    run.core.reference.crypt(key, blocks.at(-1), decrypt)
  );
}

/** The rounds of three blocks in a row: as the probes show them, and as the model has them. */
export async function roundsOf(built, decrypt = false) {
  const { keyBits, blockBits } = built.fit.cipher;
  const draw = (bits, n) => BigInt.asUintN(bits, 0x9e3779b97f4a7c15n ** BigInt(5 + n));
  const key = built.fit.fixedKey ?? draw(keyBits, 0);
  const blocks = [1, 2, 3].map((n) => draw(blockBits, n));
  const run = await runOn(built, { key, blocks, decrypt });
  return {
    results: run.outcomes.map(({ result }) => result),
    shown: blocks.map((_, block) =>
      run.rounds(block).map(({ before, key, after }) => ({ before, key, after })),
    ),
    modelled: blocks.map((block) => run.core.reference.steps(key, block, decrypt)),
  };
}
