// The AND of a threshold implementation, and the wires that decide which share may read which.
import { at } from '../../../../lib/arrays';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Place, Sheet } from '../../../../ui/diagrams/sheet';
import { shareScope } from './shares';

export const shares = 3;

const nextOf = (share: number): number => (share + 1) % shares;

export const shareTitle = (share: number): string =>
  `Share ${share}: never reads share ${nextOf(nextOf(share))}`;

export function thresholdAnd(sheet: Sheet, share: number, place: Place): Node {
  const next = nextOf(share);
  const terms = `a${share}&b${share} ^ a${share}&b${next} ^ a${next}&b${share}`;
  const signal = `${shareScope(share)}product`;
  const box = sheet.box(place, 'data', [terms, sheet.value(signal)]);
  box.part.signal = signal;
  return box;
}

export interface Crossing {
  /** This share's a and b. */
  from: Pin;
  /** Where its AND takes those of the next share. */
  to: Pin;
}

/** `columns` are those of the wires: one for each share. */
export function crossShares(sheet: Sheet, crossings: Crossing[], columns: number[]): void {
  crossings.forEach(({ to }, share) => {
    sheet.wire(at(crossings, nextOf(share)).from, to, { via: [{ x: at(columns, share) }] });
  });
}
