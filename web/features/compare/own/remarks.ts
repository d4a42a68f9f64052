// What the user should know about how the words of new results were understood.
import { quoted } from '../../../lib/text';
import { type OwnResult, technologyOf } from './point';
import { identifyCipher } from './reading/cipher';
import { technologyNamed } from './reading/technology';

const mostNamed = 8;

function named(texts: string[]): string {
  const all = [...new Set(texts)];
  const more = all.length > mostNamed ? ` and ${all.length - mostNamed} more` : '';
  return all.slice(0, mostNamed).join(', ') + more;
}

/** `held` are the results that were there before. */
export function remarksOn(incoming: OwnResult[], held: OwnResult[]): string[] {
  const charts = new Set(held.map((result) => technologyOf(result).id));
  const placed = incoming.map((result) => ({ typed: result.technology, ...technologyOf(result) }));
  const fresh = placed.filter(({ id, areas }) => !areas && !charts.has(id));
  const parts = placed.filter(({ typed, name }) => typed !== name && !technologyNamed(typed));
  const sizeless = incoming.filter(
    ({ cipher, metrics }) =>
      metrics.cyclesPerBlock && !metrics.throughput && !identifyCipher(cipher).blockBits,
  );
  return [
    fresh.length &&
      `New technology: ${named(fresh.map(({ name }) => quoted(name)))}. It gets a chart of its own, with no published design on it. If you meant another, remove the result and add it under that name.`,
    parts.length && `Read ${named(parts.map(({ typed, name }) => `${quoted(typed)} as ${name}`))}.`,
    sizeless.length &&
      `No throughput follows from the cycles of ${named(sizeless.map(({ name }) => quoted(name)))}, as the block size is unknown. Give the cipher with its block and key bits, as in SIMON 64/128.`,
  ].filter((remark) => typeof remark === 'string');
}
