import { count } from '../../lib/text';

/** The clock that a published throughput needs, with its working. `whose` names the counter of the cycles. */
export function impliedMhz(
  { mbps, cycles, bits }: Record<'mbps' | 'cycles' | 'bits', number>,
  { printed = `${mbps} Mbps`, whose }: { printed?: string; whose: 'the paper’s' | 'our' },
): [mhz: number, working: string] {
  return [(mbps * cycles) / bits, `${printed} × ${whose} ${count(cycles, 'cycle')} / ${bits} bits`];
}
