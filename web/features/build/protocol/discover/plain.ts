// Finds the protocol of a core whose ports carry plain values.
import { at } from '../../../../lib/arrays';
import type { Circuit } from '../../../../netlist/circuit';
import type { Problem } from '../../problem';
import type { Clues } from '../clues';
import type { Found } from '../found';
import { warningsOn } from '../warnings';
import { Bench } from './bench';
import { draftFor } from './draft';
import { discoverParallel } from './parallel';
import { resetsOf } from './resets';
import { discoverSerial, serialCiphers } from './serial';
import { wiringsOf } from './wirings';

export interface Discovery {
  /** The likeliest first. */
  found: Found[];
  problems: Problem[];
  draft?: string;
}

export function discoverPlain(core: Circuit, clues: Clues): Discovery {
  const bench = new Bench(core);
  const resets = resetsOf(core, bench.pins);
  const wirings = wiringsOf(bench.pins, clues.ciphers);
  const parallel = wirings.length ? discoverParallel(bench, wirings, resets, clues) : [];
  // Ports of one word may happen to suit a smaller cipher as a whole.
  const [[guess], [named]] = [parallel, serialCiphers(bench, clues)];
  const mayBeWider =
    guess &&
    named &&
    !guess.confirmed &&
    named.blockBits > guess.cipher.blockBits &&
    clues.mentions(named) > clues.mentions(guess.cipher);
  const found =
    guess && !guess.isHunch && !mayBeWider ? parallel : discoverSerial(bench, resets, clues);
  if (found.length) return { found, problems: warningsOn(at(found, 0), bench) };
  const draft = draftFor(bench, resets, clues);
  const problem: Problem = {
    severity: 'warning',
    message:
      'This core seems to take its inputs word by word, and no way that was tried gave a known answer.',
    advice: 'It needs a protocol. There is a draft to start from.',
  };
  return draft
    ? { found: parallel, problems: [problem], draft }
    : { found: parallel, problems: [] };
}
