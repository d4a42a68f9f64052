import { minIndex } from 'd3-array';
import type { Study, Task } from '../crew/crew';
import { type Campaign, campaign, type CampaignSettings } from './campaign';
import type { Analysis, Sought } from './evidence';

export type Dfa = Campaign & { analysis: Analysis };

/** After so many faults that ruled nothing out, a round key that is taken as known may be wrong. */
const patience = 6;

/** While the analysis is stuck, half of the faults go anywhere, so that a wrong clue is outvoted. */
function soughtBy({ findings, sought }: Analysis): Sought | undefined {
  const stuckFor = findings.length - 1 - minIndex(findings, ({ bitsLeft }) => bitsLeft);
  return stuckFor >= patience && Math.floor(findings.length / patience) % 2 ? undefined : sought;
}

/** The campaign, stopped at the fault that gives the key. Only ciphertexts reach the solver. */
export const dfaStudy: Study<CampaignSettings, Dfa> = async function* (crew, design, settings) {
  let solver: Task<'dfaSolver'> | undefined;
  let sent = 0;
  let sought: Sought | undefined;
  try {
    for await (const { done, result } of campaign(crew, design, settings, () => sought)) {
      if (!result) {
        yield { done };
        continue;
      }
      solver ??= crew.task('dfaSolver', { cipher: design.cipher, known: result.known });
      const analysis = await solver.run(
        result.shots
          .slice(sent)
          .map(({ plaintext, right, faulty }) => ({ plaintext, right, faulty })),
      );
      [sent, sought] = [analysis.findings.length, soughtBy(analysis)];
      yield { done, result: { ...result, shots: result.shots.slice(0, sent), analysis } };
      if (analysis.key !== undefined) return;
    }
  } finally {
    solver?.close();
  }
};
