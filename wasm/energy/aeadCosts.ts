// What each part of a message costs in a sponge, from the differences between whole messages.
import { cumsum } from 'd3-array';
import { framesOf, rateBytes } from '../../web/ciphers/bytes/frames';
import { cuesFor } from '../../web/engine/job';
import type { Core } from '../../web/engine/machine';
import { at, range } from '../../web/lib/arrays';
import type { Cost, Costs } from '../../web/synthesis/schemas';
import { keyAt, less, meanOf, plan, readJob } from './costs';
import type { Network } from './network';

export const aeadPlan = { messages: 4, blocks: 4 };

export interface Lengths {
  adBytes: number;
  textBytes: number;
}

/** The energy of each of these messages. They follow an empty one, under the same key. */
export function readMessages(
  core: Core,
  network: Network,
  messages: Lengths[],
  decrypt: boolean,
  seed = plan.seed,
): Cost[] {
  const frames = [
    framesOf(0, 0),
    ...messages.map((each) => framesOf(each.adBytes, each.textBytes)),
  ];
  const common = { key: keyAt(core, 0, seed), decrypt, gap: 0 };
  const blocks = frames.flat().map((frame) => ({ ...common, ...frame }));
  const job = { blocks: blocks.length, cues: cuesFor(core.design, blocks), seed };
  const { ends } = readJob(core, network, job);
  const tags = [...cumsum(frames, ({ length }) => length)].map((count) => at(ends, count - 1));
  return messages.map((_, index) => less(at(tags, index + 1), at(tags, index)));
}

export function aeadCosts(
  core: Core,
  network: Network,
  decrypt: boolean,
): NonNullable<Costs['aead']> {
  const { messages, blocks } = aeadPlan;
  const meanFor = (lengths: Lengths): Cost =>
    meanOf(
      readMessages(
        core,
        network,
        range(messages).map(() => lengths),
        decrypt,
      ),
    );
  const message = meanFor({ adBytes: 0, textBytes: 0 });
  return {
    message,
    // One byte short, so that the padding needs no block of its own.
    adBlock: less(meanFor({ adBytes: blocks * rateBytes - 1, textBytes: 0 }), message, blocks),
    textBlock: less(meanFor({ adBytes: 0, textBytes: blocks * rateBytes }), message, blocks),
  };
}
