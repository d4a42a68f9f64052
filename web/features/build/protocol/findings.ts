// How a core is driven, in a few words for each role.
import type { Kind } from '../../../ciphers/cipher';
import type { Ports, Stream } from '../../../designs/design';
import { count, inWords } from '../../../lib/text';
import type { Fit } from '../stages';
import {
  guardText,
  orderText,
  placeText,
  sharingText,
  takenText,
  valueText,
} from './language/print';
import {
  carries,
  type Drive,
  drivesOf,
  isRandom,
  type Protocol,
  setsDirection,
  type Step,
  stepsOf,
} from './language/protocol';

type Findings = Fit['findings'];

const present = (findings: [string, string | false | undefined][]): Findings =>
  findings.flatMap(([role, finding]) => (finding ? [[role, finding]] : []));

const isConstant = ({ value }: Drive): boolean => typeof value === 'bigint';

const constantsText = (drives: Drive[]): string =>
  inWords(
    new Set(
      drives.filter(isConstant).map(({ to, value }) => `${placeText(to)} = ${valueText(value)}`),
    ),
  );

const strobesText = (steps: Step[]): string => constantsText(steps.flatMap(({ drives }) => drives));

const randomText = ({ to, value }: Drive): string =>
  `${placeText(to)}, new ${value === 'random' ? 'in every cycle' : 'for each block'}`;

export function protocolFindings(protocol: Protocol): Findings {
  const { clock, reset, alarm, always, key, block, result } = protocol;
  const drives = drivesOf(protocol);
  const where = (kind: Kind): string =>
    inWords(
      drives
        .filter((drive) => carries(drive, kind))
        .map(
          ({ to, value, first }) =>
            placeText(to) +
            (typeof value === 'object'
              ? sharingText(value).replace(/^ (share.*)/, ' ($1)') + orderText(value.order)
              : '') +
            (first ? `, ${first} first` : ''),
        ),
    );
  const steps = stepsOf(protocol);
  const last = steps.findIndex(({ take }) => take);
  const { take, guard = [], delay } = steps[last] ?? {};
  const awaited =
    guard.length || steps[last - 1]?.drives.length ? guard : (steps[last - 1]?.guard ?? []);
  const direction = drives.find(setsDirection);
  return present([
    ['Clock', clock ?? 'none, so a block counts as one cycle'],
    ['Reset', reset ? `${reset.port}, active ${reset.level ? 'high' : 'low'}` : clock && 'none'],
    ['Key', where('key') || 'none'],
    ['Block', where('block')],
    ['Result', take && takenText(take) + (take.first ? `, ${take.first} first` : '')],
    ['New key', key.length > 0 && (strobesText(key) || 'a wait before the first block')],
    ['Start', strobesText(block)],
    [
      'Done',
      awaited.length
        ? guardText(awaited)
        : clock && (delay ? `after ${count(delay, 'cycle')}` : 'at a fixed time'),
    ],
    ['Pipeline', result.length > 0 && 'blocks go in before earlier ones are out'],
    ['Direction', direction && `${placeText(direction.to)} = 1 ${valueText(direction.value)}s`],
    ['Random', inWords(new Set(drives.filter(isRandom).map(randomText)))],
    ['Alarm', alarm && `${placeText(alarm.on)}, active ${alarm.level ? 'high' : 'low'}`],
    ['Constants', constantsText(always)],
  ]);
}

const lifetimes = {
  resent: 'comes with every block',
  kept: 'is sent once and kept',
  held: 'stays at the port',
  fixed: 'is in a ROM',
};

function streamText({ width, offsets }: Stream): string {
  if (offsets.length === 1) return 'whole';
  const order =
    offsets[0] === 0
      ? ', lowest first'
      : offsets.at(-1) === 0 && offsets[0] === Math.max(...offsets)
        ? ', highest first'
        : '';
  return `${count(width, 'bit')} at a time${order}`;
}

export const contractFindings = (ports: Ports, decrypts: boolean, hasAlarm: boolean): Findings =>
  present([
    ['Ports', 'those of the catalogue’s cores'],
    ['Key', `key_i, ${streamText(ports.key)}; it ${lifetimes[ports.keyLifetime]}`],
    ['Block', `data_i, ${streamText(ports.data)}`],
    ['Result', `result_o, ${streamText(ports.result)}`],
    ['Direction', decrypts && 'decrypt_i = 1 decrypts'],
    ['Shares', ports.shares ? `${ports.shares} side by side on key_i, data_i and result_o` : ''],
    ['Random', ports.randomBits ? 'random_i, new in every cycle' : ''],
    ['Alarm', hasAlarm && 'fault_o, active high'],
  ]);
