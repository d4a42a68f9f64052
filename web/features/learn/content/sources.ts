import type { Message } from '../../../ciphers/message';
import type { Design } from '../../../designs/design';
import type { RemoteRun } from '../../../engine/worker/remoteRun';
import { at } from '../../../lib/arrays';
import type { Tables } from '../../../results/published/schemas';
import type { Bench } from '../exercises/exercise';
import type { Figure } from './figure';

export interface ReadableRun extends Pick<RemoteRun, 'frame' | 'rounds' | 'close'> {
  facts: Pick<RemoteRun['facts'], 'cycles' | 'samplesPerCycle' | 'signals' | 'outcomes'>;
}

/** All that figures and answers are computed from. The page and the tests each supply their own. */
export interface Sources extends Pick<Bench, 'counts' | 'synthesis'> {
  open: (design: Design, message: Message) => Promise<ReadableRun>;
  tables: () => Promise<Tables>;
  /** A setting or a finding of the experiment that a link opens. */
  labFigure: (link: string, name: string) => Promise<Figure>;
}

export const spanOf = ({ facts: { outcomes } }: ReadableRun): number =>
  at(outcomes, outcomes.length - 1).lastOut - at(outcomes, 0).firstIn + 1;

export function benchOf(sources: Sources): Bench {
  const reading =
    <T>(read: (run: ReadableRun) => T | Promise<T>) =>
    async (design: Design, message: Message): Promise<T> => {
      const run = await sources.open(design, message);
      return Promise.resolve(read(run)).finally(() => run.close());
    };
  return { ...sources, rounds: reading((run) => run.rounds(0)), span: reading(spanOf) };
}
