// Ways in which a core's ports may be shares and random inputs. Each gives a plain view of the core,
// in which the usual search can find the rest.
import { at, range } from '../../../../lib/arrays';
import type { Circuit } from '../../../../netlist/circuit';
import { type Bits, low } from '../../../../netlist/graph';
import { resized } from '../../../../netlist/words';
import {
  type Drive,
  mostShares,
  type Pins,
  type Place,
  type Protocol,
  type Step,
  type Take,
} from '../language/protocol';
import { foldedShares } from '../masks';
import { rewired } from '../rewired';
import { type Family, familiesIn } from '../shareNames';
import { isControl, isNamed, looksRandom } from './names';
import { leastPartBits } from './wirings';

/** The shares of one value: a port for each, or one port with all of them side by side. */
interface Shared {
  /** Its name in the plain view. */
  name: string;
  ports: string[];
  shares: number;
  width: number;
}

export interface Masking {
  inputs: Shared[];
  outputs: Shared[];
  random: string[];
  /** Names speak for it, and not widths alone. */
  isNamed: boolean;
}

function sharedApart(families: Family[], ports: Map<string, number>): Shared[] {
  const taken = new Set<string>();
  return families.flatMap(({ stem, names }) => {
    if (names.some((name) => taken.has(name))) return [];
    for (const name of names) taken.add(name);
    const plain = stem.replaceAll(' ', '_');
    const isFree = plain && !ports.has(plain);
    const [first, shares] = [at(names, 0), names.length];
    return { name: isFree ? plain : first, ports: names, shares, width: ports.get(first) ?? 0 };
  });
}

const sharedWithin = (ports: Map<string, number>, shares: number): Shared[] =>
  [...ports]
    .filter(([, width]) => width % shares === 0)
    .map(([name, width]) => ({ name, ports: [name], shares, width: width / shares }));

/** Those with more in shares come first, or a share might be left at zero unseen. */
export function maskingsOf(pins: Pins): Masking[] {
  const carriers = (ports: Map<string, number>): Map<string, number> =>
    new Map([...ports].filter(([port, width]) => width > 3 || !isControl(port)));
  const [allInputs, outputs] = [carriers(pins.inputs), carriers(pins.outputs)];
  // The mask in `data_mask` beside `data` is a share, but `z0` and `z1` are random.
  const inputFamilies = familiesIn(allInputs).filter(({ names }) => !names.every(looksRandom));
  const inFamilies = inputFamilies.flatMap(({ names }) => names);
  const hasLeftHalf = [...allInputs.keys()].some((port) => isNamed(port, 'left'));
  const random = [...pins.inputs.keys()].filter(
    (port) =>
      !inFamilies.includes(port) && (looksRandom(port) || (isNamed(port, 'right') && !hasLeftHalf)),
  );
  const inputs = new Map([...allInputs].filter(([port]) => !random.includes(port)));

  function variants(ins: Shared[], outs: Shared[], byName: boolean): Masking[] {
    const ofBlock = ins.filter(({ name }) => !isNamed(name, 'key'));
    // An output's shares are tried before the words of a plain result, which they may also be.
    const choices: [Shared[], Shared[]][] = [
      [ins, outs],
      [ofBlock, outs],
      [ins, []],
      [[], outs],
    ];
    return choices
      .filter(([some, others]) => some.length + others.length)
      .map(([some, others]) => ({ inputs: some, outputs: others, random, isNamed: byName }));
  }
  const apart = variants(
    sharedApart(inputFamilies, pins.inputs),
    sharedApart(familiesIn(outputs), pins.outputs),
    true,
  );
  // Beside a block in shares, another input as wide as its words would be taken for one of them.
  const sparing = apart.slice(0, 1).map((masking) => {
    const shared = masking.inputs.flatMap(({ ports }) => ports);
    const spares = [...inputs]
      .filter(
        ([port, width]) =>
          width >= leastPartBits && !isNamed(port, 'key') && !shared.includes(port),
      )
      .map(([port]) => port);
    return { ...masking, random: [...random, ...spares] };
  });
  const within = range(mostShares - 1).flatMap((index) =>
    variants(sharedWithin(inputs, index + 2), sharedWithin(outputs, index + 2), false),
  );
  const inside = random.length ? [{ inputs: [], outputs: [], random, isNamed: true }] : [];
  const all = [...apart.slice(0, 1), ...sparing, ...apart, ...within, ...inside];
  return [...new Map(all.map((masking) => [JSON.stringify(masking), masking])).values()];
}

