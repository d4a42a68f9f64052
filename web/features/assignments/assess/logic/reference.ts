// What a module without a clock must equal: a part of a cipher, or a teacher's own module.
import { models } from '../../../../ciphers/models';
import { at } from '../../../../lib/arrays';
import { InputError } from '../../../../lib/errors';
import { quoted } from '../../../../lib/text';
import { type Circuit, type PortValues, settle } from '../../../../netlist/circuit';
import { type Bits, copyOf, type Graph, low, nodeOf } from '../../../../netlist/graph';
import { constantBits } from '../../../../netlist/words';
import { undefinedWhen } from '../../../../synthesis/proof/equivalence';
import type { Yosys } from '../../../../synthesis/tool/yosys';
import { readProject } from '../../../build/read/read';
import type { LogicCheck } from '../../assignment';
import { findPart, type PartWord } from '../parts';

/** Its words have the names of their ports. */
export interface Reference {
  inputs: PartWord[];
  outputs: PartWord[];
  /** `free` says when an output's bit is x, so that any value will do. */
  gates: (graph: Graph, inputs: PortValues) => { due: PortValues; free?: PortValues };
}

function ofPart(cipher: string, name: string, ports: Record<string, string>): Reference {
  const model = models.find((each) => each.name === cipher);
  const part = model && findPart(model, name);
  if (!part) throw new InputError(`The cipher ${quoted(cipher)} has no part ${quoted(name)}.`);
  const portOf = (word: PartWord): string => ports[word.name] ?? word.name;
  const renamed = (word: PartWord): PartWord => ({ ...word, name: portOf(word) });
  return {
    inputs: part.inputs.map(renamed),
    outputs: part.outputs.map(renamed),
    gates(graph, inputs) {
      const given = part.inputs.map((word) => inputs[portOf(word)] ?? constantBits(0n, word.bits));
      const due = part.gates(graph, given);
      return {
        due: Object.fromEntries(part.outputs.map((word, index) => [portOf(word), at(due, index)])),
      };
    },
  };
}

const wordsOf = (ports: PortValues): PartWord[] =>
  Object.entries(ports).map(([name, { length }]) => ({ name, bits: length, role: 'data' }));

export const mapPorts = (ports: PortValues, change: (bits: Bits) => Bits): PortValues =>
  Object.fromEntries(Object.entries(ports).map(([name, bits]) => [name, change(bits)]));

const ofCircuit = (circuit: Circuit): Reference => ({
  inputs: wordsOf(circuit.inputs),
  outputs: wordsOf(circuit.outputs),
  gates(graph, inputs) {
    const copies = settle(circuit, graph, {
      edge: 'rising',
      inputs,
      state: [],
      unknown: () => low,
    });
    const flags = undefinedWhen(circuit, graph, copies);
    return {
      due: mapPorts(circuit.outputs, (bits) => bits.map((bit) => copyOf(copies, bit))),
      free: mapPorts(circuit.outputs, (bits) => bits.map((bit) => at(flags, nodeOf(bit)))),
    };
  },
});

async function ofModule(
  yosys: Yosys,
  top: string,
  verilog: string,
  signal?: AbortSignal,
): Promise<Reference> {
  const files = { 'reference.sv': verilog };
  const project = { name: top, top, files, parameters: {}, defines: {} };
  const { rtl, problems } = await readProject(yosys, project, signal);
  const faulty = (why: string): Error =>
    new InputError(`The fault is in the assignment, whose reference module ${why}`);
  if (!rtl) {
    const { message, place } = at(problems, 0);
    throw faulty(`does not build${place ? ` at its line ${place.line}` : ''}: ${message}`);
  }
  const { circuit } = rtl;
  if (circuit.clock || circuit.flaws.some(({ kind }) => kind === 'latch'))
    throw faulty('has a flip-flop or a latch.');
  // Any work at all would equal such a reference.
  const unknowns = new Set(circuit.unknowns);
  const isBlank = Object.values(circuit.outputs).some((bits) =>
    bits.every((bit) => unknowns.has(bit)),
  );
  if (
    isBlank ||
    circuit.roms.length ||
    circuit.flaws.length ||
    !Object.keys(circuit.outputs).length
  )
    throw faulty('leaves a signal without a value.');
  return ofCircuit(circuit);
}

/** A teacher's module is the same for each keystroke and each submission. */
const read = new Map<string, Reference>();
const mostKept = 32;

/** Throws an InputError if the assignment is at fault. */
export async function referenceOf(
  yosys: Yosys,
  { top, reference }: LogicCheck,
  signal?: AbortSignal,
): Promise<Reference> {
  if ('part' in reference) return ofPart(reference.cipher, reference.part, reference.ports);
  const key = `${top} ${reference.verilog}`;
  const found = read.get(key) ?? (await ofModule(yosys, top, reference.verilog, signal));
  if (read.size >= mostKept) read.clear();
  read.set(key, found);
  return found;
}
