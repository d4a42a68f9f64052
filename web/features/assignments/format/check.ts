// A `check` block. Whatever the starter's text can show to be wrong is refused here, with its line.
import * as z from 'zod/mini';
import type { CipherModel } from '../../../ciphers/cipher';
import { ciphersNamed } from '../../../ciphers/models';
import { errorText } from '../../../lib/errors';
import { fields, insideOf, LineError, readYaml, someText } from '../../../lib/markdownFile';
import { count, inWords, quoted } from '../../../lib/text';
import { isBlankProtocol, parseProtocol } from '../../build/protocol/language/parse';
import { drivesOf, setsDirection } from '../../build/protocol/language/protocol';
import { findPart, partsOf } from '../assess/parts';
import type { Check, CoreCheck, LogicCheck } from '../assignment';
import { goalsSchema, readGoals } from './goals';
import { type Fence, type Modules, modulesIn, type Signal } from './starter';

const checkSchema = fields({
  title: z.optional(someText),
  top: z.optional(someText),
  cipher: z.optional(someText),
  part: z.optional(someText),
  ports: z.optional(z.record(z.string(), someText)),
  directions: z.optional(z.union([z.string(), z.array(z.string())])),
  protocol: z.optional(someText),
  goals: z.optional(goalsSchema),
});

type Typed = z.infer<typeof checkSchema>;

/** Refuses the check at the line of a field. */
type Refuse = (message: string, ...field: string[]) => never;

/** Stands for a width that only a build could tell. It is wider than any key. */
const anyWidth = 1024;

function cipherOf(typed: string, refuse: Refuse): CipherModel {
  let named: CipherModel[];
  try {
    named = ciphersNamed(typed);
  } catch (error) {
    return refuse(errorText(error), 'cipher');
  }
  const [cipher, other] = named;
  return cipher && !other
    ? cipher
    : refuse(`Choose one of ${inWords(named.map(({ name }) => name))}.`, 'cipher');
}

function partOf(typed: Typed, signals: Signal[], refuse: Refuse): LogicCheck['reference'] {
  const cipher = cipherOf(typed.cipher ?? refuse('A part needs its "cipher".', 'part'), refuse);
  const part =
    findPart(cipher, typed.part?.toLowerCase().replace(/[ _]/g, '-') ?? '') ??
    refuse(
      `${cipher.name} has no part ${quoted(typed.part ?? '')}, only ${inWords(partsOf(cipher).map(({ name }) => name))}.`,
      'part',
    );
  const names = [...part.inputs, ...part.outputs].map(({ name }) => name);
  const stray = Object.keys(typed.ports ?? {}).find((name) => !names.includes(name));
  if (stray)
    refuse(`The part has no word ${quoted(stray)}, only ${inWords(names)}.`, 'ports', stray);

  const ports: Record<string, string> = {};
  for (const direction of ['input', 'output'] as const) {
    for (const { name, bits, isSpare } of part[`${direction}s`]) {
      const given = typed.ports?.[name];
      const field = given ? ['ports', name] : ['part'];
      const port = signals.find(
        (each) => each.name === (given ?? name) && each.direction === direction,
      );
      if (!port && isSpare && !given) continue;
      if (!port)
        return refuse(
          `${typed.top} has no ${direction} ${quoted(given ?? name)}. Under "ports", say which port is the part's ${name}.`,
          ...field,
        );
      if (port.width && port.width !== bits)
        refuse(
          `${port.name} has ${count(port.width, 'bit')}, but the part's ${name} has ${bits}.`,
          ...field,
        );
      if (Object.values(ports).includes(port.name))
        refuse(`${port.name} cannot be two words of the part.`, ...field);
      ports[name] = port.name;
    }
  }
  return { cipher: cipher.name, part: part.name, ports };
}

