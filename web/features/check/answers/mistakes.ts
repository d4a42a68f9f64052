// Asks the matcher why records are wrong.
import { at } from '../../../lib/arrays';
import { judge } from '../blame/judge';
import type { Mistake } from '../verdict';
import type { AnswerRecord } from './records';
import { fits, messageOf, type Setting } from './setting';

const mostAsked = 3;

/** What gives the outputs of the first few records that go one way, if anything known does. */
export function mistakesIn(records: AnswerRecord[], setting: Setting): Mistake[] {
  const { cipher, mode } = setting;
  const decrypt = Boolean(records[0]?.decrypt);
  const asked = records
    .filter((record) => Boolean(record.decrypt) === decrypt && fits(record, cipher))
    .slice(0, mode === 'ecb' ? mostAsked : 0)
    .map((record) => ({ line: record.line, ...messageOf(record, setting, decrypt) }));
  if (!asked.length) return [];

  const runs = asked.map(({ message }) => {
    const { key, value } = at(message.blocks, 0);
    return { key, block: value, decrypt };
  });
  const observations = asked.map(({ line, answers }) => ({
    value: at(answers, 0),
    place: { line, column: 1 },
  }));
  return judge({ cipher, runs }, [
    { name: '', bits: cipher.blockBits, observations, claim: 'output' },
  ]).mistakes;
}
