// What more is asked of a core that has passed the workbench's blocks: long streams, and a proof.
import { factsOf } from '../../../../ciphers/cipher';
import type { Design } from '../../../../designs/design';
import type { Case } from '../../../../engine/case';
import { at } from '../../../../lib/arrays';
import type { Yosys } from '../../../../synthesis/tool/yosys';
import { proveCore } from '../../../build/prove/prove';
import type { CoreVerdict } from '../../../build/stages';
import { arithmeticFinding, type Finding } from '../../../build/verdict/arithmetic';
import { offerOf } from '../../../build/verdict/attempts';
import type { Bench } from '../../../build/verdict/bench';
import { powerUpFinding } from '../../../build/verdict/circumstances';
import { inspect } from '../../../build/verdict/inspect';
import { powerUpFault } from '../../../build/verdict/leftovers';
import { wrongFinding } from '../../../build/verdict/verdict';
import type { Judged } from '../judged';
import { runsRightly } from './netlist';
import { paceOf } from './pace';
import { wrongCore } from './wrong';

/** Most proofs take a tenth of a second. One that is late leaves the core right, but unproved. */
const proofSeconds = 5;

/** Nothing, if the core does not fail in a simulation of the proof's case. */
function findingFor(bench: Bench, { key, blocks, decrypt, powerUp }: Case): Finding | undefined {
  const plain = { offers: [offerOf(bench.model, { key, decrypt, block: at(blocks, 0) })] };
  if (bench.firstFailing([plain]) === 0)
    return arithmeticFinding(bench, inspect(bench, plain), true);
  const fault = powerUp && powerUpFault(bench, plain, new Map(Object.entries(powerUp)));
  return fault && powerUpFinding(bench, fault);
}

export async function confirmed(
  yosys: Yosys,
  bench: Bench,
  design: Design,
  { headline, notes, cycles }: CoreVerdict,
  signal?: AbortSignal,
): Promise<Omit<Judged, 'problems'>> {
  const dependsOnData = Boolean(cycles?.dependsOnData);
  const pace = paceOf(bench, dependsOnData);
  if ('failed' in pace) return wrongCore(bench, wrongFinding(bench, pace.failed));

  const proof = await proveCore(yosys, bench.fit, design, proofSeconds, signal);
  const rare = proof.status === 'refuted' && findingFor(bench, proof.failing);
  if (rare) {
    const found = 'All the blocks that were tried at random were right. A proof found this one.';
    return wrongCore(bench, { ...rare, notes: [found, ...rare.notes] });
  }
  // A simulation draws masks of its own, so it may not repeat the proof's case.
  if (proof.status === 'refuted' && bench.isMasked)
    return {
      verdict: 'wrong',
      headline: 'It goes wrong under a few masks.',
      notes: [proof.statement],
    };

  // The proof covers only the first block after a reset, so the core is not marked as proved.
  return {
    ...{ verdict: 'right', headline },
    notes: [
      ...notes,
      ...(dependsOnData ? ['Its cycles are the most that any key and block took.'] : []),
      ...(proof.status === 'proved' ? [`It is proved too. ${proof.statement}`] : []),
    ],
    holdsFor: (netlist) => runsRightly(bench, netlist),
    pace: { ...pace, cipher: factsOf(bench.model) },
  };
}
