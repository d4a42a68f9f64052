// Between the view and its link.
import { findDesign } from '../../designs/registry';
import { quoted } from '../../lib/text';
import { openingTechnology } from '../../results/published/technologies';
import type { Address } from '../../ui/address/address';
import { noZoom, tidyZoom } from '../../ui/charts/zoom';
import { clockAmount } from './amounts';
import { inChoice, usualMessage, usualMessages } from './conditions/inForce';
import { limited, rankings } from './entries/choice';
import { facetIds, type Filters } from './entries/filters';
import { basePreset, openingPreset, type Preset, presets, screens } from './entries/presets';
import { type AreaUnit, areaUnits, quantities } from './entries/quantities';
import { floor } from './entries/strength';
import { CompareParameters, compact } from './parameters';
import {
  alignments,
  blockBitsAmount,
  defaultLiveHertz,
  defaultPins,
  keyBitsAmount,
  lengthAmounts,
  limitAmounts,
  messagesAmount,
  mostPins,
  overlays,
  perKeyAmount,
  raceCountAmount,
  type View,
} from './view';
import { jobIds, jobModes, jobOf, workModes } from './workload/modes';
import { lengthUnits } from './workload/workload';

export const comparePath = '/compare';

const limitNames = {
  area: 'maxarea',
  throughput: 'minthroughput',
  latency: 'maxlatency',
  time: 'maxtime',
  joules: 'maxenergy',
};

export const rankingName = (best: View['best']): string => (best === 'joules' ? 'energy' : best);

/** ECB and CBC go by their own names. */
function readMode(link: CompareParameters): View['mode'] {
  const job = link.optional('job', [...jobIds, 'ecb', 'cbc'] as const);
  const mode = link.optional('mode', workModes);
  const wanted = job === 'ecb' || job === 'cbc' ? job : job && jobModes[job];
  if (wanted && mode && mode !== wanted)
    link.problems.push('It gives a job and another mode; the job is used.');
  return wanted ?? mode;
}

function readBest(link: CompareParameters): View['best'] {
  const name = link.optional('best', rankings.map(rankingName));
  return rankings.find((best) => rankingName(best) === name) ?? 'area';
}

/** A link to the choice that names no job means what it did before there were jobs. */
function withoutJob(given: URLSearchParams): [string, string][] {
  const mode = given.get('mode')?.trim().toLowerCase() ?? 'ecb';
  if (!given.size || given.has('job') || mode.endsWith('cmac')) return [];
  const decrypts = new CompareParameters(given).flag('decrypt');
  const runs = mode !== 'ecb' || decrypts || given.has('perkey') || given.has('maxtime');
  const length = runs && !given.has('bytes') && { blocks: String(usualMessage.length) };
  const meant = { mode, best: 'throughput', messages: '1', ...length };
  return Object.entries(meant).filter(([name]) => !given.has(name));
}

function readPins(link: CompareParameters): Pick<View, 'pins' | 'typedClocks'> {
  const pins = link
    .list('pin')
    ?.flatMap((id) => findDesign(id) ?? link.fault('pin', id, 'a design'));
  if (pins && pins.length > mostPins)
    link.problems.push(`Only its first ${mostPins} pins are used.`);
  const clocks = (link.list('at') ?? []).flatMap((item) => {
    const [id = '', clock = ''] = item.split('@');
    if (!findDesign(id)) return link.fault('at', item, 'a design, "@" and a clock');
    const hertz = link.read('at', clock, clockAmount);
    return hertz ? [[id, hertz] as const] : [];
  });
  return { pins: pins?.slice(0, mostPins) ?? defaultPins, typedClocks: Object.fromEntries(clocks) };
}

