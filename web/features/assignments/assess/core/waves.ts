// A core's failing case as waves: its ports, and the first wrong signal inside it.
import { sort } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { toHex } from '../../../../lib/bits';
import { pinsOf } from '../../../build/protocol/language/protocol';
import { lastOffer } from '../../../build/verdict/attempts';
import type { Bench } from '../../../build/verdict/bench';
import { doneOf } from '../../../build/verdict/ending';
import type { Recording } from '../../../build/verdict/recording';
import type { CoreVerdict } from '../../../build/stages';
import type { Lane, Waves } from '../../waves';
import { columnsFor } from './columns';
import type { Inner, Sample } from './inner';

const [mostPorts, mostRegisters, widestControl] = [10, 2, 8];

type ByCycle = (cycle: number) => string | null | undefined;

/** The signal that is blamed, and for a core that is stuck or never rests, its counters and flags. */
function suspectsIn({ core }: Bench, { outcome, isUnasked }: Recording, blamed?: string): string[] {
  const control = core.circuit.wires.filter(
    ({ kind, teaching, bits }) => kind === 'register' && !teaching && bits.length <= widestControl,
  );
  const widest = sort(control, ({ bits }) => -bits.length).slice(
    0,
    outcome && !isUnasked ? 0 : mostRegisters,
  );
  // With no value that is due, a wide wire would tell nothing.
  const wire = core.circuit.wires.find(({ name }) => name === blamed);
  const tells = wire && (wire.kind === 'register' || wire.bits.length <= widestControl);
  return [tells ? wire.name : [], widest.map(({ name }) => name)].flat();
}

export function wavesOf(
  bench: Bench,
  recording: Recording,
  inner?: Inner,
  fault?: CoreVerdict['fault'],
): Waves {
  const { core, model, rtl } = bench;
  const { attempt, outcome, from, isUnasked } = recording;
  const samples = inner?.samplesIn(recording) ?? [];
  const firstWrong = inner && at(samples, inner.first);
  const end = outcome?.lastOut ?? recording.cycles - 2;
  const earlier = bench.run([attempt])[0]?.outcomes.slice(0, attempt.offers.length - 1) ?? [];
  // Where a stuck core of one round a cycle would have finished, if it had not stopped sooner.
  const stall = outcome ? [] : [Math.max(from + 2, fault?.cycle ?? 0), from + model.rounds];
  const cycles = columnsFor(
    [
      ...[end, from, firstWrong?.cycle, attempt.powerUp?.size ? 0 : undefined],
      ...[samples[(inner?.first ?? 0) - 1]?.cycle, earlier.at(-1)?.lastOut, earlier[0]?.firstIn],
      ...[fault?.cycle, from + 1, ...stall, end - 1],
      ...samples.map(({ cycle }) => cycle).reverse(),
      ...[from - 1, ...stall.map((cycle) => cycle + 1), from + 2, end - 2],
    ],
    end,
  );
  const across = (textAt: ByCycle): Lane['values'] =>
    cycles.map((cycle) => (cycle === null ? null : (textAt(cycle) ?? null)));

  function signalLane(name: string): Lane[] {
    const signal = core.signals.get(name);
    if (!signal) return [];
    const { bits, role = 'control', states } = signal;
    const textOf = (value: bigint): string => states?.[Number(value)] ?? toHex(value, bits);
    return [
      { name, width: bits, role, values: across((cycle) => textOf(recording.read(name, cycle))) },
    ];
  }

  const pins = pinsOf(rtl.circuit);
  const done = doneOf(bench);
  const outputs = [...pins.outputs.keys()];
  const holdsResult = (name: string): boolean =>
    pins.outputs.get(name) === model.blockBits &&
    (!outcome || recording.read(name, end) === outcome.result);
  const resultPort = outputs.find(holdsResult);
  const hex = (value?: bigint): string | undefined =>
    value === undefined ? value : toHex(value, model.blockBits);
  const dueResult = across((cycle) =>
    hex(
      cycle === end && !isUnasked
        ? lastOffer(attempt).expected
        : earlier.find(({ lastOut }) => lastOut === cycle)?.result,
    ),
  );
  const inside = inner ? innerLanes(inner) : [];
  // A state register is often the result's port too, and then needs no lane of its own.
  const twin = inside.find(({ name }) => name === resultPort);
  function withDue(lane: Lane): Lane {
    if (lane.name === resultPort)
      return { ...lane, due: dueResult.map((due, column) => due ?? twin?.due?.[column] ?? null) };
    if ((outcome && !isUnasked) || lane.name !== done) return lane;
    const answer = toHex(recording.read(lane.name, end) ^ 1n, 1);
    return { ...lane, due: across((cycle) => (cycle === end ? answer : null)) };
  }
  // A result that comes in pieces, or in another order, is shown as it was put together.
  const gathered: Lane = {
    ...{ name: 'whole result', width: model.blockBits, role: 'data', due: dueResult },
    values: across((cycle) =>
      hex([...earlier, outcome].find((each) => each?.lastOut === cycle)?.result),
    ),
  };

  function innerLanes({ name, bits, role }: Inner): Lane[] {
    // A core of several rounds a cycle has several samples in one.
    const sampleAt = (cycle: number): Sample | undefined =>
      cycle === firstWrong?.cycle ? firstWrong : samples.findLast((each) => each.cycle === cycle);
    const side = (which: 'value' | 'due'): Lane['values'] =>
      across((cycle) => {
        const value = sampleAt(cycle)?.[which];
        return value === undefined ? value : toHex(value, bits);
      });
    const rounds = across((cycle) => sampleAt(cycle)?.round);
    return [
      {
        name: role === 'key' ? 'key of round' : 'after round',
        width: 8,
        role: 'control',
        values: rounds,
      },
      { name, width: bits, role, values: side('value'), due: side('due') },
    ];
  }

  const ports = [...[...pins.inputs.keys()].slice(0, mostPorts), ...outputs.slice(0, mostPorts)];
  const suspects = inner ? [] : suspectsIn(bench, recording, fault?.signal);
  const clock: Lane[] = pins.clock
    ? [{ name: pins.clock, width: 1, role: 'clock', values: across(() => '1') }]
    : [];
  const lanes = [
    ...clock,
    ...[...new Set([...ports, resultPort ?? [], ...suspects].flat())]
      .flatMap(signalLane)
      .map(withDue),
    ...(outcome && !resultPort ? [gathered] : []),
    ...inside.filter((lane) => lane !== twin),
  ];
  return {
    columns: cycles.map((cycle) => (cycle === null ? null : String(cycle))),
    lanes,
    firstWrong: cycles.indexOf(Math.min(firstWrong?.cycle ?? end, end)),
  };
}
