// Proves that one block from reset gives the cipher's result, or finds a case where it does not.
import type { Cipher } from '../../ciphers/cipher';
import { modelOf } from '../../ciphers/models';
import type { Design } from '../../designs/design';
import { finish } from '../../engine/work';
import { at } from '../../lib/arrays';
import { toHex } from '../../lib/bits';
import { inWords } from '../../lib/text';
import type { Circuit } from '../../netlist/circuit';
import { type Bits, type Graph, isConstant, type Literal, low, nodeOf } from '../../netlist/graph';
import { constantBits, differ } from '../../netlist/words';
import type { Miter } from './aiger';
import { Masks } from './masks';
import { referenceOf } from './reference';
import { type Finished, limitOf, runBlock, type Stimulus } from './run';
import { SweepingGraph } from './sweep';
import { evaluate } from './values';

/** Gives the variables to set high so that an alarm goes off, or nothing if none can. */
export type Solver = (miter: Miter) => Promise<Bits | undefined>;

export interface Counterexample {
  decrypt: boolean;
  key: bigint;
  block: bigint;
  /** Of a core that takes whole messages, whose `block` is the nonce: the rest, as a clause. */
  message?: string;
  /** The registers that must not power up with zeros for the fault to show. */
  powerUp: Record<string, bigint>;
  /** What goes wrong, as a clause. */
  fault: string;
}

export type Verdict = { proved: true; lastCycle: number } | ({ proved: false } & Counterexample);

export type Values = ReturnType<typeof evaluate>;

/** The values of the registers in a state, without those that are zero. */
function registersIn({ flipFlops }: Circuit, state: Bits, valueOf: Values): Record<string, bigint> {
  const registers: Record<string, bigint> = {};
  flipFlops.forEach(({ names }, index) => {
    if (!valueOf([at(state, index)])) return;
    const { wire = 'unnamed', bit = index } =
      names.find(({ wire }) => wire.includes('_q')) ?? names[0] ?? {};
    registers[wire] = (registers[wire] ?? 0n) | (1n << BigInt(bit));
  });
  return registers;
}

export const anyPowerUp = (graph: Graph, { flipFlops }: Circuit): Bits =>
  flipFlops.map(({ initial }) => initial ?? graph.variable());

/**
 * Puts the cipher into an empty graph, on variables for all that a run may start with, and gives the
 * result that is due. A ROM is taken to hold the round keys.
 */
export function setQuestion(
  graph: SweepingGraph,
  circuit: Circuit,
  { cipher, decrypt, fixedKey }: { cipher: Cipher; decrypt: boolean; fixedKey?: bigint },
): { stimulus: Stimulus; expected: Bits } {
  const { keyBits, blockBits } = cipher;
  const key = fixedKey === undefined ? graph.variables(keyBits) : constantBits(fixedKey, keyBits);
  const block = graph.variables(blockBits);
  const { steps, result } = referenceOf(graph, cipher, { key, block, decrypt });
  graph.closeReference();

  const roundKeys = (decrypt ? steps.toReversed() : steps).flatMap((step) => step.key);
  const stimulus: Stimulus = {
    ...{ key, block, decrypt, powerUp: anyPowerUp(graph, circuit) },
    masks: new Masks(graph, [...key, ...block]),
    roms: Object.fromEntries(circuit.roms.map((rom) => [rom, roundKeys])),
    unknown: () => graph.variable(),
  };
  return { stimulus, expected: result };
}

/** Clears as many of the words as it can, by halves, while the variables still do their job. */
function withFewestOf(words: Bits[], highs: Bits, suffice: (highs: Bits) => boolean): Bits {
  const cleared = new Set(words.flat());
  const fewer = highs.filter((bit) => !cleared.has(bit));
  if (fewer.length === highs.length || suffice(fewer)) return fewer;
  if (words.length === 1) return highs;
  const middle = words.length >> 1;
  const rest = withFewestOf(words.slice(middle), highs, suffice);
  return withFewestOf(words.slice(0, middle), rest, suffice);
}

/** The values of a witness that raises an alarm, without those that have no part in that. */
export function simplestValues(
  graph: Graph,
  { key, block, masks }: Stimulus,
  alarms: Bits,
  witness: Bits,
): Values {
  const [involved, given] = [graph.cone(alarms), new Set([...key, ...block])];
  const words = [...(masks?.all.values() ?? [])];
  const drawn = new Set(words.flat());
  // Best of all is a case that needs nothing of the masks and of the power-up state.
  for (const matters of [
    (bit: Literal) => given.has(bit),
    (bit: Literal) => given.has(bit) || (drawn.has(bit) && involved[nodeOf(bit)]),
    (bit: Literal) => involved[nodeOf(bit)],
  ]) {
    const raises = (highs: Bits): boolean => evaluate(graph, highs)(alarms) !== 0n;
    const highs = witness.filter(matters);
    if (raises(highs)) return evaluate(graph, withFewestOf(words, highs, raises));
  }
  throw new Error('The solver gave a counterexample that is none.');
}

