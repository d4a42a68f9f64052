import { count } from '../../../../lib/text';
import {
  type Condition,
  type Drive,
  type Operand,
  type Place,
  type Protocol,
  sections,
  type Span,
  type Step,
  type Take,
  type Turn,
  type Value,
} from './protocol';

const spanText = (span?: Span): string =>
  span ? `[${span[0] === span[1] ? span[0] : span.join(':')}]` : '';

export function placeText(place: Place): string {
  const text = place.map(({ port, span }) => port + spanText(span)).join(', ');
  return place.length > 1 ? `{${text}}` : text;
}

export const orderText = (order: Turn[]): string =>
  order
    .map(
      (turn, index) =>
        ` ${index ? 'and' : 'with'} ${turn} ${turn === 'grid' ? 'transposed' : 'reversed'}`,
    )
    .join('');

export function sharingText({ share, shares }: Pick<Operand, 'share' | 'shares'>): string {
  if (share !== undefined) return ` share ${share}`;
  return shares ? ` in ${shares} shares` : '';
}

export function valueText(value: Value): string {
  if (typeof value === 'object')
    return value.kind + spanText(value.span) + sharingText(value) + orderText(value.order);
  return typeof value === 'bigint' && value > 9n ? `0x${value.toString(16)}` : String(value);
}

const assignment = ({ to, value }: Drive): string => `${placeText(to)} = ${valueText(value)}`;

function conditionText({ on, is, edge }: Condition): string {
  if (edge) return `${placeText(on)} ${is ? 'rises' : 'falls'}`;
  return is === 1n ? placeText(on) : `${placeText(on)} = ${valueText(is)}`;
}

export const guardText = (guard: Condition[]): string => guard.map(conditionText).join(' and ');

/** Where a result is, and in what order. */
export const takenText = ({ from, otherShares = [], shares, order }: Take): string =>
  [from, ...otherShares].map(placeText).join(' ^ ') + sharingText({ shares }) + orderText(order);

const takeText = (take: Take): string =>
  `take ${takenText(take)}${take.first ? ` ${take.first} first` : ''}`;

function stepText({ drives, take, cycles, guard, delay }: Step): string {
  const [sets, sends] = [drives.filter(({ first }) => !first), drives.filter(({ first }) => first)];
  const actions = [
    ...(sets.length ? [`set ${sets.map(assignment).join(', ')}`] : []),
    ...sends.map(
      ({ to, value, first }) => `send ${valueText(value)} to ${placeText(to)} ${first} first`,
    ),
    ...(take ? [takeText(take)] : []),
  ].join(', ');
  const repeats = (sends.length || take?.first || cycles) && !guard.some(({ edge }) => edge);
  const link = repeats ? 'while' : take || sends.length || cycles ? 'when' : 'until';
  return [
    actions || 'wait',
    cycles && `${actions && 'for '}${count(cycles, 'cycle').replaceAll(',', '')}`,
    delay && `${count(delay, 'cycle').replaceAll(',', '')} after the block`,
    guard.length && `${link} ${guardText(guard)}`,
    take?.overlaps && 'as the next block starts',
  ]
    .filter(Boolean)
    .join(' ');
}

export function printProtocol(protocol: Protocol): string {
  const { clock, reset, alarm, always } = protocol;
  const head = [
    clock && `clock ${clock}`,
    reset &&
      `reset ${reset.port} ${reset.level ? 'high' : 'low'}${reset.cycles > 1 ? ` for ${reset.cycles} cycles` : ''}`,
    alarm && `alarm ${placeText(alarm.on)}${alarm.level ? '' : ' low'}`,
    ...always.map((drive) => `always ${assignment(drive)}`),
  ];
  const bodies = sections
    .filter((name) => protocol[name].length)
    .map((name) => [`for each ${name}:`, ...protocol[name].map((step) => `  ${stepText(step)}`)]);
  const paragraphs = [head, ...bodies].map((lines) => lines.filter(Boolean).join('\n'));
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
