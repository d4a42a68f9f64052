// The simulator as the pages see it, through Comlink.
import { expose, proxy, type ProxyMarked } from 'comlink';
import type { ByteMessage } from '../../ciphers/bytes/byteMessage';
import type { Message } from '../../ciphers/message';
import type { Design } from '../../designs/design';
import { reportMissingCode } from '../../lib/site/download';
import type { RunSettings } from '../runs/byteRun';
import { type CycleCounts, measureCycles } from '../runs/measure';
import { type Pace, paceOf } from '../runs/seeded';
import { fetchEarly, loadCore } from './coreCache';
import { OpenRun } from './openRun';
import type { CheckedPlan } from './planning';

const simulator = {
  preload: fetchEarly,

  async open(
    siteUrl: string,
    design: Design,
    message: Message,
    second?: Message,
  ): Promise<OpenRun & ProxyMarked> {
    const [core, far] = await Promise.all([
      loadCore(siteUrl, design),
      design.feedForward && message.seeded
        ? import('../runs/ahead').catch(reportMissingCode)
        : undefined,
    ]);
    return proxy(new OpenRun(core, message, second, far?.Ahead));
  },

  async plan(
    siteUrl: string,
    design: Design,
    bytes: ByteMessage,
    settings: RunSettings,
  ): Promise<CheckedPlan> {
    const [core, { checkedPlan }] = await Promise.all([
      loadCore(siteUrl, design),
      import('./planning').catch(reportMissingCode),
    ]);
    return checkedPlan(core, bytes, settings);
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
