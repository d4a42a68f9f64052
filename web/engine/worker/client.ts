import type { ByteMessage } from '../../ciphers/bytes/byteMessage';
import type { Message } from '../../ciphers/message';
import { type Design, isDesignId } from '../../designs/design';
import type { RunSettings } from '../runs/byteRun';
import type { CycleCounts } from '../runs/measure';
import type { Pace } from '../runs/seeded';
import type { CheckedPlan } from './planning';
import type { Simulator } from './worker';
import { WorkerClient } from './workerClient';

export class SimulatorClient extends WorkerClient<Simulator> {
  constructor(readonly siteUrl: string) {
    super(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  }

  /** Starts on a core that will be wanted. `id` may be any text: a run reports what is wrong. */
  preload(id: string): void {
    if (isDesignId(id)) this.remote.preload(this.siteUrl, id).catch(() => undefined);
  }

  plan(design: Design, bytes: ByteMessage, settings: RunSettings): Promise<CheckedPlan> {
    return this.guard(this.remote.plan(this.siteUrl, design, bytes, settings));
  }

  pace(design: Design, message: Message): Promise<Pace> {
    return this.guard(this.remote.pace(this.siteUrl, design, message));
  }

  measure(design: Design, decrypt: boolean): Promise<CycleCounts> {
    return this.guard(this.remote.measure(this.siteUrl, design, decrypt));
  }
}
