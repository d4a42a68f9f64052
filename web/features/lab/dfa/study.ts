import type { Study, Task } from '../crew/crew';
import { type Campaign, campaign, type CampaignSettings } from './campaign';
import type { Analysis } from './evidence';

export type Dfa = Campaign & { analysis: Analysis };

/** The campaign, stopped at the fault that gives the key. Only ciphertexts reach the solver. */
export const dfaStudy: Study<CampaignSettings, Dfa> = async function* (crew, design, settings) {
  let solver: Task<'dfaSolver'> | undefined;
  let sent = 0;
  try {
    for await (const { done, result } of campaign(crew, design, settings)) {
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
      sent = analysis.findings.length;
      yield { done, result: { ...result, shots: result.shots.slice(0, sent), analysis } };
      if (analysis.key !== undefined) return;
    }
  } finally {
    solver?.close();
  }
};
