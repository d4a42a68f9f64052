// Which lanes the waveforms have: the design's own, or the user's.
import { handshakes } from '../../../engine/runs/timeline';
import { type Lane, type Row, rowsOf, uniqueLanes } from '../../../ui/waves/lanes';
import type { Marking } from '../../../ui/waves/paintWaves';
import type { Session } from '../session';
import type { WaveView } from './waveLink';

const groupNames = { control: 'Control', data: 'Data', key: 'Key' };

const addedGroup = 'Added';

type Choice = Pick<WaveView, 'lanes' | 'added'>;

function defaultLanes(session: Session): Lane[] {
  const { waves, ports } = session.viewOf(0);
  const usual = [...handshakes, ...(session.design.ports.stalls ? ['result_ready_i'] : [])];
  return [
    ...(ports ?? []).map(({ signal, role }) => ({ signal, role, group: 'Ports' })),
    ...Object.entries(groupNames).flatMap(([kind, group]) =>
      waves
        .filter(({ role }) => role === kind)
        .map(({ signal, role }) => ({ signal, role, group })),
    ),
    ...(ports ? [] : usual).map((signal): Lane => ({ signal, role: 'control', group: 'Ports' })),
  ];
}

/** The choice may be a newer run's, so it is checked against this one. */
export function lanesOf(session: Session, { lanes, added }: Choice): Lane[] {
  const all = [
    ...(lanes ?? defaultLanes(session)),
    ...added.map((wave) => ({ ...wave, group: addedGroup })),
  ];
  return uniqueLanes(all).filter((lane) => laneFits(lane, session));
}

export const laneFits = (
  { signal, slice }: Pick<Lane, 'signal' | 'slice'>,
  { run }: Session,
): boolean => (run.facts.signals.get(signal)?.bits ?? 0) >= (slice ? slice.low + slice.bits : 1);

export const showsXor = ({ hasSecond }: Session, { xor }: Pick<WaveView, 'xor'>): boolean =>
  hasSecond && xor;

export function rowsFor(session: Session, choice: Choice & Pick<WaveView, 'xor'>): Row[] {
  const labels = new Map(session.viewOf(0).waves.map(({ signal, label }) => [signal, label]));
  const forFingers = matchMedia('(pointer: coarse)').matches;
  const rows = rowsOf(
    lanesOf(session, choice),
    session.run.facts.signals,
    labels,
    forFingers ? 24 : 18,
  );
  // The XOR of two states is no state.
  return showsXor(session, choice) ? rows.map((row) => ({ ...row, states: undefined })) : rows;
}

/** A signal can have several lanes, for its words or bits. `lane` says which was clicked. */
export const selectedRow = (
  rows: Row[],
  { signal, lane }: { signal?: string; lane?: string },
): Row | undefined =>
  rows.find((row) => row.signal === signal && row.id === lane) ??
  rows.find((row) => row.signal === signal);

export function markingOf({ hasSecond }: Session, { xor, tools }: WaveView): Marking {
  if (hasSecond && !xor) return 'difference';
  return tools ? 'all' : 'wide';
}
