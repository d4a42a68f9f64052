import { type Design, keyLifetimeOf } from '../../../designs/design';
import { hasPlainKeySchedule } from '../../../synthesis/flows';
import type { Figures, FlowId } from '../../../synthesis/schemas';
import type { Warning } from './entry';
import type { clocksOf, Pace } from './pace';
import { formatHertz, formatSeconds } from './units';

export const keyHeldOutside = ({ cipher }: Design): Warning => ({
  kind: 'not comparable',
  about: ['area', 'efficiency', 'flipflops'],
  text: `Its key is held outside: all ${cipher.keyBits} bits must stay at its port, in a register that its area does not count.`,
});

export const ownModeNote = ({ cipher }: Design): Warning => ({
  kind: 'note',
  text: `It always authenticates too. A message takes further cycles for its nonce and tag, which a steady stream leaves out. Its latency is that of a whole message of ${cipher.blockBits / 8} bytes.`,
});

/** What a reader should know before setting one of our results against another. */
export function ourWarnings(
  design: Design,
  figures: Figures<FlowId>,
  clocks: ReturnType<typeof clocksOf>,
  pace?: Pace,
): Warning[] {
  const { component, ports, protection } = design;
  const warnings: Warning[] = [];
  if (component) {
    const text =
      'This is a building block. It does not encrypt, so it has no throughput and no rank.';
    warnings.push({ kind: 'not comparable', text });
  }
  if (design.cipher.aead) warnings.push(ownModeNote(design));
  if (protection?.flaw) {
    const text = `It is masked wrongly on purpose, and leaks by ${protection.flaw}. It has no rank.`;
    warnings.push({ kind: 'flawed', text });
  }
  if ((ports.shares ?? 1) > 1) {
    const fresh = ports.randomBits
      ? `, and ${ports.randomBits} fresh random bits in every cycle`
      : '';
    const text = `It needs each block and key in ${ports.shares} fresh shares${fresh}. Its area does not count what makes them.`;
    warnings.push({ kind: 'note', text });
  }
  if (keyLifetimeOf(design) === 'fixed') {
    const text = design.built
      ? 'Its key is fixed, so it ignores a change of key.'
      : 'Its key is fixed in ROM: it has no key schedule, and ignores a change of key.';
    warnings.push({ kind: 'not comparable', text });
  }
  if (design.built?.onlyDecrypts)
    warnings.push({ kind: 'not comparable', text: 'It only decrypts, so it has no rank.' });
  if (ports.keyLifetime === 'held') warnings.push(keyHeldOutside(design));
  if ('blockRams' in figures && figures.blockRams > 0) {
    const text = `It also uses ${18 * figures.blockRams} kbit of block RAM, which the area does not count.`;
    warnings.push({ kind: 'not comparable', about: ['area', 'efficiency', 'flipflops'], text });
  }
  if (clocks?.settled && pace?.keyWait) {
    warnings.push({
      kind: 'not comparable',
      about: ['throughput', 'efficiency', 'latency', 'clock'],
      text: `This clock leaves out the key schedule. Each new key must first stand still for ${formatSeconds(pace.keyWait)}, which a workload counts. Over all paths the clock is ${formatHertz(clocks.all)}.`,
    });
  } else if (clocks?.settled) {
    warnings.push({
      kind: 'note',
      text: `Its own clock covers the key schedule, which has no registers. With a key that has settled it reaches ${formatHertz(clocks.settled)}.`,
    });
  } else if (!clocks && hasPlainKeySchedule(design)) {
    const text =
      'Its key schedule has no registers. That long path limits its clock, which this flow does not time.';
    warnings.push({ kind: 'note', text });
  }
  return warnings;
}
