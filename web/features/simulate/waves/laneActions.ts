import { type Lane, laneId, type Row, uniqueLanes } from '../../../ui/waves/lanes';
import { useSimulate } from '../store';
import { lanesOf } from './chosenLanes';

const { getState: get, setState: set } = useSimulate;

/** From the first edit on, the link lists every lane. */
export function editLanes(change: (lanes: Lane[]) => Lane[]): void {
  const { snapshot } = get();
  if (snapshot) set({ lanes: uniqueLanes(change(lanesOf(snapshot.session, get()))), added: [] });
}

/** With these lanes, or the design's own. The Back button brings the earlier ones back. */
export const startAfresh = (lanes?: Lane[]): void =>
  set(({ edits }) => ({ lanes, added: [], signal: undefined, edits: edits + 1 }));

export const selectRow = (row?: Row): void => set({ signal: row?.signal, lane: row?.id });

export function removeRow({ id, signal, slice }: Row): void {
  const { added } = get();
  const others = added.filter((wave) => slice || wave.signal !== signal);
  if (others.length < added.length) set({ added: others });
  else editLanes((lanes) => lanes.filter((lane) => laneId(lane) !== id));
}

/** A lane that meets another group joins it. One step at a time, it first joins and then moves on. */
function movedLane(lanes: Lane[], id: string, to: number): Lane[] {
  const from = lanes.findIndex((lane) => laneId(lane) === id);
  const [lane, target] = [lanes[from], lanes[to]];
  if (!lane || !target) return lanes;
  const joinsOnly = Math.abs(to - from) === 1 && target.group !== lane.group;
  return lanes
    .toSpliced(from, 1)
    .toSpliced(joinsOnly ? from : to, 0, { ...lane, group: target.group });
}

export const moveRow = (id: string, to: number): void =>
  editLanes((lanes) => movedLane(lanes, id, to));
