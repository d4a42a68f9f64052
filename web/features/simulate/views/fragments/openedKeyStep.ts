// One step of SIMON's key schedule drawn on its own, with tags where its values come from and go to.
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Bound, Pin } from '../../../../ui/diagrams/model';
import type { Condition, Sheet } from '../../../../ui/diagrams/sheet';
import { simonKeyName } from './rows';
import { simonKeyStep } from './simonKeyStep';

export interface Opened {
  /** The instance of simon_key_step. */
  scope: string;
  /** The top left corner of the room that it takes. */
  origin: Point;
  /** The cycles in which its results are used. */
  when: Condition;
}

/** 104 units high. `first` names the oldest word as k[i+first]. */
export function openedSimonKeyStep(
  sheet: Sheet,
  { scope, origin, when }: Opened,
  keyWords: number,
  first = 0,
): void {
  const nameOf = (ahead: number): string => simonKeyName(first + ahead);
  const half = Math.max(sheet.widthOf(`${scope}.t`), 36) / 2 + 7;
  const pins = simonKeyStep(sheet, scope, keyWords, { x: origin.x + half, y: origin.y + 66 });
  const feed = (pin: Pin | undefined, ahead: number, value: Bound): void => {
    if (!pin) return;
    sheet.wire(
      sheet.tag({ x: pin.x, y: origin.y + 17 }, 'key', nameOf(ahead), { value }).bottom(),
      pin,
    );
  };
  feed(pins.newest, keyWords - 1, `${scope}.newest_i`);
  feed(pins.second, 1, `${scope}.second_i`);
  feed(pins.oldest, 0, `${scope}.oldest_i`);
  const value = `${scope}.key_o`;
  const sink = sheet.tag({ x: pins.out.x + 14, y: origin.y + 17 }, 'key', nameOf(keyWords), {
    value,
    when,
  });
  sheet.wire(pins.out, sink.bottom(), { value, label: false });
}
