// The way into this folder: from a circuit with the ports of the contract to a Core.
import { modelOf } from '../../ciphers/models';
import type { Design, RomFiller } from '../../designs/design';
import { loadRomFiller } from '../../designs/loadRomFiller';
import type { Circuit } from '../../netlist/circuit';
import type { Bits } from '../../netlist/graph';
import { unpackCircuit } from '../../netlist/packed';
import type { Wire } from '../../netlist/wire';
import type { Job, Outcome } from '../job';
import type { Core } from '../machine';
import { isRegister } from '../signals';
import { compileCircuit } from './compile';
import { laneCount, powerUpWord } from './lanes';
import { GateMachine, type Parts } from './machine';
import { movesOf, Rig } from './rig';
import { driverSignals, WireTable } from './wires';

export interface GateCore extends Core {
  readonly circuit: Circuit;
  /** Up to 128 jobs in cycle 0, for one who steps them itself. */
  rigFor(jobs: Job[], powerUpSeed?: number): Rig;
  /**
   * Runs up to 128 jobs side by side, and gives the outcomes of each. A job in which the core got stuck
   * has fewer. With a seed, each powers up in a random state of its own.
   */
  runMany(jobs: Job[], options?: { powerUpSeed?: number }): Outcome[][];
  /** As a job's `preload`, this repeats the power-up of one of those jobs. */
  powerUpOf(seed: number, lane: number): Map<string, bigint>;
}

/** In a power-up state: all that is x, and the flip-flops that have no name. */
export const unnamedState = '$unnamed';

const storedIn = ({ stored, bits }: Wire): Bits => stored ?? bits;

/** The variables that make up a power-up state, by the names that a job's `preload` gives them. */
export function powerUpBits({ wires, flipFlops, unknowns }: Circuit): Map<string, Bits> {
  const state = new Map(wires.filter(isRegister).map((wire) => [wire.name, storedIn(wire)]));
  const named = new Set([...state.values()].flat());
  const unnamed = [...flipFlops.map(({ value }) => value), ...unknowns].filter(
    (bit) => !named.has(bit),
  );
  return unnamed.length ? state.set(unnamedState, unnamed) : state;
}

/** `fillRoms` is for a design with `keysInRom` or a program: see `loadRomFiller`. */
export function gateCore(design: Design, circuit: Circuit, fillRoms?: RomFiller): GateCore {
  const handshakes = movesOf(circuit);
  const compiled = compileCircuit(circuit);
  const state = powerUpBits(circuit);
  const unnamed = new Set(state.get(unnamedState));
  const writable = new Map([
    ...circuit.wires.map((wire) => [wire.name, storedIn(wire)] as const),
    ...state,
  ]);

  const write: Parts['write'] = ({ lanes }, lane, values) => {
    for (const [name, value] of values) {
      const bits = writable.get(name);
      if (!bits) throw new Error(`The RTL has no signal ${name}.`);
      lanes.write(bits, value, lane);
    }
  };

  // A copy of a processor may be built without the ROMs of its probes.
  const romWords = ({ cues, program }: Job): [string, bigint][] =>
    Object.entries(fillRoms?.(cues[0]?.key ?? 0n, program) ?? {})
      .flatMap(([rom, words]) =>
        words.map((word, address): [string, bigint] => [`${rom}[${address}]`, word]),
      )
      .filter(([name]) => writable.has(name));

  function rigFor(jobs: Job[], powerUpSeed?: number): Rig {
    if (jobs.length > laneCount) throw new RangeError(`There are only ${laneCount} lanes.`);
    const rig = new Rig(design, compiled, handshakes, jobs);
    if (powerUpSeed !== undefined) rig.lanes.powerUp(powerUpSeed);
    jobs.forEach((job, lane) => write(rig, lane, [...romWords(job), ...(job.preload ?? [])]));
    rig.reset();
    rig.runTo(0);
    return rig;
  }

  let table: WireTable | undefined;
  const parts: Parts = {
    rigFor: (job) => rigFor([job]),
    wires: () => (table ??= new WireTable(compiled)),
    write,
  };

  const core: GateCore = {
    ...{ design, circuit, fillRoms, driverSignals, rigFor },
    reference: modelOf(design.cipher),
    get signals() {
      return parts.wires().signals;
    },
    samplesPerCycle: circuit.edges.length > 1 ? 2 : 1,
    flipFlops: circuit.flipFlops.filter(({ value }) => !unnamed.has(value)).length,
    // A gate takes about as long as a byte of a Verilated core, and the driver as long as 500.
    cycleCost: circuit.logic.size + 500,
    start: (_, job) => new GateMachine(core, parts, job),

    runMany(jobs, { powerUpSeed } = {}) {
      const rig = rigFor(jobs, powerUpSeed);
      rig.runTo();
      return rig.drivers.map((driver) => driver.finishedOutcomes());
    },

    powerUpOf(seed, lane) {
      const initials = new Map(circuit.flipFlops.map(({ value, initial }) => [value, initial]));
      const valueOf = (bits: Bits): bigint => {
        const digits = bits.map(
          (bit) => initials.get(bit) ?? (powerUpWord(seed, bit, lane >> 5) >>> lane) & 1,
        );
        return BigInt(`0b0${digits.reverse().join('')}`);
      };
      return new Map([...state].map(([name, bits]) => [name, valueOf(bits)]));
    },
  };
  return core;
}

export async function loadGateCore(design: Design, packed: Blob): Promise<GateCore> {
  const parts = await Promise.all([unpackCircuit(packed), loadRomFiller(design)]);
  return gateCore(design, ...parts);
}
