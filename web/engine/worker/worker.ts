// The simulator as the pages see it, through Comlink.
import { expose, proxy, type ProxyMarked } from 'comlink';
import type { Message } from '../../ciphers/message';
import type { Design } from '../../designs/design';
import { type CycleCounts, measureCycles } from '../runs/measure';
import { type Pace, paceOf } from '../runs/seeded';
import { fetchEarly, loadCore } from './coreCache';
import { OpenRun } from './openRun';

const simulator = {
  preload: fetchEarly,

  async open(
    siteUrl: string,
    design: Design,
    message: Message,
    second?: Message,
  ): Promise<OpenRun & ProxyMarked> {
    return proxy(new OpenRun(await loadCore(siteUrl, design), message, second));
  },

  async pace(siteUrl: string, design: Design, message: Message): Promise<Pace> {
    return paceOf(await loadCore(siteUrl, design), message);
  },

  async measure(siteUrl: string, design: Design, decrypt: boolean): Promise<CycleCounts> {
    return measureCycles(await loadCore(siteUrl, design), decrypt);
  },
};

export type Simulator = typeof simulator;
expose(simulator);
