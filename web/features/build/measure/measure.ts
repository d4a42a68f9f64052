// Measures a user's core with the catalogue's recipes.
import { errorText } from '../../../lib/errors';
import { flowSpecs } from '../../../synthesis/flows';
import { cellTable } from '../../../synthesis/ihp/cellTable';
import {
  abcScripts,
  abcScriptsIfLarge,
  gatesFiles,
  untidyAbcScript,
} from '../../../synthesis/recipes/gates';
import { mapToXilinx, toXilinx } from '../../../synthesis/recipes/xilinx';
import { LateError, type MemoryBench, memoryBench } from '../../../synthesis/tool/memoryBench';
import type { Files, Yosys } from '../../../synthesis/tool/yosys';
import type { Rtl } from '../stages';
import {
  type CoreFlow,
  type Figures,
  type FiguresByFlow,
  figuresIn,
  type Measured,
} from './figures';
import { flatCore, readFlatCore } from './flatCore';
import { measureGates, plainGatesFile, writePlainGates } from './gates';
import { type IhpOptions, measureIhp } from './ihp';
import { joinKept } from './kept';
import { notesOn, storageFiles, storageOf } from './storage';

/** For each flow, and for each recipe of the gate equivalents: two minutes, and one for 10,000 gates. */
const secondsFor = ({ circuit }: Rtl): number => 60 * (2 + Math.floor(circuit.logic.size / 10_000));

/** Above this many GE a core gets one recipe, as the catalogue's pipelines do. */
const largeGe = 20_000;

type Failure = Exclude<Measured<CoreFlow>, { status: 'ok' }>;

export interface MeasureOptions extends IhpOptions {
  /** All, if this is left out. */
  flows?: CoreFlow[];
}

/**
 * Reports all figures so far whenever there is a new or a better one, and gives the last. A flow that
 * fails or is late costs only its own figure. It rejects only if `signal` stops it.
 */
export async function measureCore(
  yosys: Yosys,
  rtl: Rtl,
  onFigures?: (figures: Figures) => void,
  signal?: AbortSignal,
  { flows = ['gates', 'lut6', 'ihp'], ...options }: MeasureOptions = {},
): Promise<Figures> {
  const flowSeconds = secondsFor(rtl);
  let all: Figures = { finished: false };
  function report(news: Partial<Figures>): Figures {
    signal?.throwIfAborted();
    all = { ...all, ...news };
    onFigures?.(all);
    return all;
  }
  const failureOf = (error: unknown): Failure =>
    error instanceof LateError
      ? { status: 'timeout', limitSeconds: flowSeconds }
      : { status: 'failed', reason: errorText(error) };

  const core = await flatCore(yosys, rtl, flowSeconds, signal).catch(failureOf);
  if ('status' in core)
    return report({ ...Object.fromEntries(flows.map((flow) => [flow, core])), finished: true });
  const { tool } = core;
  const storage = storageOf(rtl);
  const join = joinKept(rtl);
  const named = options.isBrief ? undefined : rtl;

  async function run<F extends CoreFlow>(
    flow: F,
    files: Files,
    work: (bench: MemoryBench) => Promise<FiguresByFlow[F]>,
  ): Promise<Measured<F>> {
    signal?.throwIfAborted();
    const { description, memories } = flowSpecs[flow];
    try {
      return {
        status: 'ok',
        figures: await work(memoryBench(yosys, { ...storageFiles, ...files }, flowSeconds, signal)),
        tool: flow === 'ihp' ? `${tool}, SG13G2 ${cellTable.revision}` : tool,
        method: storage.memories ? `${description} ${memories}` : description,
        notes: notesOn(storage, flow),
      };
    } catch (error) {
      return failureOf(error);
    }
  }

  // The first area comes from the quickest recipe. The others start from its plain gates.
  let plainGates: Files[string] | undefined;
  if (flows.includes('gates'))
    report({
      gates: await run('gates', { ...core.files, ...gatesFiles }, (bench) =>
        measureGates(bench, named, writePlainGates, untidyAbcScript, join).finally(
          () => (plainGates = bench.files[plainGatesFile]),
        ),
      ),
    });
  if (flows.includes('ihp'))
    report({ ihp: await run('ihp', core.files, (bench) => measureIhp(bench, rtl, options)) });

  const leastGe = (): number => figuresIn(all, 'gates')?.ge ?? Infinity;
  for (const abcScript of leastGe() > largeGe ? abcScriptsIfLarge : abcScripts) {
    if (!plainGates) break;
    const gates = await run('gates', { ...gatesFiles, [plainGatesFile]: plainGates }, (bench) =>
      measureGates(bench, named, [`read_rtlil ${plainGatesFile}`], abcScript, join),
    );
    if (gates.status === 'ok' && gates.figures.ge < leastGe()) report({ gates });
  }

  if (!flows.includes('lut6')) return report({ finished: true });
  // A multiplier in a DSP block would be missing from the LUTs.
  const script = [readFlatCore, ...toXilinx('xc6s -nodsp', storage.memories, join)].join('\n');
  const lut6 = await run('lut6', { ...core.files, 'map.ys': script }, (bench) =>
    mapToXilinx(bench, 6),
  );
  return report({ lut6, finished: true });
}