const mostMasksNamed = 4;

/** The masks and random bits that are not zero, as the end of a clause. */
function masksIn({ masks }: Stimulus, valueOf: Values): string {
  const needed = [...(masks?.all ?? [])].flatMap(([name, bits]) =>
    valueOf(bits) ? [`${name} is ${toHex(valueOf(bits), bits.length)}`] : [],
  );
  const more = needed.splice(mostMasksNamed).length;
  if (more) needed.push(`${more} more words of masks or random bits are not zero`);
  return needed.length ? `, if ${inWords(needed)}` : '';
}

/** What is wrong with a result, or with the lack of one, as a clause. */
export function faultOf(
  design: Design,
  stimulus: Stimulus,
  run: Finished | undefined,
  valueOf: Values,
): string {
  const { key, block, decrypt } = stimulus;
  const masks = masksIn(stimulus, valueOf);
  if (!run) return `no result has come after ${limitOf(design, stimulus)} cycles${masks}`;
  const hex = (value: bigint): string => toHex(value, design.cipher.blockBits);
  const due = modelOf(design.cipher).crypt(valueOf(key), valueOf(block), decrypt);
  return `the result is ${hex(valueOf(run.result))}, not ${hex(due)}${masks}`;
}

/** A run and the result that is due. `graph` has the reference in it. */
export interface Question {
  graph: SweepingGraph;
  stimulus: Stimulus;
  expected: Bits;
  /** Says what goes in and what is wrong with the result, for the values of a counter-example. */
  blame: (
    run: Finished | undefined,
    valueOf: Values,
  ) => Pick<Counterexample, 'block' | 'message' | 'fault'>;
}

/** For all keys, blocks, masks, random bits and power-up states, with handshakes that are the same for all. */
export function proveBlock(
  circuit: Circuit,
  design: Design,
  decrypt: boolean,
  solve: Solver,
): Promise<Verdict> {
  const graph = new SweepingGraph();
  const { stimulus, expected } = setQuestion(graph, circuit, { cipher: design.cipher, decrypt });
  const blame: Question['blame'] = (run, valueOf) => ({
    block: valueOf(stimulus.block),
    fault: faultOf(design, stimulus, run, valueOf),
  });
  return answer(circuit, design, { graph, stimulus, expected, blame }, solve);
}

export async function answer(
  circuit: Circuit,
  design: Design,
  { graph, stimulus, expected, blame }: Question,
  solve: Solver,
): Promise<Verdict> {
  const checks: { alarm: Literal; fault?: string }[] = [];
  // The run goes on with the level of one sample, and has to show that there is no other.
  const run = finish(
    runBlock(graph, circuit, design, stimulus, (literal, port, cycle) => {
      const level = graph.sample(literal) & 1;
      if (!isConstant(literal)) {
        const fault = `${port} is ${level ^ 1} in cycle ${cycle}, where other values make it ${level}`;
        checks.push({ alarm: literal ^ level, fault });
      }
      return level === 1;
    }),
  );
  checks.push({ alarm: run ? differ(graph, run.result, expected) : 1 });

  const alarms = checks.map(({ alarm }) => alarm).filter((alarm) => alarm !== low);
  const witness = alarms.length
    ? (graph.sampleThatRaises(alarms) ?? (await solve({ graph, alarms })))
    : undefined;
  if (run && !witness) return { proved: true, lastCycle: run.lastCycle };

  const valueOf = simplestValues(graph, stimulus, alarms, witness ?? []);
  const failed = checks.filter(({ alarm }) => valueOf([alarm]));
  const blamed = blame(run, valueOf);
  return {
    ...{ proved: false, decrypt: stimulus.decrypt, key: valueOf(stimulus.key), ...blamed },
    powerUp: registersIn(circuit, stimulus.powerUp, valueOf),
    fault: at(failed, 0).fault ?? blamed.fault,
  };
}

export function describeCounterexample({ cipher }: Design, found: Counterexample): string {
  const registers = Object.entries(found.powerUp).map(
    ([name, value]) => `${name} = ${value.toString(16)}`,
  );
  const block = toHex(found.block, cipher.blockBits);
  const input = found.message ? `${found.message} with the nonce ${block}` : block;
  return (
    `${found.decrypt ? 'Decrypting' : 'Encrypting'} ${input} ` +
    `under the key ${toHex(found.key, cipher.keyBits)}` +
    `${registers.length ? `, after a power-up with ${registers.join(', ')}` : ''}, ${found.fault}.`
  );
}
