// A build as plain data, which a worker can post to the page.
import { factsOf } from '../../ciphers/cipher';
import { type Pins, pinsOf } from './protocol/language/protocol';
import type { Build, Fit, Rtl } from './stages';

export interface BuildSummary extends Pick<Build, 'problems' | 'tops' | 'draft' | 'verdict'> {
  rtl?: Pick<Rtl, 'top' | 'parameters' | 'used'> & { pins: Pins };
  fit?: Omit<Fit, 'circuit'>;
}

export function summaryOf({ problems, tops, draft, verdict, rtl, fit }: Build): BuildSummary {
  const plain = fit && { ...fit, cipher: factsOf(fit.cipher), circuit: undefined };
  return {
    ...{ problems, tops, draft, verdict },
    rtl: rtl && {
      top: rtl.top,
      parameters: rtl.parameters,
      used: rtl.used,
      pins: pinsOf(rtl.circuit),
    },
    fit: plain,
  };
}
