// Writes down what was seen as a protocol.
import {
  type Condition,
  type Drive,
  type Pins,
  type Place,
  placeOf,
  type Protocol,
  type Step,
  stepOf,
  type Take,
} from '../language/protocol';
import type { Layout } from './answers';
import type { Guess } from './guesses';
import type { Sighting } from './observe';
import type { Pace } from './pace';
import type { Strobe } from './resets';

export const driving = ({ port, level }: Strobe): Drive => ({
  to: placeOf(port),
  value: BigInt(level),
});

export const whenOn = ({ port, level }: Strobe, edge?: boolean): Condition[] => [
  { on: placeOf(port), is: BigInt(level), ...(edge && { edge }) },
];

export const waiting = (cycles: number): Step[] => (cycles > 0 ? [stepOf({ cycles })] : []);

/** The constants, and the level at which strobes that act when low rest. */
function restingOf(
  { constants, start, prelude = [], reset }: Omit<Guess, 'wiring'>,
  direction?: Drive,
): Drive[] {
  const strobes = [...prelude, ...(start ? [start] : [])].filter(
    ({ port, level }) => !level && port !== reset?.port,
  );
  return [
    ...Object.entries(constants).map(([port, value]) =>
      direction?.to[0]?.port === port ? direction : { to: placeOf(port), value },
    ),
    ...strobes.map(({ port }) => driving({ port, level: 1 })),
  ];
}

export function protocolOf(
  { guess, result, done, prepared }: Sighting,
  {
    latency,
    layout,
    pace,
    direction,
  }: { latency: number; layout: Layout; pace: Pace; direction?: Drive },
  { clock }: Pins,
): Protocol {
  const { reset, start, held, prelude } = guess;
  const { lead, keyPhase, agile, stale, interval = latency + 1 + Number(held ?? false) } = pace;
  const carrying = (to: Place, value: Drive['value']): Drive[] =>
    to.length ? [{ to, value }] : [];
  const key = carrying(layout.key, { kind: 'key', order: layout.keyOrder });
  const block = carrying(layout.block, { kind: 'block', order: layout.order });
  const take: Take = { from: result, order: layout.order };
  const starts = start ? [driving(start)] : [];
  const guard = done ? whenOn(done, stale) : [];

  const preparing = prelude
    ? [
        prelude.length ? stepOf({ drives: prelude.map(driving) }) : stepOf({ cycles: 1 }),
        // The flag may come after the core is in fact ready. It is what the core's author means us to wait for.
        ...(prepared && prepared.after >= lead && lead > 1
          ? [stepOf({ guard: whenOn(prepared, prepared.edge) })]
          : waiting(lead - 1)),
      ]
    : [];
  const common = {
    ...(clock && { clock }),
    ...(reset && { reset }),
    key: keyPhase ? preparing : [],
  };
  const resting = restingOf(guess, direction);

  if (pace.interval !== undefined && interval < latency) {
    const brief = [...(agile ? key : []), ...(interval === 1 ? block : [])];
    const drives = [...starts, ...brief];
    return {
      ...common,
      always: [...resting, ...[...key, ...block].filter((drive) => !brief.includes(drive))],
      block: drives.length ? [stepOf({ drives }), ...waiting(interval - 1)] : waiting(interval),
      result: [stepOf({ take, ...(done ? { guard } : { delay: latency }) })],
    };
  }

  const overlaps = pace.interval === latency;
  const last = stepOf({
    drives: held || !latency ? starts : [],
    take: { ...take, ...(overlaps && { overlaps }) },
    guard,
  });
  const cycles = done ? 1 : latency;
  const first = !latency
    ? []
    : !start
      ? waiting(cycles)
      : held && cycles > 1
        ? [stepOf({ drives: starts, cycles })]
        : [stepOf({ drives: starts }), ...waiting(cycles - 1)];
  return {
    ...common,
    always: [...resting, ...key, ...block],
    block: [...(keyPhase ? [] : preparing), ...first, last, ...waiting(interval - latency - 1)],
    result: [],
  };
}