function readChart(link: CompareParameters): Pick<View, 'clock' | 'filters' | 'zoom' | 'sort'> {
  const clock = link.text('clock')?.trim() ?? 'own';
  const named = (['own', 'settled'] as const).find((name) => name === clock.toLowerCase());
  const [scale, left = 0, top = 0] =
    link
      .matching('zoom', /^\d+(\.\d+)?(,\d+(\.\d+)?){2}$/, 'three numbers')
      ?.split(',')
      .map(Number) ?? [];
  const columns = [...quantities, 'name'];
  const sort = link.matching(
    'sort',
    new RegExp(`^-?(${columns.join('|')})$`),
    columns.join(' or '),
  );
  return {
    clock: named ?? link.read('clock', clock, clockAmount) ?? 'own',
    filters: Object.fromEntries(facetIds.map((id) => [id, link.facet(id)])) as Filters,
    zoom: scale ? tidyZoom({ scale, left, top }) : noZoom,
    sort: {
      by: (sort?.replace('-', '') ?? 'area') as View['sort']['by'],
      descending: Boolean(sort?.startsWith('-')),
    },
  };
}

function readView(screen: View['screen'], link: CompareParameters): View {
  const messages = lengthUnits.flatMap((unit) => {
    const length = link.amount(unit, lengthAmounts[unit]);
    return length ? { length, unit } : [];
  });
  if (messages.length > 1) link.problems.push('It gives blocks and bytes; the blocks are used.');
  const limits = limited.map((one) => [one, link.amount(limitNames[one], limitAmounts()[one])]);
  const position = link.numberOrEnd('position', { least: 0, most: 1e15, fractional: true });
  return {
    screen,
    technology: link.text('technology')?.trim().toLowerCase() ?? openingTechnology.id,
    x: link.oneOf('x', quantities),
    y: link.optional('y', quantities) ?? 'throughput',
    unit: link.optional('unit', Object.keys(areaUnits) as AreaUnit[]),
    linear: link.someOf('linear', ['x', 'y'] as const) ?? [],
    show: link.someOf('show', overlays) ?? ['pareto', 'families'],
    special: link.flag('special'),
    point: link.text('point'),
    ...readChart(link),
    message: messages[0],
    perKey: link.amount('perkey', perKeyAmount),
    messages: link.amount('messages', messagesAmount) ?? usualMessages,
    mode: readMode(link),
    decrypt: link.flag('decrypt'),
    ...readPins(link),
    liveHertz: link.amount('liveclock', clockAmount) ?? defaultLiveHertz,
    align: link.oneOf('align', alignments),
    position: position ?? 0,
    count: link.amount('count', raceCountAmount) ?? 4,
    key: link.text('key'),
    block: link.text('block'),
    limits: Object.fromEntries(limits.filter(([, limit]) => limit)) as View['limits'],
    least: {
      keyBits: link.amount('keybits', keyBitsAmount) ?? floor.keyBits,
      blockBits: link.amount('blockbits', blockBitsAmount) ?? floor.blockBits,
    },
    best: readBest(link),
    keyElsewhere: link.flag('keystored'),
  };
}

/** Keeps what it can of a damaged link, and says what it could not. */
export function readLink({ path, query }: Address): { view: View; problems: string[] } {
  const part = path.slice(comparePath.length + 1).toLowerCase();
  const named = screens.find((screen) => screen === part);
  const given = new CompareParameters(query);
  const id = given.optional(
    'preset',
    presets.map((preset) => preset.id),
  );
  const isBare = ['', 'chart'].includes(part) && !query.size;
  const preset = isBare ? openingPreset : presets.find((each) => each.id === id);

  const own = [...query]
    .map(([name, value]): [string, string] => [name.toLowerCase(), value])
    .filter(([name]) => name !== 'preset');
  const setting = (name: string): string => name.replace('bytes', 'blocks').replace('job', 'mode');
  const names = own.map(([name]) => setting(name));
  const inherited = [...new URLSearchParams(preset?.query)].filter(
    ([name]) => !names.includes(setting(name)),
  );
  const all = [...inherited, ...own];
  const screen = named ?? preset?.screen ?? 'chart';
  const implied = screen === 'choose' ? withoutJob(new URLSearchParams(all)) : [];
  const link = new CompareParameters(new URLSearchParams([...implied, ...all]));
  const view = readView(screen, link);
  link.noteUnknown();
  const lost = part && !named ? [`It asks for ${quoted(part)}, which is no view of Compare.`] : [];
  return { view, problems: [...lost, ...given.problems, ...link.problems] };
}

const listed = (items: string[]): string => items.join(',') || 'none';

