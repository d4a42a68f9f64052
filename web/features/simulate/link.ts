// Between the view and its link. docs/guide/links.md lists the parameters.
import {
  bitsOf,
  byteOrders,
  type Cipher,
  type Kind,
  orderIn,
  orderProblem,
} from '../../ciphers/cipher';
import { readTyped } from '../../ciphers/hex';
import { modes } from '../../ciphers/message';
import type { Design } from '../../designs/design';
import { landingDesignId } from '../../designs/landing';
import { currentSignalName } from '../../designs/renamedSignals';
import { at } from '../../lib/arrays';
import { toHex } from '../../lib/bits';
import { quoted } from '../../lib/text';
import type { Address } from '../../ui/address/address';
import { Parameters } from '../../ui/address/parameters';
import { type Side, sides } from '../../ui/diagrams/view';
import { bytePairs, messageModes, readByteLink } from './bytes/byteForm';
import { type Flip, secondFits } from './difference/second';
import { type Form, mostBlocks, publishedForm, readCount, spell, stallChoices } from './form';
import { cycleLimits, type Pair, readWaveView, wavePairs, type WaveView } from './waves/waveLink';

export const tabs = ['registers', 'rounds', 'source', 'results', 'design', 'figures'] as const;
export const charts = ['stages', 'waves', 'toggles'] as const;

/** A bit of a round's result. `earlier` means the round before the one in progress. */
export interface TracedBit {
  word: string;
  bit: number;
  earlier: boolean;
}

/** All that the link holds. */
export interface LinkedView extends WaveView {
  design: Design;
  form: Form;
  /** Halves exist in cores with falling-edge registers. */
  cycle: number | 'end';
  tab: (typeof tabs)[number];
  chart: (typeof charts)[number];
  /** What a processor shows beside its listing. */
  side: Side;
  /** Whether the source covers the diagram. */
  wide: boolean;
  /** The round unit that is held open; otherwise the view follows the oldest block. */
  unit?: number;
  signal?: string;
  traced?: TracedBit;
}

export type LinkReading = { view: LinkedView; problems: string[] } | { unknownDesign: string };

function readFlip(parameters: Parameters, cipher: Cipher): Flip | undefined {
  const text = parameters.matching('flip', /^(block|key)\.\d{1,3}$/, 'like "block.5" or "key.5"');
  if (!text) return undefined;
  const [kind, bit] = text.split('.');
  const flip = { kind: kind as Kind, bit: Number(bit) };
  if (secondFits(flip, cipher)) return flip;
  parameters.problems.push(`The ${kind} has no bit ${bit} to flip.`);
  return undefined;
}

function readInputs(parameters: Parameters, { cipher, programmable, built }: Design): Form {
  const decrypt = parameters.flag('decrypt') || Boolean(built?.onlyDecrypts);
  const order = parameters.oneOf('order', byteOrders);
  const unknownOrder = orderProblem(cipher, order);
  if (unknownOrder) parameters.problems.push(unknownOrder);
  const fresh = publishedForm(cipher, decrypt, orderIn(cipher, order));
  const first = at(fresh.blocks, 0);
  if (built?.fixedKey !== undefined) first.key = spell(built.fixedKey, cipher, 'key', fresh.order);
  // Good hex is split into words again. Anything else stays as it is, for its field to explain.
  const tidy = (text: string, kind: Kind): string => {
    const reading = readTyped(text, cipher, kind);
    return reading.ok && !reading.note ? spell(reading.value, cipher, kind, 'paper') : text;
  };

  const texts = parameters.all('block');
  if (texts.length > mostBlocks) {
    parameters.problems.push(
      `It has ${texts.length} blocks; only the first ${mostBlocks} are used.`,
    );
  }
  const blocks = (texts.length ? texts : [first.text]).slice(0, mostBlocks).map((text, index) => {
    const key = index ? parameters.text(`key${index + 1}`) : (parameters.text('key') ?? first.key);
    const gap = parameters.text(`gap${index + 1}`) ?? '';
    return { text: tidy(text, 'block'), key: key === undefined ? key : tidy(key, 'key'), gap };
  });
  const powerUp = parameters.all('powerup').flatMap((text): [string, bigint][] => {
    const [, name, digits] = /^(.+):([\da-f]+)$/i.exec(text) ?? [];
    if (!name) parameters.refuse('powerup', text, 'like "busy:1"');
    return name ? [[name, BigInt(`0x${digits}`)]] : [];
  });
  const mode = parameters.optional('mode', [...new Set([...modes, ...messageModes])]);
  const bytes = readByteLink(parameters, cipher, { mode, decrypt, hasBlocks: texts.length > 0 });
  if (mode && cipher.aead && !bytes) parameters.refuse('mode', mode, 'left out for this cipher');
  const otherKey = parameters.text('otherkey');
  return {
    ...fresh,
    seeded: parameters.text('seeded'),
    seed: parameters.text('seed'),
    second: otherKey === undefined ? readFlip(parameters, cipher) : { key: tidy(otherKey, 'key') },
    blocks,
    powerUp: powerUp.length ? powerUp : undefined,
    bytes,
    mode: modes.find((each) => each === mode && !bytes && !cipher.aead) ?? 'ecb',
    stalls: parameters.oneOf('stalls', stallChoices),
    program: programmable ? parameters.text('program') : undefined,
    iv: tidy(parameters.text('iv') ?? fresh.iv, 'block'),
  };
}

