import type { Cell } from '../../../lib/csv';
import type { Locate } from './origins';
import type { Probing } from './study';

/** A row for each signal that the block reaches, with its highest score. */
export function probingCsv({ signals, traces, threshold }: Probing, locate?: Locate): Cell[][] {
  const heads =
    'net,file,line,bit,unnamed_gate,cycle,minus_log10_p,threshold,traces,leaking_probes,too_wide_probes,fewest_untested_bits,most_untested_bits';
  return [
    heads.split(','),
    ...signals.map(({ signal, worst, leaking, tooWide, untestedBits }) => {
      const origin = locate?.(signal);
      return [
        ...[signal, origin?.file, origin?.line, worst?.bit, worst && Number(Boolean(worst.feeds))],
        ...[worst?.cycle, worst?.minusLog10P, threshold, traces, leaking, tooWide],
        ...[untestedBits?.[0], untestedBits?.[1]],
      ];
    }),
  ];
}
