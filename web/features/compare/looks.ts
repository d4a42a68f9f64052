// A cipher, a family and a source each look the same in every chart.
import { cipherTitle } from '../../ciphers/cipher';
import { type Design, designTitle, keyLifetimeOf } from '../../designs/design';
import { doubtAbout } from '../../results/built';
import type { Architecture, CipherFamily } from '../../results/published/point';
import type { MarkStyle } from '../../ui/charts/shapes';
import { seriesColour } from '../../ui/roles';
import { phrase } from './conditions/conditionWords';
import type { Entry } from './entries/entry';
import { keyTag } from './entries/keyWords';
import { mostPins } from './view';

/** SPECK and RECTANGLE have a stem, as their labels do not tell them from SIMON. With one, a colour serves twice. */
export const cipherLooks: Record<CipherFamily, Pick<MarkStyle, 'colour' | 'stem'>> = {
  SIMON: { colour: seriesColour(0) },
  SPECK: { colour: seriesColour(1), stem: 135 },
  RECTANGLE: { colour: seriesColour(2), stem: -45 },
  AES: { colour: seriesColour(3) },
  PRESENT: { colour: seriesColour(4) },
  LED: { colour: seriesColour(5) },
  TWINE: { colour: 'var(--ink)' },
  GIFT: { colour: seriesColour(4), stem: 45 },
  Ascon: { colour: seriesColour(3), stem: -135 },
};

export const familyShapes: Record<Architecture, MarkStyle['shape']> = {
  Serial: 'square',
  Iterative: 'circle',
  Unrolled: 'triangle',
  'Partial pipeline': 'wedge',
  'Full pipeline': 'diamond',
  'Key-agile pipeline': 'star',
  Software: 'cross',
  Other: 'bar',
};

export const yourLook: MarkStyle = { shape: 'saltire', colour: 'var(--cursor)' };

/** Small enough to sit inside the hollow mark of its origin. */
export const twinScale = 0.8;

export const lookOf = ({ source, cipher, family }: Entry): MarkStyle =>
  source === 'yours'
    ? yourLook
    : {
        ...cipherLooks[cipher as CipherFamily],
        shape: familyShapes[family],
        hollow: source === 'published',
        ...(source === 'live' && { scale: twinScale, stem: undefined }),
      };

const pinShapes = ['circle', 'square', 'triangle', 'diamond'] as const;

export const pinLook = (index: number): MarkStyle => ({
  shape: pinShapes[index] ?? 'circle',
  colour: seriesColour(index),
});

/** Names the cipher only if the pinned designs differ in it. */
export function pinTitle(design: Design, pins: Design[]): string {
  const cipher = cipherTitle(design.cipher);
  const alike = pins.every((pin) => cipherTitle(pin.cipher) === cipher);
  const tag = phrase(
    design.built && 'yours',
    doubtAbout(design)?.title,
    design.component ? 'not a cipher' : keyTag(keyLifetimeOf(design)),
  );
  return `${alike ? '' : `${cipher}: `}${designTitle(design)}${tag ? ` (${tag})` : ''}`;
}

/** Which design a further pin would push out, if any. */
export const pinWarning = (pins: Design[]): string =>
  pins[0] && pins.length === mostPins ? `It takes the place of ${pinTitle(pins[0], pins)}.` : '';

export const pinHint = (pins: Design[]): string =>
  `Pin it for the race. ${pinWarning(pins)}`.trim();

export const simulateLink = ({ id }: Design): string => `#/simulate/${id}`;