export const designIdIn = ({ path }: Address): string =>
  path.split('/').slice(2).join('/') || landingDesignId;

export function readLink(address: Address, find: (id: string) => Design | undefined): LinkReading {
  const id = designIdIn(address);
  const design = find(id);
  if (!design) return { unknownDesign: quoted(id) };

  const parameters = new Parameters(address.query);
  const form = readInputs(parameters, design);
  const cycle = parameters.numberOrEnd('cycle', cycleLimits) ?? 0;
  const unit = parameters.number('unit', { least: 0, most: 999 });
  const bit = parameters.matching('bit', /^-?[a-z]+\d?\.\d{1,3}$/, 'like "x.5"');
  const [word = '', index] = bit?.replace('-', '').split('.') ?? [];
  const named = parameters.text('signal');
  const signal = named && currentSignalName(design, named);
  const view: LinkedView = {
    design,
    form,
    cycle,
    tab: parameters.oneOf('tab', tabs),
    chart: parameters.oneOf('chart', charts),
    side: parameters.oneOf('side', sides),
    wide: parameters.flag('wide'),
    unit,
    signal,
    ...readWaveView(parameters, design, signal),
    traced:
      bit === undefined ? undefined : { word, bit: Number(index), earlier: bit.startsWith('-') },
  };
  parameters.noteUnknown();
  return { view, problems: parameters.problems };
}

// Every step writes the link, and reading 256 blocks again each time would cost a frame.
const writtenForms = new WeakMap<Form, Pair[]>();

function formPairs(form: Form, { cipher }: Design): Pair[] {
  const compact = (text: string, kind: Kind): string => {
    const reading = readTyped(text, cipher, kind);
    return reading.ok ? toHex(reading.value, bitsOf(cipher, kind)) : text;
  };
  const digits = (name: 'seeded' | 'seed'): Pair[1] =>
    (readCount(name, form[name]).value ?? form[name]) || undefined;
  const { bytes, second, powerUp = [] } = form;
  const { mode } = bytes ?? form;
  const blockPairs = (): Pair[] =>
    form.blocks.flatMap(({ text, key, gap }, index): Pair[] => [
      [index ? `key${index + 1}` : 'key', key !== undefined && compact(key, 'key')],
      [`gap${index + 1}`, gap !== '' && gap],
      ['block', compact(text, 'block')],
    ]);
  return [
    ...(bytes
      ? [
          ['key', compact(at(form.blocks, 0).key ?? '', 'key')] as Pair,
          ...bytePairs(bytes, form.decrypt),
        ]
      : blockPairs()),
    ['decrypt', form.decrypt && 1],
    ['order', form.order !== 'paper' && form.order],
    ['mode', !bytes && mode !== 'ecb' && mode],
    ['iv', (mode === 'ctr' || mode === 'cbc') && compact(form.iv, 'block')],
    ['stalls', form.stalls !== '0' && form.stalls],
    ['seeded', !bytes && digits('seeded')],
    ['seed', !bytes && digits('seed')],
    ['flip', second && 'bit' in second && `${second.kind}.${second.bit}`],
    ['otherkey', second && 'key' in second && compact(second.key, 'key')],
    ...powerUp.map(([name, value]): Pair => ['powerup', `${name}:${value.toString(16)}`]),
  ];
}

/** Always names the key and the blocks, and otherwise only what differs from the default. */
export function linkTo(view: LinkedView): Address {
  const { design, form, cycle, tab, chart, side, wide, unit, signal, traced } = view;
  const inputs = writtenForms.get(form) ?? formPairs(form, design);
  writtenForms.set(form, inputs);
  const pairs: Pair[] = [
    ...inputs,
    ['cycle', cycle],
    ['tab', tab !== tabs[0] && tab],
    ['chart', chart !== charts[0] && chart],
    ['side', Boolean(design.programmable) && side !== sides[0] && side],
    ['wide', tab === 'source' && wide && 1],
    ['unit', unit],
    ['signal', signal],
    ...wavePairs(view, signal),
    ['bit', traced && `${traced.earlier ? '-' : ''}${traced.word}.${traced.bit}`],
    ['program', form.program],
  ];
  const given = pairs.filter(([, value]) => value !== undefined && value !== false);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return { path: `/simulate/${design.id}`, query };
}
