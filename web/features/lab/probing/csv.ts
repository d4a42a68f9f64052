import type { Cell } from '../../../lib/csv';
import { header } from '../csv';
import type { Locate } from './origins';
import type { Probing } from './study';
import type { ProbingView } from './view';

/** A row for each signal that the block reaches, with its highest score. */
export function probingCsv(view: ProbingView, result: Probing, locate?: Locate): Cell[][] {
  const { design, glitches, transitions, masks, against, seed } = view;
  const { signals, traces, cycles, threshold } = result;
  return [
    [
      ...header('design glitches transitions masks against seed traces cycles_probed threshold'),
      ...header('net file line bit unnamed_gate cycle minus_log10_p leaking_probes'),
      ...header('too_wide_probes fewest_untested_bits most_untested_bits'),
    ],
    ...signals.map(({ signal, worst, leaking, tooWide, untestedBits }) => {
      const origin = locate?.(signal);
      return [
        ...[design, glitches, transitions, masks, against, seed, traces, cycles, threshold],
        ...[signal, origin?.file, origin?.line, worst?.bit, worst && Number(Boolean(worst.feeds))],
        ...[worst?.cycle, worst?.minusLog10P, leaking],
        ...[tooWide, untestedBits?.[0], untestedBits?.[1]],
      ];
    }),
  ];
}