function ownReference(
  top: string,
  signals: Signal[],
  verilog: string,
  refuse: Refuse,
): LogicCheck['reference'] {
  const own =
    modulesIn([verilog]).get(top) ??
    refuse(`A check needs a "cipher", or else a reference block with the module ${top}.`, 'top');
  const portsOf = (all: Signal[]): string =>
    inWords(all.flatMap(({ name, direction }) => (direction ? `${direction} ${name}` : [])).sort());
  if (portsOf(own) !== portsOf(signals))
    refuse(
      `${top} has ${portsOf(signals)} in the starter, but ${portsOf(own)} in the reference.`,
      'top',
    );
  return { verilog };
}

function directionsOf({ directions = 'encrypt' }: Typed, refuse: Refuse): CoreCheck['directions'] {
  const words = [directions]
    .flat()
    .join()
    .toLowerCase()
    .split(/[\s,]+/);
  const known = (['encrypt', 'decrypt'] as const).filter((each) => words.includes(each));
  return known.length === new Set(words).size
    ? known
    : refuse('Write encrypt, decrypt, or [encrypt, decrypt].', 'directions');
}

/** `line` is that of the field, below which the protocol starts. Gives whether it can set the direction. */
function vetProtocol(text: string, signals: Signal[], line: number): boolean {
  const named = /^\s*clock\s+([\w$]+)/im.exec(text)?.[1];
  const widths = (direction: string): Map<string, number> =>
    new Map(
      signals
        .filter((signal) => signal.direction === direction)
        .map(({ name, width }) => [name, width || anyWidth]),
    );
  const inputs = widths('input');
  if (named && !inputs.delete(named))
    throw new LineError(line, `The protocol's clock ${quoted(named)} is no input of the starter.`);
  const { protocol, problems } = parseProtocol(text, {
    inputs,
    outputs: widths('output'),
    clock: named,
  });
  if (protocol) return drivesOf(protocol).some(setsDirection);
  const { message, advice, place } = problems[0] ?? {};
  throw new LineError(line + (place?.line ?? 0), [message, advice].join(' ').trim());
}

/** `reference` is the text of the file's own reference modules. */
export function readCheck(fence: Fence, modules: Modules, reference: string): Check {
  const { data: typed, lineOf } = readYaml(checkSchema, insideOf(fence));
  const refuse: Refuse = (message, ...field) => {
    throw new LineError(lineOf(...field), message);
  };
  const { top, protocol } = typed;
  const signals =
    top === undefined
      ? []
      : (modules.get(top) ?? refuse(`The starter has no module ${quoted(top)}.`, 'top'));
  const goals = readGoals(typed.goals ?? {}, (name) => lineOf('goals', name));
  if (typed.ports && !typed.part) refuse('"ports" belongs to a check with a "part".', 'ports');

  if (typed.cipher === undefined || typed.part) {
    if (top === undefined)
      return refuse('A check needs a "cipher", and one of logic needs a "top".');
    for (const field of ['protocol', 'directions'] as const)
      if (typed[field])
        refuse(`"${field}" is for a core: a check with a "cipher" and no "part".`, field);
    for (const goal of ['cycles', 'latency'] as const)
      if (goal in goals) refuse('Logic without a clock takes no cycles.', 'goals', goal);
    return {
      kind: 'logic',
      title: typed.title ?? top,
      top,
      goals,
      reference: typed.part
        ? partOf(typed, signals, refuse)
        : ownReference(top, signals, reference, refuse),
    };
  }

  const cipher = cipherOf(typed.cipher, refuse).name;
  const directions = directionsOf(typed, refuse);
  if (protocol !== undefined) {
    if (top === undefined) refuse('A check with a protocol needs a "top".', 'protocol');
    if (isBlankProtocol(protocol)) refuse('The protocol has only comments.', 'protocol');
    if (!/^\s*protocol\s*:\s*\|/m.test(fence.text))
      refuse('Write "protocol: |", and indent its lines below that.', 'protocol');
    if (!vetProtocol(protocol, signals, lineOf('protocol')) && directions.length > 1)
      refuse(
        'For both directions, the protocol must set an input to "decrypt" or "encrypt".',
        'directions',
      );
  }
  return {
    kind: 'core',
    title: typed.title ?? top ?? 'The core',
    cipher,
    top,
    protocol,
    directions,
    goals,
  };
}
