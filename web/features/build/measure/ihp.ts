// A user's core in IHP's cells: its area, its clock and the path that sets it.
import { least } from 'd3-array';
import type { Circuit as CoreCircuit } from '../../../netlist/circuit';
import { type Net as YosysNet, onlyModule, type YosysModule } from '../../../netlist/yosys';
import { flipFlop, libraryCell } from '../../../synthesis/ihp/cellTable';
import { type Circuit, gatesOf, type Net } from '../../../synthesis/ihp/circuit';
import { slowestPaths } from '../../../synthesis/ihp/timer';
import { placesOnTheWay } from '../../../synthesis/ihp/wires';
import { mapFlipFlops } from '../../../synthesis/recipes/flipFlops';
import { ihpFiles, mapToIhp, sketchFile } from '../../../synthesis/recipes/ihp';
import {
  criticalOf,
  highestMhz,
  innerName,
  type WrappedPort,
} from '../../../synthesis/recipes/timing';
import type { MemoryBench } from '../../../synthesis/tool/memoryBench';
import type { Rtl } from '../stages';
import type { FiguresByFlow } from './figures';
import { flatTop, readFlatCore } from './flatCore';
import { joinKept } from './kept';
import { mappedCircuit } from './mapped';
import { inverseMark, signalsOnNets } from './names';
import { stepsOf } from './path';
import type { SignalBit } from './signalBits';
import { storageOf, synthFlags, toResetFlipFlops, whyUntimed } from './storage';

type Port = WrappedPort & { source: string };

/** Verilog takes any name in this form. */
const escaped = (name: string): string => `\\${name} `;

const portsOf = ({ words, circuit }: Rtl): Port[] =>
  Object.entries(words.ports)
    .filter(([name]) => name !== circuit.clock)
    .map(([source, { direction, bits }], index) => ({
      ...{ source, name: `port${index}`, inCore: escaped(source), width: bits.length },
      direction: direction === 'input' ? 'input' : 'output',
      clock: 'clk',
    }));

/**
 * A block is as wide as a result, and reaches fewer gates than its key. Where that does not single an
 * input out, there are no entries, and the wires are those of the whole area.
 */
function blockEntries(ports: Port[], core: Circuit): Net[] {
  const widths = ports.filter(({ direction }) => direction === 'output').map(({ width }) => width);
  const likely = ports.filter(
    ({ direction, width }) => direction === 'input' && width >= 32 && widths.includes(width),
  );
  const block =
    ports.find(({ source }) => source === 'data_i') ??
    least(likely, ({ source }) => placesOnTheWay(core.port(source)).size || Infinity);
  return block ? core.port(block.source) : [];
}

function formulasOf(type: string): Record<string, string> {
  const { output, formula } = libraryCell(type);
  return type === flipFlop ? {} : { [output]: formula };
}

/** The bit of a port that each of the wrapper's registers serves, by the register's output. */
function portRegisters(
  { circuit }: Rtl,
  ports: Port[],
  netlist: YosysModule,
): Map<YosysNet | undefined, SignalBit> {
  const outputs = new Map(
    Object.values(netlist.cells).map(({ connections: { D, Q } }) => [D?.[0], Q?.[0]]),
  );
  return new Map(
    ports.flatMap(({ name, source, direction }) => {
      const wire = circuit.wires.find((each) => each.name === source);
      const nets = netlist.ports[name]?.bits ?? [];
      return wire
        ? nets.map(
            (net, bit) => [direction === 'input' ? outputs.get(net) : net, { wire, bit }] as const,
          )
        : [];
    }),
  );
}

export interface IhpOptions {
  /** Leaves out the critical path and the area by module, for which nets must be given their names. */
  isBrief?: boolean;
  /** Is given the core in IHP's cells, unless it has latches, which are not mapped as such. */
  onNetlist?: (netlist: CoreCircuit) => void;
}

export async function measureIhp(
  bench: MemoryBench,
  rtl: Rtl,
  { isBrief, onNetlist }: IhpOptions = {},
): Promise<FiguresByFlow['ihp']> {
  const ports = portsOf(rtl);
  const { clock } = rtl.circuit;
  const files = ihpFiles(
    { top: flatTop, parameters: {}, clock: clock && escaped(clock), ports },
    [readFlatCore, ...toResetFlipFlops, 'read_verilog -sv timed.sv', 'hierarchy -top timed'],
    // The library's flip-flop resets to 0, so one that resets to 1 becomes its inverse and loses its name.
    [`rename -wire -suffix ${inverseMark} t:$_DFF_??1_ t:$_DFFE_??1?_`, ...mapFlipFlops(true)],
    synthFlags,
    joinKept(rtl, 'timed %n'),
  );
  Object.assign(bench.files, files);
  const { area, netlist, wires } = await mapToIhp(bench, (core) => blockEntries(ports, core));
  const storage = storageOf(rtl);
  if (onNetlist && !storage.latches)
    onNetlist(mappedCircuit(onlyModule(await bench.readJson(sketchFile))));
  if (whyUntimed(storage)) return { ...area, path: [] };

  // The tree of an asynchronous reset is as ideal as that of the clock.
  for (const { connections } of Object.values(netlist.cells)) delete connections.RESET_B;
  const critical = criticalOf(slowestPaths(gatesOf(netlist), ['clk'], wires));
  if (!critical) return { ...area, path: [] };
  const timed = { ...area, clock: highestMhz([critical]) };
  if (isBrief) return { ...timed, path: [] };

  const sources = new Map(ports.map((port) => [innerName(port), port.source]));
  const sourceName = (name: string): string | undefined =>
    sources.get(name) ?? /^u_core\.(.*)/.exec(name)?.[1];
  const signalsOn = signalsOnNets(rtl, { netlist, formulasOf, sourceName });
  const registers = portRegisters(rtl, ports, netlist);
  const path = stepsOf(rtl, critical, signalsOn, (net) => registers.get(net));
  return { ...timed, path };
}