function parametersOf(view: View): Record<string, string | number | undefined> {
  const { clock, zoom, sort, message, limits } = view;
  return {
    technology: view.technology,
    x: view.x,
    y: view.y,
    unit: view.unit,
    linear: listed(view.linear),
    clock: typeof clock === 'number' ? compact(clock, clockAmount) : clock,
    ...Object.fromEntries(facetIds.map((id) => [id, listed(view.filters[id])])),
    show: listed(overlays.filter((overlay) => view.show.includes(overlay))),
    special: Number(view.special),
    ...(message && { [message.unit]: message.length }),
    perkey: view.perKey,
    messages: view.messages,
    mode: view.mode ?? 'ecb',
    decrypt: Number(view.decrypt),
    pin: listed(view.pins.map(({ id }) => id)),
    at: listed(
      Object.entries(view.typedClocks).map(([id, hertz]) => `${id}@${compact(hertz, clockAmount)}`),
    ),
    count: view.count,
    key: view.key,
    block: view.block,
    ...Object.fromEntries(
      limited.map((one) => [
        limitNames[one],
        limits[one] && compact(limits[one], limitAmounts()[one]),
      ]),
    ),
    keybits: view.least.keyBits,
    blockbits: view.least.blockBits,
    best: rankingName(view.best),
    keystored: Number(view.keyElsewhere),
    liveclock: compact(view.liveHertz, clockAmount),
    align: view.align,
    position: view.position,
    sort: (sort.descending ? '-' : '') + sort.by,
    zoom: [zoom.scale, zoom.left, zoom.top].join(),
    point: view.point,
  };
}

export const presetView = ({ id }: Preset): View =>
  readLink({ path: comparePath, query: new URLSearchParams({ preset: id }) }).view;

const [baseView, openingView] = [presetView(basePreset), presetView(openingPreset)];
const defaults = parametersOf(baseView);

const departuresOf = (view: View): string[][] =>
  Object.entries(parametersOf(view))
    .filter(([name, value]) => value !== undefined && value !== defaults[name])
    .map(([name, value]) => [name, String(value)]);

const openingDepartures = departuresOf(openingView).join();

export const hasOpeningFilters = ({ filters }: Pick<View, 'filters'>): boolean =>
  facetIds.every((id) => filters[id].join() === openingView.filters[id].join());

/** The opening view's one paper is no choice of the user's, so it does not follow them elsewhere. */
export const beyondOpening = ({
  filters,
  show,
}: Pick<View, 'filters' | 'show'>): Pick<View, 'filters' | 'show'> =>
  hasOpeningFilters({ filters })
    ? { filters: baseView.filters, show: show.length ? show : baseView.show }
    : { filters, show };

function chartLinkOf(pairs: string[][]): Address {
  const named = pairs.length ? pairs : [['technology', baseView.technology]];
  const isOpening = pairs.join() === openingDepartures;
  return { path: comparePath, query: new URLSearchParams(isOpening ? [] : named) };
}

/** Names only what differs from the base view. The opening view has the bare address. */
export function linkTo(view: View): Address {
  const pairs = departuresOf(view);
  if (view.screen === 'chart') return chartLinkOf(pairs);
  const path = `${comparePath}/${view.screen}`;
  if (view.screen !== 'choose' || !(pairs.length || view.mode))
    return { path, query: new URLSearchParams(pairs) };
  const { mode } = inChoice(view).duty;
  const rest = pairs.filter(([name]) => name !== 'mode');
  return { path, query: new URLSearchParams([['job', jobOf(mode) ?? mode], ...rest]) };
}

/** Looking round does not leave a preset, as it changes nothing that the story claims. */
const incidental = ['liveclock', 'align', 'position', 'sort', 'zoom', 'point'];

function gist(view: View): string {
  const pairs = departuresOf(view).filter(([name = '']) => !incidental.includes(name));
  const mode = view.screen === 'choose' ? inChoice(view).duty.mode : undefined;
  return JSON.stringify([view.screen, mode, pairs.filter(([name]) => !mode || name !== 'mode')]);
}

const presetsByGist = new Map(presets.map((preset) => [gist(presetView(preset)), preset]));

export const presetOf = (view: View): Preset | undefined => presetsByGist.get(gist(view));
