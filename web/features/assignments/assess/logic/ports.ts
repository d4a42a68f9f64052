// Whether a module has the ports that its reference has.
import { count, inWords } from '../../../../lib/text';
import { placesOf } from '../../../../engine/sourceMap';
import type { Rtl } from '../../../build/stages';
import type { Said } from '../judged';
import type { PartWord } from '../parts';
import type { Reference } from './reference';

function listed(words: PartWord[], side: string): string {
  const needed = words.filter(({ isSpare }) => !isSpare);
  const names = needed.map(({ name, bits }) => `\`${name}\` (${count(bits, 'bit')})`);
  return `the ${side}${names.length > 1 ? 's' : ''} ${inWords(names)}`;
}

/** Further ports are no fault in themselves: the proof lets a further input take any value. */
export function portFault(rtl: Rtl, { inputs, outputs }: Reference): Said | undefined {
  const ports = new Map(Object.entries(rtl.words.ports));
  function faultOf({ name, bits, isSpare }: PartWord, side: string): string | undefined {
    const port = ports.get(name);
    if (!port) return isSpare ? undefined : `\`${rtl.top}\` has no ${side} \`${name}\`.`;
    if (port.direction !== side)
      return `\`${name}\` is an ${port.direction}, and must be an ${side}.`;
    const { length } = port.bits;
    return length === bits
      ? undefined
      : `\`${name}\` has ${count(length, 'bit')}, and must have ${bits}.`;
  }
  for (const [side, words] of Object.entries({ input: inputs, output: outputs })) {
    for (const word of words) {
      const headline = faultOf(word, side);
      if (!headline) continue;
      return {
        verdict: 'wrong',
        headline,
        advice: `It needs ${listed(inputs, 'input')}, and ${listed(outputs, 'output')}.`,
        place: placesOf(rtl.sourceMap, word.name).declared,
      };
    }
  }
  return undefined;
}
