// The way into this folder: from the bytes of a core's file to a Core.
import { loadModel } from '../../ciphers/loadModel';
import type { Design } from '../../designs/design';
import { loadRomFiller } from '../../designs/loadRomFiller';
import type { Build, Core } from '../machine';
import type { SignalTable } from '../signals';
import { type Description, signalTable, variableCount } from './description';
import { driverSignals, type Harness, readMap } from './layout';
import { type Model, VerilatedMachine } from './machine';
import { PooledInstance } from './memoryPool';

export interface VerilatedCore extends Core {
  readonly sourceHash: string;
}

export const corePath = ({ id, core }: Pick<Design, 'id' | 'core'>): string =>
  core?.kind === 'verilated' ? core.file : `cores/${id}.wasm`;

type BareModel = Omit<Model, 'signals'> & Description & { offsets: Uint32Array };

/** The table takes most of a large core's time to load, and a bulk run has no use for it. */
function withSignals(model: BareModel): Model & Description {
  let signals: SignalTable | undefined;
  return {
    ...model,
    get signals() {
      return (signals ??= signalTable(model, model.offsets));
    },
  };
}

/** Plain data alone: a function made in here would keep the instance alive as long as the core. */
function readModels(module: WebAssembly.Module): Record<Build, BareModel> {
  const instance = new PooledInstance<Harness>(module);
  const { exports, view } = instance;
  instance.keep(0);

  function read(isBulk: boolean): BareModel {
    const map = readMap(view, exports.mapAddress(isBulk));
    const text = new Uint8Array(view.buffer, map.description, map.descriptionBytes);
    const description = JSON.parse(new TextDecoder().decode(text)) as Description;
    const offsets = new Uint32Array(view.buffer, map.offsets, variableCount(description)).slice();
    return { ...description, module, isBulk, map, offsets };
  }

  return { trace: read(false), bulk: read(true) };
}

export async function compileCore(design: Design, bytes: BufferSource): Promise<VerilatedCore> {
  const [module, reference, fillRoms] = await Promise.all([
    WebAssembly.compile(bytes),
    loadModel(design.cipher),
    loadRomFiller(design),
  ]);
  const { trace, bulk } = readModels(module);
  const models = { trace: withSignals(trace), bulk: withSignals(bulk) };
  const { map, sourceHash, fallingEdges, flipFlops } = models.trace;
  const core: VerilatedCore = {
    design,
    reference,
    fillRoms,
    sourceHash,
    get signals() {
      return models.trace.signals;
    },
    driverSignals: driverSignals(map),
    samplesPerCycle: fallingEdges ? 2 : 1,
    flipFlops,
    cycleCost: map.rigBytes,
    start: (build, job) => new VerilatedMachine(core, models[build], job),
  };
  return core;
}
