// A check's verdict, before any goal is measured.
import type { Cipher } from '../../../ciphers/cipher';
import type { Circuit } from '../../../netlist/circuit';
import type { Problem } from '../../build/problem';
import type { Reading, Rtl } from '../../build/stages';
import type { CheckResult, Measures } from '../assessment';

export type Said = Pick<CheckResult, 'verdict' | 'headline'> &
  Partial<Pick<CheckResult, 'advice' | 'notes' | 'choices' | 'place' | 'isProved' | 'failing'>>;

export interface Judged extends Said {
  problems: Problem[];
  rtl?: Rtl;
  /** Of right work: whether what synthesis made of it does the same. */
  holdsFor?: (netlist: Circuit) => boolean;
  /** Of a right core. */
  pace?: Required<Pick<Measures, 'cycles' | 'latency'>> & { cipher: Cipher };
}

export const sentences = (...parts: (string | false | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(' ') || undefined;

/** For code that did not build. `top` is the module that the assignment asks for, if it names one. */
export function unbuilt({ problems, tops }: Reading, top?: string): Judged {
  if (top !== undefined && tops.length && !tops.includes(top)) {
    const near = tops.find((each) => each.toLowerCase() === top.toLowerCase());
    const headline = `There is no module \`${top}\`.`;
    const advice = near
      ? `Yours is \`${near}\`, and Verilog tells capitals from small letters.`
      : 'The module must have exactly that name, as it has in the starter.';
    const problem: Problem = { severity: 'error', message: `There is no module ${top}.` };
    return { verdict: 'error', headline, advice, problems: [problem] };
  }
  const error = problems.find(({ severity }) => severity === 'error');
  const { message = 'The code could not be built.', advice, place } = error ?? {};
  return { verdict: 'error', headline: message, advice, place, problems };
}
