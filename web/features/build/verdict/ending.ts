// How a core says that it is done, and where it stands if it never does.
import { pairs } from 'd3-array';
import { cycleLimit } from '../../../engine/work';
import { at, range } from '../../../lib/arrays';
import { count, inWords } from '../../../lib/text';
import { nodeOf } from '../../../netlist/graph';
import type { Wire } from '../../../netlist/wire';
import { stepPhrase } from '../../check/blame/lists';
import { lastEntryOf } from '../../check/signals/lanes';
import type { CoreVerdict } from '../stages';
import type { Bench } from './bench';
import type { Inspection } from './inspect';
import type { Recording } from './recording';

/** The output of one bit on which the driver waits for a result. */
export function doneOf({ rtl, fit }: Bench): string | undefined {
  const { logic, outputs, wires } = fit.circuit;
  if (!fit.adapted) return 'result_valid_o';
  const flags = wires.filter(
    ({ name }) =>
      Object.hasOwn(rtl.circuit.outputs, name) && rtl.circuit.outputs[name]?.length === 1,
  );
  const read = logic.cone(outputs.result_valid_o ?? []);
  const waitedOn = flags.filter(({ bits }) => read[nodeOf(at(bits, 0))]);
  return (waitedOn.find(({ name }) => /done|valid|finish/i.test(name)) ?? waitedOn[0] ?? flags[0])
    ?.name;
}

const [widestControl, mostNamed] = [8, 4];

/** What the narrow registers do at the end of a recording. */
function controlText(recording: Recording): { text: string; since: number } {
  const cycles = range(recording.cycles - 1);
  const registers = recording.core.circuit.wires.filter(
    ({ kind, teaching, bits }) => kind === 'register' && !teaching && bits.length <= widestControl,
  );
  const traces = registers.map((wire) => ({
    wire,
    values: cycles.map((cycle) => recording.read(wire.name, cycle)),
  }));
  const lastChange = (values: bigint[]): number =>
    pairs(values).findLastIndex(([a, b]) => a !== b) + 1;
  const isMoving = (values: bigint[]): boolean => lastChange(values) > 0.75 * cycles.length;
  const valueText = ({ states }: Wire, value = 0n): string =>
    states?.[Number(value)] ?? String(value);

  const still = traces.filter(({ values }) => !isMoving(values));
  const since = Math.max(recording.from, ...still.map(({ values }) => lastChange(values)));
  const moving = traces
    .filter(({ values }) => isMoving(values))
    .map(({ wire, values }) => {
      const numbers = values.slice(since).map(Number);
      return `\`${wire.name}\` keeps going between ${Math.min(...numbers)} and ${Math.max(...numbers)}`;
    });
  const staying = still.map(
    ({ wire, values }) => `\`${wire.name}\` stays at ${valueText(wire, values.at(-1))}`,
  );
  const parts = [...moving.slice(0, mostNamed), ...staying.slice(0, mostNamed)];
  return { since, text: parts.length ? `From cycle ${since} on, ${inWords(parts)}.` : '' };
}

/** Of an inspection whose last block has no result. */
export function whereStuck(
  bench: Bench,
  { recording, witnesses }: Inspection,
): Pick<CoreVerdict, 'headline' | 'advice' | 'fault'> {
  const { model, design, rtl, fit } = bench;
  const { text, since } = controlText(recording);
  const signal = recording.taken === undefined && !fit.adapted ? 'data_ready_o' : doneOf(bench);
  const ordinal =
    recording.attempt.offers.length > 1 ? `block ${recording.attempt.offers.length}` : 'its block';
  const deed = recording.taken === undefined ? `takes ${ordinal}` : `finishes ${ordinal}`;
  const states = witnesses.filter(({ course }) => course.track.kind === 'states');
  const last = Math.max(-1, ...states.map((lane) => lastEntryOf(lane).step));
  const reach = last < 0 ? '' : `The states are right up to ${stepPhrase(model, last)}.`;
  return {
    headline: `The core never ${deed}${signal ? `: \`${signal}\` gives no answer in ${count(cycleLimit(design), 'cycle')}` : ''}.`,
    advice: [reach, text].filter(Boolean).join(' '),
    fault: signal ? { signal, bits: [0], cycle: since, place: rtl.driverOf(signal, 0) } : undefined,
  };
}
