// The waveforms' part of the link. docs/guide/links.md lists the parameters.
import type { Design } from '../../../designs/design';
import { currentSignalName } from '../../../designs/renamedSignals';
import { type Limits, readNumber } from '../../../lib/numbers';
import { quoted } from '../../../lib/text';
import type { Parameters } from '../../../ui/address/parameters';
import type { Role } from '../../../ui/roles';
import { formats, type Lane, laneId, mostLanes } from '../../../ui/waves/lanes';
import type { Markers } from '../../../ui/waves/markers';
import type { CycleRange } from '../../../ui/waves/useViewport';

export type Pair = [name: string, value: string | number | false | undefined];

export interface WaveView {
  /** The user's own lanes, in place of the design's. */
  lanes?: Lane[];
  /** Signals added below the lanes. */
  added: { signal: string; role: Role }[];
  /** Which lane of the selected signal was clicked. */
  lane?: string;
  markers: Markers;
  range?: CycleRange;
  tools: boolean;
  /** With a second run: shows the XOR of the two. */
  xor: boolean;
}

export const cycleLimits: Limits = { least: 0, most: 1e9, halves: true };

const lanePattern = new RegExp(
  `^(?:(data|key|control)\\.)?([^*]+)(?:\\*(\\d{1,5})-(\\d{1,5}))?(?:\\*(${formats.join('|')}))?$`,
);

/** `group.NAME` names the group of the lanes after it, so a lone one stands for no lanes at all. */
function readLanes(parameters: Parameters, name: string, design: Design): Lane[] | undefined {
  const entries = parameters.all(name);
  const lanes: Lane[] = [];
  let group = '';
  for (const entry of entries) {
    const [, role = 'data', signal, high, low, format] = lanePattern.exec(entry) ?? [];
    const slice = high ? { low: Number(low), bits: Number(high) - Number(low) + 1 } : undefined;
    if (entry.startsWith('group.')) group = entry.slice('group.'.length);
    else if (signal && (slice?.bits ?? 1) > 0)
      lanes.push({ signal: currentSignalName(design, signal), role, group, slice, format } as Lane);
    else parameters.problems.push(`Its ${name} ${quoted(entry)} cannot be read.`);
  }
  if (lanes.length > mostLanes) {
    parameters.problems.push(
      `It has ${lanes.length} lanes; only the first ${mostLanes} are shown.`,
    );
  }
  return entries.length ? lanes.slice(0, mostLanes) : undefined;
}

function readRange(parameters: Parameters): WaveView['range'] {
  const text = parameters.text('view');
  if (text === undefined) return undefined;
  const ends = text.split(/[-–]/).map((end) => readNumber(end, { ...cycleLimits, halves: false }));
  const [one, other] = ends.map(({ value }) => value);
  return ends.length !== 2 || one === undefined || other === undefined
    ? parameters.refuse('view', text, 'two cycles, like "10-40"')
    : [Math.min(one, other), Math.max(one, other) + 1];
}

const bitsIn = ({ slice }: Lane): string | undefined =>
  slice && `${slice.low + slice.bits - 1}-${slice.low}`;

/** `slice` says which of the selected signal's lanes is meant. */
function readSelectedLane(
  parameters: Parameters,
  lanes: Lane[] = [],
  signal?: string,
): string | undefined {
  const bits = parameters.text('slice');
  if (bits === undefined) return undefined;
  const lane = lanes.find((each) => each.signal === signal && bitsIn(each) === bits);
  return lane
    ? laneId(lane)
    : parameters.refuse('slice', bits, 'the bits of a lane of the selected signal');
}

export function readWaveView(parameters: Parameters, design: Design, signal?: string): WaveView {
  const lanes = readLanes(parameters, 'lane', design);
  return {
    lanes,
    lane: readSelectedLane(parameters, lanes, signal),
    added:
      readLanes(parameters, 'wave', design)?.map(({ signal, role }) => ({ signal, role })) ?? [],
    markers: [parameters.number('marker1', cycleLimits), parameters.number('marker2', cycleLimits)],
    range: readRange(parameters),
    tools: parameters.flag('tools'),
    xor: parameters.flag('xor'),
  };
}

function laneEntries(lanes: Lane[]): string[] {
  if (!lanes.length) return ['group.'];
  return lanes.flatMap((lane, index) => {
    const { signal, role, group, format } = lane;
    const entry = [`${role}.${signal}`, bitsIn(lane), format].filter(Boolean).join('*');
    return group === (lanes[index - 1]?.group ?? '') ? entry : [`group.${group}`, entry];
  });
}

export function wavePairs(view: WaveView, signal?: string): Pair[] {
  const { lanes, added, markers, range, tools, xor } = view;
  const selected = lanes?.find((lane) => lane.signal === signal && laneId(lane) === view.lane);
  return [
    ['slice', selected && bitsIn(selected)],
    ...(lanes ? laneEntries(lanes) : []).map((entry): Pair => ['lane', entry]),
    ...added.map((wave): Pair => ['wave', `${wave.role}.${wave.signal}`]),
    ['marker1', markers[0]],
    ['marker2', markers[1]],
    ['view', range && `${range[0]}-${range[1] - 1}`],
    ['tools', tools && 1],
    ['xor', xor && 1],
  ];
}