/** The ports of the plain view. */
export function plainPins(pins: Pins, { inputs, outputs, random }: Masking): Pins {
  const side = (ports: Map<string, number>, shared: Shared[]): Map<string, number> =>
    new Map(
      [...ports].flatMap(([port, width]): [string, number][] => {
        const value = shared.find((each) => each.ports.includes(port));
        if (random.includes(port) || (value && value.ports[0] !== port)) return [];
        return [value ? [value.name, value.width] : [port, width]];
      }),
    );
  return { ...pins, inputs: side(pins.inputs, inputs), outputs: side(pins.outputs, outputs) };
}

/** The core with its masks and random inputs at zero, and the shares of its outputs joined. */
export function plainView(core: Circuit, { inputs, outputs, random }: Masking): Circuit {
  const view = rewired(core, (_, port, bits) => {
    const value = inputs.find(({ ports }) => ports.includes(port));
    if (random.includes(port) || (value && value.ports[0] !== port)) return bits.map(() => low);
    return value ? resized(bits.slice(0, value.width), bits.length) : bits;
  });
  function side(
    all: Circuit['inputs'],
    shared: Shared[],
    plain: (bits: Bits, value: Shared) => Bits,
  ): Circuit['inputs'] {
    return Object.fromEntries(
      Object.entries(all).flatMap(([port, bits]) => {
        const value = shared.find(({ ports }) => ports.includes(port));
        if (random.includes(port) || (value && value.ports[0] !== port)) return [];
        if (!value) return [[port, bits]];
        const shares = value.ports.flatMap((each) => all[each] ?? []);
        return [[value.name, plain(shares, value)]];
      }),
    );
  }
  return {
    ...view,
    inputs: side(view.inputs, inputs, (bits, { width }) => bits.slice(0, width)),
    outputs: side(view.outputs, outputs, (bits, { shares }) =>
      foldedShares(view.logic, bits, shares, 1),
    ),
  };
}

/** The protocol uses the ports in a way that does not go with their being shares. */
class Uneven extends Error {}

/** The place of each share, and their number if they are simply a whole port. */
function sharesAt(place: Place, shared: Shared[]): { places: Place[]; within?: number } {
  const values = place.map(({ port }) => shared.find(({ name }) => name === port));
  const [shares = 1, ...others] = new Set(values.map((value) => value?.shares ?? 1));
  if (others.length) throw new Uneven();
  if (shares > 1 && place.length === 1 && !place[0]?.span && values[0]?.ports.length === 1)
    return { places: [place], within: shares };
  const places = range(shares).map((share) =>
    place.map((slice, index): Place[0] => {
      const value = values[index];
      if (!value) return slice;
      if (value.ports.length > 1) return { ...slice, port: at(value.ports, share) };
      const [high, lowest] = slice.span ?? [value.width - 1, 0];
      return { ...slice, span: [share * value.width + high, share * value.width + lowest] };
    }),
  );
  return { places };
}

/** A protocol of the plain view as one of the core itself, without its random inputs. */
export function inShares(protocol: Protocol, { inputs, outputs }: Masking): Protocol | undefined {
  function drivesFor(drive: Drive): Drive[] {
    const { value } = drive;
    const { places, within } = sharesAt(drive.to, inputs);
    if (within ?? places.length > 1) {
      // A shared input that gets neither key nor block was no such input.
      if (typeof value !== 'object') throw new Uneven();
      if (within) return [{ ...drive, value: { ...value, shares: within } }];
      return places.map((to, share) => ({ ...drive, to, value: { ...value, share } }));
    }
    return [drive];
  }
  function takeFor(take: Take): Take {
    const { places, within } = sharesAt(take.from, outputs);
    const [from, otherShares] = [at(places, 0), places.slice(1)];
    return {
      ...{ ...take, from },
      ...(within && { shares: within }),
      ...(otherShares.length > 0 && { otherShares }),
    };
  }
  function stepFor(step: Step): Step {
    const awaited = step.guard.flatMap(({ on }) => on);
    if (outputs.some(({ name }) => awaited.some(({ port }) => port === name))) throw new Uneven();
    const take = step.take && takeFor(step.take);
    return { ...step, drives: step.drives.flatMap(drivesFor), ...(take && { take }) };
  }
  // A spare input that was taken for shares stays a spare.
  function lastingFor(drive: Drive): Drive[] {
    const spare = drive.value === 0n && inputs.find(({ name }) => name === drive.to[0]?.port);
    return spare ? spare.ports.map((port) => ({ ...drive, to: [{ port }] })) : drivesFor(drive);
  }
  try {
    return {
      ...protocol,
      always: protocol.always.flatMap(lastingFor),
      key: protocol.key.map(stepFor),
      block: protocol.block.map(stepFor),
      result: protocol.result.map(stepFor),
    };
  } catch (error) {
    if (error instanceof Uneven) return undefined;
    throw error;
  }
}
