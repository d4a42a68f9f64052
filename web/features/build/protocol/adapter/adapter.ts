// Gates that follow a protocol, so that a core with ports of its own has those of the contract.
import { sum } from 'd3-array';
import { bitsOf, type Cipher, type Kind } from '../../../../ciphers/cipher';
import { type KeyLifetime, parallelPorts, type Ports } from '../../../../designs/design';
import { at, range } from '../../../../lib/arrays';
import type { Circuit, PortValues } from '../../../../netlist/circuit';
import { type Bits, high, type Literal, low, not } from '../../../../netlist/graph';
import { add, constantBits, lookUp, muxWords, resized } from '../../../../netlist/words';
import { operandBits, restored, wordsOf } from '../language/layout';
import {
  carries,
  type Drive,
  drivesOf,
  isInstant,
  isRandom,
  type Pins,
  pinsAt,
  pinsOf,
  type Place,
  type Protocol,
  type RandomValue,
  randomValues,
  type Section,
  setsDirection,
  shareCount,
  sharesIn,
  type Step,
  stepsOf,
  takenShareCount,
  takeOf,
  wordWidthOf,
} from '../language/protocol';
import { foldedShares } from '../masks';
import { Inside } from './inside';
import { bitsToCount, Parts } from './parts';
import { Sequencer } from './sequencer';

/** Key and block have their shares end to end. `drawn` has the random bits that last for a block. */
type Operands = Record<Kind | 'decrypt' | 'drawn', Bits>;

export const decryptsUnder = (protocol: Protocol): boolean =>
  drivesOf(protocol).some(setsDirection);

/** The driver empties a pipeline before it changes a `held` key. */
function lifetimeUnder(protocol: Protocol): KeyLifetime {
  const { always, key, result } = protocol;
  if (!drivesOf(protocol).some((drive) => carries(drive, 'key'))) return 'fixed';
  const lasting =
    key.length || always.some((drive) => carries(drive, 'key') || setsDirection(drive));
  return result.length && lasting ? 'held' : key.length ? 'kept' : 'resent';
}

/** The contract has as many shares on each stream. The adapter joins those that a core does not take apart. */
function sharesUnder(protocol: Protocol): number {
  const take = takeOf(protocol);
  const taken = take ? takenShareCount(take) : 1;
  return Math.max(shareCount(protocol, 'key'), shareCount(protocol, 'block'), taken);
}

/** Each bit of an input that is random in some way has a place of its own among the bits of that way. */
function randomPlaces(protocol: Protocol, pins: Pins, way: RandomValue): Map<string, number> {
  const drives = drivesOf(protocol).filter(({ value }) => value === way);
  const bits = new Set(drives.flatMap(({ to }) => pinsAt(to, pins).map(String)));
  return new Map([...bits].map((bit, place) => [bit, place]));
}

export function portsUnder(protocol: Protocol, pins: Pins, cipher: Cipher): Ports {
  const shares = sharesUnder(protocol);
  const randomBits = sum(randomValues, (way) => randomPlaces(protocol, pins, way).size);
  const lifetime = lifetimeUnder(protocol);
  const lasts = lifetime === 'kept' || lifetime === 'held';
  return {
    ...parallelPorts(cipher, lifetime),
    keyLead: Number(lasts && protocol.key.length > 0),
    ...(lasts && decryptsUnder(protocol) && { directionWithKey: true }),
    ...(shares > 1 && { shares }),
    ...(randomBits > 0 && { randomBits }),
  };
}

/** In cycles that count. */
export function lengthOf({ drives, take, cycles }: Step, pins: Pins, cipher: Cipher): number {
  const sent = drives.map((drive) => {
    const { value, first } = drive;
    if (!first || typeof value !== 'object') return 1;
    const bits = operandBits(range(bitsOf(cipher, value.kind)), value, cipher);
    return bits.length / wordWidthOf(drive, pins);
  });
  return Math.max(cycles ?? 1, ...sent, take ? cipher.blockBits / wordWidthOf(take, pins) : 1);
}

/** High from the one cycle of rst_i on, for so many cycles in all. */
function stretchedReset(parts: Parts, cycles: number): Literal {
  if (cycles === 1) return parts.reset;
  const counter = parts.register('reset_count_q', bitsToCount(cycles));
  const lasts = not(parts.equals(counter.bits, cycles - 1));
  counter.load(add(parts.logic, counter.bits, resized([lasts], counter.bits.length)));
  return lasts;
}

