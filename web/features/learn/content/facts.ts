// The figures that a lesson can name, before any arithmetic.
import type { ByteMessage } from '../../../ciphers/bytes/byteMessage';
import { numberOfBytes } from '../../../ciphers/bytes/byteString';
import { expectedPlan, planOf } from '../../../ciphers/bytes/plan';
import { cipherTitle } from '../../../ciphers/cipher';
import type { Message } from '../../../ciphers/message';
import { modelOf } from '../../../ciphers/models';
import { findDesign } from '../../../designs/registry';
import type { Design } from '../../../designs/design';
import { paperNames } from '../../../designs/papers';
import { signalNamed } from '../../../engine/signals';
import { at } from '../../../lib/arrays';
import { type TableName, tableNames, tableSpecs } from '../../../results/published/schemas';
import { figuresOf } from '../../../results/synthesised/results';
import type { FlowId } from '../../../synthesis/schemas';
import { parseAddress } from '../../../ui/address/address';
import { isCalled } from '../../../ui/diagrams/marks';
import { readByteForm } from '../../simulate/bytes/reading';
import { type Form, readForm } from '../../simulate/form';
import { readLink } from '../../simulate/link';
import { amount, type Figure, word } from './figure';
import { type ReadableRun, type Sources, spanOf } from './sources';

export interface Linked {
  design: Design;
  /** For a message of bytes, the calls of the core. */
  message: Message;
  bytes?: ByteMessage;
  cycle: number | 'end';
}

/** The model says what goes into each call. What comes out is still simulated. */
function readInputs(design: Design, form: Form): Partial<Linked> & { problem?: string } {
  if (!form.bytes) return readForm(design, form);
  const { task, problem } = readByteForm(design, form, form.bytes);
  if (!task) return { problem };
  const { message } = expectedPlan(modelOf(design.cipher), task.bytes);
  return { message: { ...message, ...task.settings }, bytes: task.bytes };
}

/** Throws unless the link opens the simulator without a complaint. */
export function readSimulateLink(link: string): Linked {
  const address = parseAddress(link);
  const reading = readLink(address, findDesign);
  if (!address.path.startsWith('/simulate/') || 'unknownDesign' in reading) {
    throw new Error(`${link} names no design.`);
  }
  const { design, form, cycle } = reading.view;
  const { message, bytes, problem } = readInputs(design, form);
  if (!message || reading.problems[0])
    throw new Error(`${link}: ${problem ?? reading.problems[0]}`);
  return { design, message, bytes, cycle };
}

const synthesised: Record<string, [flow: FlowId, field: string]> = {
  ge: ['gates', 'ge'],
  flipFlopGe: ['gates', 'flipFlopGe'],
  logicGe: ['gates', 'logicGe'],
  flipFlops: ['gates', 'flipFlops'],
  luts: ['lut6', 'luts'],
  blockRams: ['lut6', 'blockRams'],
  clock: ['ihp', 'clock'],
  settledKeyClock: ['ihp', 'settledKeyClock'],
};

const among = <T extends string>(name: string, ...names: T[]): name is T =>
  names.includes(name as T);

export class Facts {
  private readonly runs = new Map<string, Promise<ReadableRun>>();

  constructor(private readonly sources: Sources) {}

  private runOf(link: string): Promise<ReadableRun> {
    const { design, message } = readSimulateLink(link);
    const run = this.runs.get(link) ?? this.sources.open(design, message);
    this.runs.set(link, run);
    return run;
  }

  close(): void {
    for (const run of this.runs.values()) run.then((open) => open.close()).catch(() => undefined);
  }

