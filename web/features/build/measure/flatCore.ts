// The core as one module in one file, so that no name of the user's can clash with one of a recipe's.
// Only instances that the source asks to keep stay apart.
import { memoryBench } from '../../../synthesis/tool/memoryBench';
import type { Files, Yosys } from '../../../synthesis/tool/yosys';
import type { Rtl } from '../stages';
import { keepsParts, markKept } from './kept';

export const flatTop = 'core';
const file = 'flat-core.il';
export const readFlatCore = `read_rtlil ${file}`;

export async function flatCore(
  yosys: Yosys,
  rtl: Rtl,
  seconds: number,
  signal?: AbortSignal,
): Promise<{ files: Files; tool: string }> {
  const { input } = rtl;
  const bench = memoryBench(yosys, input.files, seconds, signal);
  await bench.run([
    ...(keepsParts(rtl) ? [...input.readApart, 'proc', ...markKept] : [...input.commands, 'proc']),
    'flatten -noscopeinfo',
    // Printing and assertions are no hardware.
    'delete t:$print t:$check t:$scopeinfo',
    'chformal -remove',
    'hierarchy -auto-top -purge_lib',
    `rename -top ${flatTop}`,
    `write_rtlil ${file}`,
  ]);
  const text = await bench.read(file);
  return { files: { [file]: text }, tool: /Yosys \S+/.exec(text)?.[0] ?? 'Yosys' };
}
