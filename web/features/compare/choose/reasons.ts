// Why a design has its place, in words.
import { modeTitles } from '../../../ciphers/bytes/byteMessage';
import { count } from '../../../lib/text';
import { type Budget, ratioInWords, type Verdict } from '../entries/choice';
import { type Entry, valueText } from '../entries/entry';
import { type AreaUnit, quantitySpecs } from '../entries/quantities';
import { formatCount } from '../entries/units';
import { modeOn } from '../workload/modes';
import { callsIn } from '../workload/workload';

export const rankingNames: Record<Budget['best'], string> = {
  area: 'least area',
  time: 'shortest time for the message',
  joules: 'least energy for the message',
  throughput: 'highest throughput',
  efficiency: 'most throughput per area',
  latency: 'shortest latency',
};

export function reasonFor(
  verdict: Verdict,
  fitting: Verdict[],
  best: Budget['best'],
  unit: AreaUnit,
): string {
  const [first] = fitting;
  const ratio = ({ entry }: Verdict): number =>
    (entry.values[best]?.value ?? NaN) / (first?.entry.values[best]?.value ?? NaN);
  if (verdict !== first)
    return `${quantitySpecs[best].name} is ${ratioInWords(ratio(verdict))} that of the first.`;
  const equals = fitting.filter((one) => ratio(one) === 1);
  const tie =
    equals.length > 1 && !equals.some(({ entry }) => entry.pending)
      ? ` It is the ${best === 'area' ? 'fastest' : 'smallest'} of ${equals.length} that tie.`
      : '';
  return `Of those that fit, it has the ${rankingNames[best]}: ${valueText(first.entry, best, unit)}.${tie}`;
}

/** What it does with a message. Nothing until it has run one. */
export function workInWords({ design, workload, taken }: Entry): string | undefined {
  if (!design || !workload || !taken) return undefined;
  const { cipher } = design;
  const cycles = `${formatCount(Math.round(10 * taken) / 10)} simulated cycles, set-up included`;
  if (modeOn(cipher, workload.mode) === 'aead') {
    const how = workload.mode === 'cmac' ? ', with the message as associated data,' : '';
    return `In its own mode${how} a message takes ${cycles}.`;
  }
  const calls = count(callsIn({ ...workload, messages: Infinity }, cipher), 'call');
  return `In ${modeTitles[workload.mode]} a message takes ${calls} of the core and ${cycles}.`;
}
