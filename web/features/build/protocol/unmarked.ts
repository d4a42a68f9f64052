// Ports that look like part of a core's protection, but that its protocol leaves out.
import { inWords } from '../../../lib/text';
import type { Problem } from '../problem';
import { isNamed, looksRandom } from './discover/names';
import {
  type Drive,
  drivesOf,
  isRandom,
  type Pins,
  type Protocol,
  shareCount,
  takenShareCount,
  takeOf,
} from './language/protocol';
import { familiesIn } from './shareNames';

/** A narrower spare input is more likely to choose a mode. */
export const leastRandomBits = 4;

const portsOf = (drives: Drive[]): string[] =>
  drives.flatMap(({ to }) => to.map(({ port }) => port));

/** Those that are not used, although others of their family are. */
const leftOut = (ports: Map<string, number>, used: string[]): string[] =>
  familiesIn(ports)
    .filter(({ names }) => names.some((name) => used.includes(name)))
    .flatMap(({ names }) => names.filter((name) => !used.includes(name)));

/** `speaksOfMasks` if the core's text does. */
export function unmarkedWarnings(
  protocol: Protocol,
  pins: Pins,
  speaksOfMasks: boolean,
): Problem[] {
  const drives = drivesOf(protocol);
  const take = takeOf(protocol);
  const hasShares =
    shareCount(protocol, 'key') > 1 ||
    shareCount(protocol, 'block') > 1 ||
    (take !== undefined && takenShareCount(take) > 1);
  const isMasked = hasShares || drives.some(isRandom);
  const carrying = portsOf(drives.filter(({ value }) => typeof value === 'object'));
  const live = portsOf(drives.filter(({ value }) => typeof value !== 'bigint'));
  const strobes = portsOf(drives.filter((drive) => !protocol.always.includes(drive)));
  const taken = [take?.from ?? [], ...(take?.otherShares ?? [])].flat().map(({ port }) => port);
  const [inputs, outputs] =
    isMasked || speaksOfMasks
      ? [leftOut(pins.inputs, carrying), leftOut(pins.outputs, taken)]
      : [[], []];
  const shares = inputs.filter((port) => !live.includes(port));
  const random = [...pins.inputs]
    .filter(([port]) => ![...live, ...strobes, ...shares].includes(port))
    .filter(([port, width]) => looksRandom(port) || (isMasked && width >= leastRandomBits))
    .map(([port]) => port);
  const alarms = protocol.alarm ? [] : alarmsAmong(pins).filter((port) => !isNamed(port, 'error'));

  const warning = (ports: string[], one: string, many: string, advice: string): Problem[] =>
    ports.length
      ? [
          {
            severity: 'warning',
            message: `${inWords(ports)} ${ports.length > 1 ? many : one}`,
            advice,
          },
        ]
      : [];
  return [
    ...warning(
      random,
      'is held at a constant, so the core is tested with no random bits there.',
      'are held at constants, so the core is tested with no random bits there.',
      `If it is meant to get some, write “always ${random[0]} = random” in the protocol.`,
    ),
    ...warning(
      shares,
      'looks like a share, but gets none.',
      'look like shares, but get none.',
      `Give each share its input in the protocol, as in “always ${shares[0]} = block share 1”.`,
    ),
    ...warning(
      outputs,
      'looks like a share of the result, but is not taken.',
      'look like shares of the result, but are not taken.',
      `Join all shares in the protocol, as in “take ${[...taken, ...outputs].join(' ^ ')}”.`,
    ),
    ...warning(
      alarms,
      'looks like an alarm, but the protocol does not say so.',
      'look like alarms, but the protocol does not say so.',
      `Write “alarm ${alarms[0]}”, and the Lab counts the faults that the core detects.`,
    ),
  ];
}

export const alarmsAmong = ({ outputs }: Pins): string[] =>
  [...outputs]
    .filter(([port, width]) => width === 1 && isNamed(port, 'alarm', 'error'))
    .map(([port]) => port);
