import { type Design, designName } from '../../designs/design';
import { faultRows, faultsHeader } from '../../features/lab/faults/csv';
import { effects } from '../../features/lab/faults/effects';
import type { SweepSettings } from '../../features/lab/faults/plan';
import { type Counts, type Sweep, sweep, totalOf } from '../../features/lab/faults/sweep';
import { termsOf } from '../../features/lab/terms';
import { toHex } from '../../lib/bits';
import { csvText } from '../../lib/csv';
import { InputError } from '../../lib/errors';
import { count } from '../../lib/text';
import { readValue } from '../inputs';
import { checkWritable, harmless, printLines, writeFiles } from '../output';
import { runStudy } from './study';
import { onSubject, type SubjectOptions } from './subject';

interface Options extends SubjectOptions {
  output: string;
  seed: number;
  key?: string;
  block?: string;
  register?: string[];
  from?: number;
  to?: number;
  json?: boolean;
}

function settingsFrom({ cipher, built }: Design, options: Options): SweepSettings {
  const { seed, from, to } = options;
  const read = (kind: 'key' | 'block'): bigint | undefined => {
    const text = options[kind];
    return text === undefined ? text : readValue(`The ${kind}`, text, cipher, kind);
  };
  const key = read('key');
  if (key !== undefined && key !== (built?.fixedKey ?? key))
    throw new InputError('This core has another key written into it, so leave out --key.');
  const registers = options.register?.map((name) => name.trim());
  return { seed, from, to, registers, key, block: read('block') };
}

const sharesOf = (counts: Counts): Record<string, number> =>
  Object.fromEntries(effects.map((effect) => [effect, counts[effect] / totalOf(counts)]));

function jsonOf(design: Design, { plan, counts, registers }: Sweep): object {
  const { keyBits, blockBits } = design.cipher;
  return {
    ...{ design: designName(design), origin: 'simulated', seed: plan.seed },
    key: toHex(plan.key, keyBits),
    plaintext: toHex(plan.block, blockBits),
    ciphertext: toHex(plan.clean.result, blockBits),
    ...{ flipFlops: plan.chosen.length, from: plan.from, to: plan.from + plan.cycles - 1 },
    ...{ faults: totalOf(counts), counts, shares: sharesOf(counts) },
    registers: registers.map((each) => ({ ...each, shares: sharesOf(each.counts) })),
  };
}

function linesOf(design: Design, { plan, counts }: Sweep, output: string): string[] {
  const total = totalOf(counts);
  const width = total.toLocaleString('en').length;
  const cycles = `cycles ${plan.from} to ${plan.from + plan.cycles - 1}`;
  return [
    `${designName(design)}: ${count(total, 'simulated fault')}, in ${count(plan.chosen.length, 'flip-flop')} and ${cycles}.`,
    ...effects.map((effect) => {
      const share = ((100 * counts[effect]) / total).toFixed(2).padStart(6);
      const line = `  ${effect.padEnd(8)}  ${counts[effect].toLocaleString('en').padStart(width)}  ${share} %`;
      return effect === 'wrong'
        ? `${line}  (a wrong ${termsOf(design.cipher).output} gets out)`
        : line;
    }),
    `Wrote ${output}`,
  ];
}

export const faults = (names: string[], options: Options): Promise<void> =>
  onSubject(names, options, async (design) => {
    const { output } = options;
    const settings = settingsFrom(design, options);
    if (!output.trim()) throw new InputError('The name of the file is empty.');
    await checkWritable(output);
    let last: Sweep | undefined;

    async function* text(): AsyncGenerator<string> {
      for await (const { result } of runStudy(sweep, design, settings, options)) {
        if (!result) continue;
        // With the byte order mark, as the page saves it.
        if (!last) yield `\ufeff${csvText([faultsHeader])}`;
        yield csvText(faultRows(design, result.plan, result.latest));
        last = result;
      }
    }
    await writeFiles([{ path: output, text: text() }]);
    if (!last) throw new Error('The sweep tried no fault.');
    if (options.json) await printLines(JSON.stringify(jsonOf(design, last), null, 2));
    else await printLines(...linesOf(design, last, output).map(harmless));
  });
