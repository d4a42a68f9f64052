import { extname } from 'node:path';
import { currentSignalName } from '../designs/renamedSignals';
import { jobFor } from '../engine/job';
import type { SignalTable } from '../engine/signals';
import type { TraceFormat } from '../features/exports/traces/format';
import { portsAndRegisters, signalsMatching, tracePieces } from '../features/exports/traces/trace';
import { InputError } from '../lib/errors';
import { readNumber } from '../lib/numbers';
import { quoted } from '../lib/text';
import { loadCore, readDesign } from './inputs';
import { callsOf, type MessageOptions, readMessage, refuseNoMessage } from './message';
import { print, writeFiles } from './output';

interface Options extends MessageOptions {
  format?: TraceFormat;
  output?: string;
  signal?: string[];
  from?: string;
  to?: string;
}

const formatsByExtension: Record<string, TraceFormat> = { '.csv': 'csv', '.json': 'wavedrom' };

function readCycle(option: string, text: string): number {
  const { value, wanted } = readNumber(text, { least: 0, most: 999_999_999 });
  if (value !== undefined) return value;
  throw new InputError(
    `${option} is ${quoted(text)}, but must be the number of a cycle: ${wanted}.`,
  );
}

function chosenSignals(signals: SignalTable, format: TraceFormat, patterns?: string[]): string[] {
  if (!patterns) return format === 'vcd' ? [...signals.keys()] : portsAndRegisters(signals);
  return patterns.flatMap((pattern) => {
    const names = signalsMatching(signals, pattern);
    if (names.length) return names;
    const deeper = signalsMatching(signals, `*.${pattern}`)[0];
    const hint = deeper ? ` There is ${deeper}.` : '';
    throw new InputError(`No signal matches "${pattern.slice(0, 60)}".${hint}`);
  });
}

export async function trace(id: string, options: Options): Promise<void> {
  const { output = '-' } = options;
  if (!output.trim()) throw new InputError('The name of the file is empty.');
  const format = options.format ?? formatsByExtension[extname(output).toLowerCase()] ?? 'vcd';
  const design = readDesign(id);
  refuseNoMessage(options, design);
  const message = await readMessage(options, design);
  const from = readCycle('--from', options.from ?? '0');
  const last = options.to === undefined ? Infinity : readCycle('--to', options.to);
  if (last < from) throw new InputError(`--to ${last} is before --from ${from}.`);

  const core = await loadCore(design);
  const job = jobFor(design, callsOf(core, message));
  const patterns = options.signal?.map((pattern) => currentSignalName(design, pattern));
  const signals = chosenSignals(core.signals, format, patterns);
  const request = { format, signals, from, to: last + 1 };
  function* pieces(): Generator<string> {
    for (const { text } of tracePieces(core, job, request)) yield text;
  }
  await (output === '-' ? print(pieces()) : writeFiles([{ path: output, text: pieces() }]));
}
