// What a student is told of a wrong core: Check's answer, and the smallest case that shows it.
import { at } from '../../../../lib/arrays';
import { toHex } from '../../../../lib/bits';
import { count, inWords } from '../../../../lib/text';
import type { Finding } from '../../../build/verdict/arithmetic';
import { lastOffer, type Offer } from '../../../build/verdict/attempts';
import type { Bench } from '../../../build/verdict/bench';
import { Recording } from '../../../build/verdict/recording';
import { wrongBitsText } from '../../../check/signals/wrongBits';
import { type Said, sentences } from '../judged';
import { innerOf, leavesAlike } from './inner';
import { withFewestBits, withFewestBlocks } from './smallest';
import { wavesOf } from './waves';

const mostRegisters = 3;

function statementOf({ model }: Bench, { attempt, outcome, isUnasked }: Recording): string {
  const { offers, powerUp = [], stallRate } = attempt;
  const last = lastOffer(attempt);
  const hex = (value: bigint): string => toHex(value, model.blockBits);
  const deed = ({ decrypt, block, key }: Offer): string =>
    `${decrypt ? 'decrypt' : 'encrypt'} ${hex(block)} under the key ${toHex(key, model.keyBits)}`;
  const held = [...powerUp].filter(([name, value]) => value && !name.startsWith('$'));
  const registers = held.map(([name, value]) => `\`${name}\` = ${toHex(value, 1)}`);
  const steps = [
    held.length > 0 &&
      `power up with ${held.length > mostRegisters ? 'random values' : inWords(registers)}`,
    offers.length === 2 && deed(at(offers, 0)),
    offers.length > 2 && `send ${count(offers.length - 1, 'block')}`,
    isUnasked ? 'wait' : last.gap > 0 && `pause for ${count(last.gap, 'cycle')}`,
    !isUnasked && deed(last) + (stallRate ? ', with pauses in the streams' : ''),
  ].filter(Boolean);
  const result = !outcome
    ? `No result comes, where it should be ${hex(last.expected)}.`
    : isUnasked
      ? `A result comes in cycle ${outcome.lastOut}, where none is due.`
      : `The result is ${hex(outcome.result)}, and should be ${hex(last.expected)}.`;
  return `${steps.join(', then ').replace(/^./, (letter) => letter.toUpperCase())}. ${result}`;
}

/** Check names the bits that were wrong under its random values, which are not those of the small case. */
function headlineOf({ headline, fault }: Finding): string {
  if (!fault) return headline;
  const signal = `\`${fault.signal}\``;
  const withBits = wrongBitsText({ ...fault, signal, place: { cycle: fault.cycle } });
  return headline.replace(withBits, () => `It first shows in ${signal}.`);
}

function failingOf(bench: Bench, { failure, fault, firstWrong }: Finding): Said['failing'] {
  if (!failure) return undefined;
  const { inspection } = failure;
  const few = withFewestBlocks(bench, failure.attempt);
  const found = firstWrong && inspection && innerOf(inspection);
  const inner = found && leavesAlike(found, new Recording(bench.core, few)) ? found : undefined;
  const recording = new Recording(bench.core, withFewestBits(bench, few, inner));
  return {
    statement: statementOf(bench, recording),
    waves: wavesOf(bench, recording, inner, fault),
  };
}

export const wrongCore = (bench: Bench, finding: Finding): Said => ({
  verdict: 'wrong',
  headline: headlineOf(finding),
  advice: sentences(
    ...finding.mistakes.map(({ name, detail }) => `${name}. ${detail}`),
    finding.advice,
  ),
  notes: [...finding.mistakes.flatMap(({ shown }) => shown ?? []), ...finding.notes],
  place: finding.fault?.place,
  failing: failingOf(bench, finding),
});