function delayed(parts: Parts, name: string, bit: Literal, cycles: number): Literal {
  const line = parts.register(name, cycles);
  line.load([bit, ...line.bits]);
  return at(line.bits, cycles - 1);
}

/** The protocol must suit the cipher: see `misfitsOf`. */
export function adapt(core: Circuit, cipher: Cipher, protocol: Protocol): Circuit {
  const parts = new Parts();
  const { logic } = parts;
  const pins = pinsOf(core);
  const inside = new Inside(parts, core);
  const allSteps = stepsOf(protocol);

  const keyValid = at(parts.input('key_valid_i', 1), 0);
  const dataValid = at(parts.input('data_valid_i', 1), 0);
  const { shares = 1, randomBits } = portsUnder(protocol, pins, cipher);
  const sharesAt = (port: string, kind: Kind): Bits => {
    const bits = parts.input(port, shares * bitsOf(cipher, kind));
    return foldedShares(logic, bits, shares, shareCount(protocol, kind));
  };
  const fresh = randomPlaces(protocol, pins, 'random');
  const lasting = randomPlaces(protocol, pins, 'random per block');
  const random = randomBits ? parts.input('random_i', randomBits) : [];
  const offered: Operands = {
    key: sharesAt('key_i', 'key'),
    block: sharesAt('data_i', 'block'),
    decrypt: decryptsUnder(protocol) ? parts.input('decrypt_i', 1) : [],
    drawn: random.slice(fresh.size),
  };
  // The driver moves on once a word is taken, but many cores read their inputs for longer.
  const kept = {
    key: parts.register('key_q', offered.key.length),
    block: parts.register('block_q', offered.block.length),
    decrypt: parts.register('decrypt_q', offered.decrypt.length),
    drawn: parts.register('drawn_q', offered.drawn.length),
  };
  const resetting = stretchedReset(parts, protocol.reset?.cycles ?? 1);

  function bitsOfDrive(drive: Drive, operands: Operands, word: Bits): Bits {
    const { to, value, first } = drive;
    const width = wordWidthOf(drive, pins);
    if (typeof value === 'bigint') return constantBits(value, width);
    if (isRandom(drive)) {
      const [source, places] = value === 'random' ? [random, fresh] : [operands.drawn, lasting];
      return pinsAt(to, pins).map((pin) => at(source, places.get(String(pin)) ?? 0));
    }
    if (typeof value === 'string')
      return resized([at(operands.decrypt, 0) ^ Number(value === 'encrypt')], width);
    const all = wordsOf(operands[value.kind], bitsOf(cipher, value.kind));
    return (all.length > 1 ? sharesIn(value) : [0]).flatMap((share) => {
      const bits = operandBits(at(all, share), value, cipher);
      if (!first) return bits;
      const words = wordsOf(bits, width, first);
      return range(width).map((bit) => lookUp(logic, word, (index) => words[index]?.[bit] ?? low));
    });
  }

  function inputsUnder(operands: Operands, sequencers: Sequencer[]): PortValues {
    const inputs = Object.fromEntries(
      [...pins.inputs].map(([name, width]) => [name, resized([], width)]),
    );
    function put(to: Place, bits: Bits, when: Literal): void {
      pinsAt(to, pins).forEach(([port, bit], index) => {
        const pin = inputs[port] ?? [];
        pin[bit] = logic.mux(when, bits[index] ?? low, at(pin, bit));
      });
    }
    const { reset } = protocol;
    if (reset) put([reset], [not(reset.level)], high);
    for (const drive of protocol.always) put(drive.to, bitsOfDrive(drive, operands, []), high);
    for (const { steps, reached, counted } of sequencers) {
      steps.forEach((step, index) => {
        const word = counted.slice(0, bitsToCount(lengthOf(step, pins, cipher)));
        for (const drive of step.drives)
          put(drive.to, bitsOfDrive(drive, operands, word), at(reached, index));
      });
    }
    if (reset) put([reset], [reset.level], resetting);
    return inputs;
  }

  const outputAt = (place: Place): Bits =>
    pinsAt(place, pins).map(([port, bit]) => at(core.outputs[port] ?? [], bit));
  const edges = new Map(
    allSteps
      .flatMap(({ guard }) => guard.filter(({ edge }) => edge))
      .map((condition, index) => [condition, parts.register(`edge${index}_q`, 1)]),
  );
  /** Only the first of a step's cycles waits for an edge. */
  const guardHolds = ({ guard }: Step, copy: (bits: Bits) => Bits, fresh = high): Literal =>
    parts.all(
      ...guard.map((condition) => {
        const level = parts.equals(copy(outputAt(condition.on)), condition.is);
        const [wasOtherwise] = edges.get(condition)?.bits ?? [];
        return wasOtherwise === undefined
          ? level
          : logic.mux(fresh, logic.and(level, wasOtherwise), high);
      }),
    );

  // A wait ends in the cycle in which the next step drives the core. An output may follow those
  // inputs at once, which would close a loop. So a wait reads outputs as they are if no step drives.
  const awaited = allSteps
    .filter(isInstant)
    .flatMap(({ guard }) => guard.flatMap(({ on }) => outputAt(on)));
  const before = {
    key: kept.key.bits,
    block: kept.block.bits,
    decrypt: kept.decrypt.bits,
    drawn: kept.drawn.bits,
  };
  const undriven = inside.under(inputsUnder(before, []), awaited);
  const sequencerOf = (name: Section): Sequencer =>
    new Sequencer(
      parts,
      name,
      protocol[name],
      protocol[name].map((step) => lengthOf(step, pins, cipher)),
      (step) => guardHolds(step, undriven),
    );
  const [keys, blocks, results] = [sequencerOf('key'), sequencerOf('block'), sequencerOf('result')];

  const hasKeySteps = protocol.key.length > 0;
  // A result that is still being read must not meet a new key phase or direction.
  const reading = protocol.block.at(-1)?.take ? blocks.leaving : low;
  const turning = logic.xor(offered.decrypt[0] ?? low, before.decrypt[0] ?? low);
  const free = parts.all(not(resetting), not(parts.reset), keys.free, blocks.free);
  const newKey = hasKeySteps ? keyValid : low;
  keys.enter(parts.all(free, newKey, not(reading)));
  blocks.enter(parts.all(free, dataValid, not(newKey), not(logic.and(reading, turning))));
  results.enter(parts.all(not(resetting), not(parts.reset), results.free));

  function latest(name: keyof Operands, offering: Literal): Bits {
    const bits = muxWords(logic, offering, offered[name], before[name]);
    kept[name].load(bits);
    return bits;
  }
  const operands = {
    key: latest('key', hasKeySteps ? keys.offering : blocks.offering),
    block: latest('block', blocks.offering),
    decrypt: latest('decrypt', logic.or(keys.offering, blocks.offering)),
    drawn: latest('drawn', logic.or(keys.offering, blocks.offering)),
  };
  const driven = inside.under(inputsUnder(operands, [keys, blocks, results]));
  for (const [{ on, is }, edge] of edges) edge.load([not(parts.equals(driven(outputAt(on)), is))]);

  const advance = (
    sequencer: Sequencer,
    due: (step: Step) => Literal = () => high,
  ): ReturnType<Sequencer['advance']> =>
    sequencer.advance((step) => logic.and(guardHolds(step, driven, sequencer.fresh), due(step)));
  const [ofKeys, ofBlocks] = [advance(keys), advance(blocks)];
  const tookBlock = logic.and(blocks.fresh, at(ofBlocks.counts, blocks.opening));
  const ofResults = advance(results, (step) =>
    step.delay
      ? logic.or(
          not(results.fresh),
          delayed(parts, `delay${allSteps.indexOf(step)}_q`, tookBlock, step.delay),
        )
      : high,
  );
  parts.output('key_ready_o', [
    hasKeySteps ? logic.and(keys.fresh, at(ofKeys.counts, keys.opening)) : tookBlock,
  ]);
  parts.output('data_ready_o', [tookBlock]);

  const [{ steps }, { counts, ends }] = protocol.result.length
    ? [results, ofResults]
    : [blocks, ofBlocks];
  steps.forEach(({ take }, index) => {
    if (!take) return;
    const width = wordWidthOf(take, pins);
    const outputs = [take.from, ...(take.otherShares ?? [])].flatMap(outputAt);
    const result = wordsOf(driven(outputs), width).flatMap((word, share) => {
      const earlier = parts.register(`result${share || ''}_q`, cipher.blockBits - width);
      const all = [...earlier.bits, ...word];
      earlier.load(muxWords(logic, at(counts, index), all.slice(width), earlier.bits));
      return restored(wordsOf(all, width, take.first).flat(), take.order, cipher, 'block');
    });
    parts.output('result_valid_o', [at(ends, index)]);
    parts.output('result_o', resized(result, shares * cipher.blockBits));
  });
  if (protocol.alarm) {
    const { on, level } = protocol.alarm;
    const raised = driven(outputAt(on)).map((bit) => (level ? bit : not(bit)));
    parts.output('fault_o', [logic.any(raised)]);
  }
  return inside.whole(driven);
}
