// Finds the protocol of a masked core: first with its masks at zero, and then how it takes random bits.
import { max } from 'd3-array';
import type { Circuit } from '../../../../netlist/circuit';
import { adapt, portsUnder } from '../adapter/adapter';
import type { Clues } from '../clues';
import type { Found } from '../found';
import {
  carries,
  drivesOf,
  type Pins,
  pinsAt,
  pinsOf,
  placeOf,
  type Protocol,
  type RandomValue,
  takeOf,
  widthOf,
} from '../language/protocol';
import { samplesOf } from '../samples';
import { runTrains } from '../trial';
import { leastRandomBits } from '../unmarked';
import { inShares, type Masking, maskingsOf, plainPins, plainView } from './maskings';
import { isNamed, rankOf } from './names';
import type { Discovery } from './plain';
import { streamsOf } from './plans';
import { wiringsOf } from './wirings';

/** Each costs as much as the search of a plain core. */
const mostSearches = 4;
const mostLasting = 4;

function isRightWithMasks(core: Circuit, found: Found, protocol: Protocol): boolean {
  const { cipher, cycles, fixedKey, onlyDecrypts = false } = found;
  const train = samplesOf(cipher).map((sample) => ({ ...sample, key: fixedKey ?? sample.key }));
  const ports = portsUnder(protocol, pinsOf(core), cipher);
  const circuit = adapt(core, cipher, protocol);
  // Each block alone, since what follows from the block before is for the verdict to find.
  const outcomes = runTrains(
    { circuit, cipher, ports, cycles, withMasks: true },
    train.map((sample) => [sample]),
  );
  return train.every(
    ({ key, block }, lane) =>
      outcomes[lane]?.[0]?.result === cipher.crypt(key, block, onlyDecrypts),
  );
}

/**
 * Gives random bits to the inputs that are named so, and to other wide spares if the core stays right.
 * They are new in every cycle, unless the core needs some to last.
 */
function withRandom(core: Circuit, found: Found, named: string[]): [Found, isRight: boolean] {
  const { protocol } = found;
  const pins = pinsOf(core);
  const spares = protocol.always
    .filter(({ to, value }) => value === 0n && widthOf(to, pins) >= leastRandomBits)
    .flatMap(({ to }) => to.map(({ port }) => port));
  const under = (ports: string[], lasting: string[]): Protocol => ({
    ...protocol,
    always: [
      ...protocol.always.filter(({ to }) => !to.some(({ port }) => ports.includes(port))),
      ...ports.map((port) => {
        const value: RandomValue = lasting.includes(port) ? 'random per block' : 'random';
        return { to: placeOf(port), value };
      }),
    ],
  });
  const choices = (spares.length ? [[...named, ...spares], named] : [named]).flatMap((ports) => {
    const singles = ports.length > 1 ? ports.slice(0, mostLasting).map((port) => [port]) : [];
    return [[], ...singles, ...(ports.length ? [ports] : [])].map((some) => under(ports, some));
  });
  const right = found.confirmed
    ? choices.find((choice) => isRightWithMasks(core, found, choice))
    : undefined;
  return [{ ...found, protocol: right ?? under(named, []) }, Boolean(right)];
}

/** Whether key, block and result leave part of a port unused, or a whole wide one. */
function leavesSpares({ protocol }: Found, pins: Pins): boolean {
  const carried = drivesOf(protocol).filter(
    (each) => carries(each, 'key') || carries(each, 'block'),
  );
  const used = new Set(carried.flatMap(({ to }) => pinsAt(to, pins).map(String)));
  const taken = takeOf(protocol)?.from ?? [];
  const isWide = (width: number): boolean => width >= leastRandomBits;
  return (
    [...pins.inputs].some(
      ([port, width]) =>
        isWide(width) && pinsAt(placeOf(port), pins).some((pin) => !used.has(String(pin))),
    ) ||
    [...pins.outputs].some(
      ([port, width]) => isWide(width) && !taken.some((slice) => slice.port === port),
    )
  );
}

interface Candidate {
  masking: Masking;
  /** How much the text speaks for a cipher that its ports suit. */
  rank: number;
  /** Among those of one rank: whole values, then narrow ports that are named as shares, then others. */
  doubt: number;
}

/** Nothing, if no cipher suits the ports of the plain view. */
function candidateOf(pins: Pins, masking: Masking, clues: Clues): Candidate[] {
  const view = plainPins(pins, masking);
  // A port that is wider than the key would leave shares at zero.
  const whole = wiringsOf(view, clues.ciphers).flatMap(({ key, ciphers }) =>
    ciphers.filter(({ keyBits }) => !key.length || keyBits === widthOf(key, view)),
  );
  const serial =
    masking.isNamed || clues.masks
      ? clues.ciphers.filter((cipher) => clues.mentions(cipher) && streamsOf(view, cipher, []))
      : [];
  const rank = max(whole.length ? whole : serial, clues.mentions);
  const doubt = rankOf(whole.length > 0, masking.isNamed);
  return rank === undefined ? [] : [{ masking, rank, doubt }];
}

/** Nothing, if the core is better explained without masks. `plain` is what was found so. */
export function discoverMasked(
  core: Circuit,
  clues: Clues,
  plain: Discovery,
  discover: (view: Circuit) => Discovery,
): Discovery | undefined {
  const pins = pinsOf(core);
  const [rival] = plain.found;
  const hasRandom = [...pins.inputs.keys()].some((port) => isNamed(port, 'surelyRandom'));
  const isHinted = clues.masks || hasRandom;
  if (rival?.confirmed && !isHinted && !leavesSpares(rival, pins)) return undefined;
  const toBeat = rival && !rival.isHunch ? clues.mentions(rival.cipher) : 0;
  // A masked core may give a known answer from its first shares alone.
  const ciphers = rival?.confirmed ? [rival.cipher] : clues.ciphers;

  const candidates = maskingsOf(pins)
    .flatMap((masking) => candidateOf(pins, masking, { ...clues, ciphers }))
    .filter(({ masking, rank }) => rank >= toBeat || (isHinted && masking.isNamed))
    .sort((a, b) => b.rank - a.rank || a.doubt - b.doubt)
    .slice(0, mostSearches);

  let fallback: Discovery | undefined;
  for (const { masking, rank } of candidates) {
    const seen = discover(plainView(core, masking));
    const marked = seen.found.flatMap((each) => {
      const protocol = inShares(each.protocol, masking);
      return protocol ? [withRandom(core, { ...each, protocol }, masking.random)] : [];
    });
    const [best, isRight] = marked[0] ?? [];
    if (!best) continue;
    const { shares, randomBits } = portsUnder(best.protocol, pins, best.cipher);
    if (!shares && !randomBits) continue;
    const discovery = { ...seen, found: marked.map(([each]) => each) };
    // Without a run to bear it out, the text or the cipher's name must speak for it.
    const isMeant = isHinted || (shares && (rank > toBeat || (best.confirmed && masking.isNamed)));
    if (isRight || (best.confirmed && isMeant)) return discovery;
    if (isMeant && !rival?.confirmed && rank >= toBeat) fallback ??= discovery;
  }
  return fallback;
}
