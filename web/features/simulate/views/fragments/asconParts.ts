// Small parts for Ascon's diagrams, whose five lanes are too close for the usual ones.
import { type Box, centreOf, type Point, textWidth } from '../../../../ui/diagrams/geometry';
import type { Live } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import { boxAt, type Content, type Place, type Sheet, textAt } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';

/** Text that is one of a few. */
export const oneOf = (texts: string[], choice: Live<number | boolean>): Content => ({
  length: Math.max(...texts.map(({ length }) => length)),
  text: (moment) => texts[Number(choice(moment))] ?? '',
});

/** A step that is filled in the cycles in which it acts. */
export function lamp(
  sheet: Sheet,
  place: Place,
  role: Role,
  content: Content,
  acts: Live<boolean>,
  width = textWidth(content.length, 'small') + 10,
): Node {
  const box = boxAt(place, width, 16);
  const texts = [textAt(centreOf(box), content, { size: 'small' })];
  return sheet.add({ shape: { kind: 'state' }, box, role, texts, acts, given: true });
}

/** A frame whose title shares its line with the captions inside. */
export function panel(sheet: Sheet, box: Box, title: Content): void {
  const place: Point = { x: box.left + 8, y: box.top + 10 };
  const heading = textAt({ left: place.x, y: place.y }, title, { size: 'small', tone: 'data' });
  sheet.add({ shape: { kind: 'group' }, box, role: 'data', texts: [heading] });
}