  /** A property of the design, the run or the experiment that a link opens. */
  async property(link: string, name: string): Promise<Figure> {
    if (link.startsWith('#/lab/')) return this.sources.labFigure(link, name);
    const { design, message, cycle } = readSimulateLink(link);
    const { cipher, id } = design;
    const source = `${name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} of ${id}`;
    if (among(name, 'rounds', 'blockBits', 'keyBits')) {
      return amount(cipher[name], 'published', `the definition of ${cipherTitle(cipher)}`);
    }
    if (among(name, 'latency', 'perBlock', 'keySetup')) {
      return amount((await this.sources.counts(design))[name], 'simulated', `${source}, in cycles`);
    }
    if (name === 'blocks') return amount(message.blocks.length, undefined, name);
    if (name === 'cycle' && cycle !== 'end') return amount(cycle, undefined, name);
    if (name === 'span') {
      return amount(spanOf(await this.runOf(link)), 'simulated', `cycles for the message on ${id}`);
    }
    if (name === 'cycles') {
      const { cycles } = (await this.runOf(link)).facts;
      return amount(cycles, 'simulated', `cycles for the key and the message on ${id}`);
    }
    if (among(name, 'input', 'output', 'tag')) return this.bytes(link, name);
    if (name === 'result') {
      const { result } = at((await this.runOf(link)).facts.outcomes, 0);
      return word(result, cipher.blockBits, 'simulated', source);
    }
    const [flow, field] = synthesised[name] ?? [];
    if (!flow || !field) throw new Error(`There is no figure called ${name}.`);
    const synthesis = await this.sources.synthesis();
    const value = (figuresOf(synthesis, flow, id) as Record<string, unknown> | undefined)?.[field];
    if (typeof value !== 'number') throw new Error(`The ${flow} flow gives no ${name} for ${id}.`);
    return amount(value, 'synthesised', `${source}, ${flow} flow, ${synthesis[flow][id]?.tool}`);
  }

  /** Of a link with a message of bytes: what it gives, or what the simulated core makes of that. */
  private async bytes(link: string, name: 'input' | 'output' | 'tag'): Promise<Figure> {
    const { design, bytes } = readSimulateLink(link);
    if (!bytes) throw new Error(`${link} has no message of bytes, and so no ${name}.`);
    const given = { input: bytes.text, tag: bytes.tag, output: undefined }[name];
    const figure = (value: Uint8Array): Figure =>
      word(numberOfBytes(value), 8 * value.length, 'simulated', '');
    if (given) return { ...figure(given), origin: undefined, source: name };

    const results = (await this.runOf(link)).facts.outcomes.map(({ result }) => result);
    const { output } = planOf(design.cipher, bytes, ({ blocks }) =>
      results.splice(0, blocks.length),
    );
    const made = name === 'tag' ? output.tag : output.text;
    if (!made) throw new Error(`${link} gives no ${name}.`);
    return { ...figure(made), source: `${name} of ${design.id} for ${figure(bytes.text).text}` };
  }

  async signal(link: string, name: string, otherCycle?: number): Promise<Figure> {
    const run = await this.runOf(link);
    const { signals, cycles, samplesPerCycle } = run.facts;
    const linked = readSimulateLink(link);
    const cycle = otherCycle ?? (linked.cycle === 'end' ? cycles - 1 : linked.cycle);
    if (cycle < 0 || cycle >= cycles) throw new Error(`${link} has no cycle ${cycle}.`);
    const called = signals.has(name)
      ? [name]
      : [...signals.keys()].filter((each) => isCalled(each, name));
    if (called.length > 1) throw new Error(`${name} could be ${called.join(' or ')}.`);
    const signal = signalNamed(signals, called[0] ?? name);
    const value = (await run.frame(cycle * samplesPerCycle)).read(signal);
    return word(
      value,
      signal.bits,
      'simulated',
      `${name} of ${linked.design.id} in cycle ${cycle}`,
    );
  }

  async roundKey(link: string, round: number): Promise<Figure> {
    const { design } = readSimulateLink(link);
    const { key } = at(await (await this.runOf(link)).rounds(0), round);
    const bits = design.cipher.roundKeyWords.reduce((sum, each) => sum + each.bits, 0);
    return word(key, bits, 'simulated', `key of round ${round} in ${design.id}`);
  }

  /** `row` is like "config=A7&device=Spartan-6", and must pick out one row. */
  async published(table: string, row: string, column: string): Promise<Figure> {
    if (!among<TableName>(table, ...tableNames)) throw new Error(`There is no table ${table}.`);
    const wanted = [...new URLSearchParams(row)];
    const rows = ((await this.sources.tables())[table] as Record<string, string>[]).filter(
      (cells) => wanted.every(([name, cell]) => cells[name] === cell),
    );
    const cell = rows.length === 1 && rows[0]?.[column];
    if (!cell) throw new Error(`${table} has no single ${column} for ${row}.`);
    const [, paper] =
      Object.entries(paperNames).find(([id]) => id.split('-')[0] === table.split('-')[0]) ?? [];
    const source = `${paper}, ${tableSpecs[table].place}, ${column.replaceAll('_', ' ')}, ${wanted.map(([, each]) => each).join(' ')}`;
    return { ...amount(Number(cell), 'published', source), text: cell };
  }
}
