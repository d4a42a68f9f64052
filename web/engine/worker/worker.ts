// The simulator as the pages see it, through Comlink.
import { expose, proxy, type ProxyMarked } from 'comlink';
import type { Message } from '../../ciphers/message';
import { type CycleCounts, measureCycles } from '../runs/measure';
import { type Pace, paceOf } from '../runs/seeded';
import { loadCore } from './coreCache';
import { OpenRun } from './openRun';

const simulator = {
  async preload(siteUrl: string, id: string): Promise<void> {
    await loadCore(siteUrl, id);
  },

  async open(
    siteUrl: string,
    id: string,
    message: Message,
    second?: Message,
  ): Promise<OpenRun & ProxyMarked> {
    return proxy(new OpenRun(await loadCore(siteUrl, id), message, second));
  },

  async pace(siteUrl: string, id: string, message: Message): Promise<Pace> {
    return paceOf(await loadCore(siteUrl, id), message);
  },

  async measure(siteUrl: string, id: string, decrypt: boolean): Promise<CycleCounts> {
    return measureCycles(await loadCore(siteUrl, id), decrypt);
  },
};

export type Simulator = typeof simulator;
expose(simulator);
