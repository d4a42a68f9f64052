// Each figure of a sketch as a part of a diagram, in the shapes of the views that are drawn by hand.
import { max } from 'd3-array';
import { boxAround, type Point, textWidth } from '../../../ui/diagrams/geometry';
import { type Content, textAt, titled } from '../../../ui/diagrams/lettering';
import type { Part, Text } from '../../../ui/diagrams/model';
import { gateSize } from '../../../ui/diagrams/sheet';
import type { Readings } from './readings';
import type { Figure, Outlet } from './sketch';

/** Between two pins of one side. */
const pitch = 18;
export const pitchOf = ({ kind }: Figure): number => (kind === 'mux' ? 24 : pitch);
const lineHeight = 13;

/** Where a figure's centre is, and how far down its pins are. */
export interface Placing extends Point {
  inlets: number[];
  outlets: number[];
}

/** Of a path the end says most, and of any other text the start. */
function cut(text: string, most = 24): string {
  if (text.length <= most) return text;
  const count = /^\d+ × /.exec(text)?.[0] ?? '';
  return text.includes('.')
    ? `${count}…${text.slice(count.length + 1 - most)}`
    : `${text.slice(0, most - 1)}…`;
}

/** A value that is wider than one line is shown only where it is stored or enters. */
function brief(outlet: Outlet | undefined, readings: Readings): Content[] {
  const lines = outlet ? readings.lines(outlet) : [];
  return lines.length > 2 ? [] : lines;
}

/** The name above the wire that leaves a part, and the value below it, or above if it is alone. */
function outletLabel(
  outlet: Outlet | undefined,
  left: number,
  y: number,
  readings: Readings,
): Text[] {
  if (!outlet) return [];
  const { name, role } = outlet;
  const lines = brief(outlet, readings);
  const below = name || lines.length > 1;
  return [
    ...(name ? [textAt({ left, y: y - 9 }, cut(name, 16), { size: 'small', tone: role })] : []),
    ...lines.map((line, index) =>
      textAt({ left, y: below ? y + 10 + index * lineHeight : y - 10 }, line, { tone: role }),
    ),
  ];
}

/** Between several wires there is room for one small line. */
function outletLabels(outlets: Outlet[], left: number, place: Placing, readings: Readings): Text[] {
  if (outlets.length === 1) return outletLabel(outlets[0], left, place.y, readings);
  return outlets.flatMap((outlet, pin) => {
    const [y, style] = [
      (place.outlets[pin] ?? 0) - pitch / 2,
      { size: 'small', tone: outlet.role },
    ] as const;
    const name = outlet.name ? `${cut(outlet.name, 16)} ` : '';
    const [line, more] = readings.lines(outlet);
    return [
      ...(name ? [textAt({ left, y }, name, style)] : []),
      ...(line && !more
        ? [textAt({ left: left + textWidth(name.length, 'small'), y }, line, style)]
        : []),
    ];
  });
}

/** Over each wire that enters: the bits that it takes, or when it is selected. */
const inletLabels = ({ inlets }: Figure, place: Placing, left: number): Text[] =>
  inlets.flatMap((name, pin) => {
    const at = { right: left - 5, y: (place.inlets[pin] ?? 0) - 9 };
    return name
      ? textAt(at, cut(name, 44), {
          size: 'small',
          tone: name.startsWith('[') ? 'ink' : 'control',
        })
      : [];
  });

/** Small headings over the lines of a value. */
function boxed(
  kind: 'register' | 'box' | 'port' | 'tag',
  figure: Figure,
  place: Placing,
  headings: string[],
  values: Content[],
): Part {
  const pins = Math.max(figure.inlets.length, kind === 'port' ? 1 : figure.outlets.length);
  const lines = [...headings.map((heading) => cut(heading)), ...values];
  const width =
    2 * Math.ceil((max(values, ({ length }) => textWidth(length)) ?? 0) / 2) +
    (kind === 'register' ? 20 : 12);
  const part = titled(kind, place, figure.role, lines, { width, height: pins * pitch });
  const last = part.texts.at(-1) as Text;
  // All lines of a value look like its last.
  const texts = part.texts.map((text, line) =>
    line < headings.length
      ? text
      : textAt({ x: place.x, y: (text.box.top + text.box.bottom) / 2 }, lines[line] ?? '', last),
  );
  return { ...part, texts };
}

function mux(figure: Figure, place: Placing, readings: Readings): Part {
  const box = boxAround(place, 14, place.inlets.length * pitchOf(figure));
  const choices = (figure.choices ?? []).map((literal) => readings.isHigh(literal));
  const [first = '', ...others] = figure.title.split(' ');
  const caption = others.length > 1 ? [first, `${others[0]}…`] : [first, ...others];
  const [outlet] = figure.outlets;
  return {
    shape: {
      kind: 'mux',
      facing: 'right',
      inputs: place.inlets.map((y) => ({ x: box.left, y })),
      select: (moment) => choices.findIndex((isChosen) => isChosen(moment)),
    },
    box,
    role: figure.role,
    texts: [
      ...caption.filter(Boolean).map((name, line) => {
        const y = box.bottom + 7 + 10 * line;
        return textAt(outlet?.name ? { right: box.right, y } : { x: place.x, y }, cut(name, 14), {
          size: 'small',
          tone: 'control',
        });
      }),
      ...inletLabels(figure, place, box.left),
      ...(outlet?.name ? outletLabel(outlet, box.right + 5, place.y, readings) : []),
    ],
  };
}

function module(
  { title, inlets, outlets, role, opens = '' }: Figure,
  place: Placing,
  readings: Readings,
): Part {
  const [name = '', type = ''] = title.split('\n').map((line) => cut(line, 28));
  const names = [inlets, outlets.map((outlet) => outlet.name ?? '')].map((side) =>
    side.map((pin) => cut(pin, 14)),
  );
  const widths = names.map((side) => textWidth(max(side, ({ length }) => length) ?? 0, 'small'));
  const width = Math.max(
    textWidth(name.length),
    textWidth(type.length, 'small'),
    (widths[0] ?? 0) + (widths[1] ?? 0) + 8,
  );
  const box = boxAround(
    place,
    2 * Math.ceil(width / 2) + 12,
    Math.max(inlets.length, outlets.length) * pitch + 34,
  );
  const pin = { size: 'small', tone: 'muted' } as const;

  return {
    shape: { kind: 'module', path: opens },
    box,
    role,
    texts: [
      textAt({ x: place.x, y: box.top + 10 }, name),
      textAt({ x: place.x, y: box.bottom - 9 }, type, { size: 'small', tone: role }),
      ...place.inlets.map((y, index) =>
        textAt({ left: box.left + 4, y }, names[0]?.[index] ?? '', pin),
      ),
      ...place.outlets.map((y, index) =>
        textAt({ right: box.right - 4, y }, names[1]?.[index] ?? '', pin),
      ),
      ...outletLabels(
        outlets.map((outlet) => ({ ...outlet, name: undefined })),
        box.right + 5,
        place,
        readings,
      ),
    ],
  };
}

/** What it does, and beside that the name of the result, if it has one. */
function wiring(figure: Figure, place: Placing, readings: Readings): Part {
  const {
    title,
    role,
    outlets: [outlet],
  } = figure;
  if (!outlet?.name) return boxed('box', figure, place, [title], []);
  const name = cut(outlet.name, 16);
  const [value, more] = readings.lines(outlet);
  if (!value || more) return boxed('box', figure, place, [name, title], []);
  const part = boxed('box', figure, place, [`${title} ${name}`], [value]);
  const { box, texts } = part;
  const y = box.top + 10;
  return {
    ...part,
    texts: [
      textAt({ left: box.left + 5, y }, title, { size: 'small' }),
      textAt({ right: box.right - 5, y }, name, { size: 'small', tone: role }),
      ...texts.slice(1).map((text) => ({ ...text, tone: role })),
    ],
  };
}

function shapeOf(figure: Figure, place: Placing, readings: Readings): Part {
  const { kind, role, title, outlets, operation = 'xor' } = figure;
  const [outlet] = outlets;
  const headings = title.split('\n');
  const values = outlet ? readings.lines(outlet) : [];
  switch (kind) {
    case 'mux':
      return mux(figure, place, readings);
    case 'module':
      return module(figure, place, readings);
    case 'input':
    case 'output':
      return boxed('port', figure, place, headings, values);
    case 'tag':
      return boxed('tag', figure, place, headings, values.length > 1 ? [] : values);
    case 'constant': {
      const text = textAt(place, cut(title), { size: 'small' });
      return {
        shape: { kind: 'tag' },
        box: boxAround(place, 2 * Math.ceil(textWidth(cut(title).length, 'small') / 2) + 8, 14),
        role,
        texts: [text],
      };
    }
    case 'register':
      return boxed('register', figure, place, headings, values);
    case 'gate': {
      const box = boxAround(
        place,
        gateSize,
        place.inlets.length > 3 ? place.inlets.length * pitch + 8 : gateSize,
      );
      const count = /^\d+ ×/.exec(title)?.[0];
      const note = count
        ? [
            textAt({ left: box.right + 5, y: place.y + (outlet?.name ? -20 : 9) }, count, {
              size: 'small',
              tone: 'muted',
            }),
          ]
        : [];
      const label =
        count && !outlet?.name && values.length > 1
          ? []
          : outletLabel(outlet, box.right + 5, place.y, readings);
      return { shape: { kind: 'gate', operation }, box, role, texts: [...note, ...label] };
    }
    case 'join': {
      const box = boxAround(place, 4, place.inlets.length * pitch);
      const braces = textAt({ left: box.left - 3, y: box.top - 7 }, '{}', {
        size: 'small',
        tone: 'muted',
      });
      return {
        shape: { kind: 'join' },
        box,
        role,
        texts: [braces, ...inletLabels(figure, place, box.left)],
      };
    }
    case 'wiring':
      return wiring(figure, place, readings);
    default: {
      // The first line is the one that counts, but a box stresses its last.
      const part = boxed(
        kind === 'memory' ? 'register' : 'box',
        figure,
        place,
        headings.toReversed(),
        [],
      );
      const lines = part.texts.map((text) => ({
        ...text,
        box: {
          ...text.box,
          top: 2 * place.y - text.box.bottom,
          bottom: 2 * place.y - text.box.top,
        },
      }));
      const label = outletLabels(outlets, part.box.right + 5, place, readings);
      return {
        ...part,
        shape: kind === 'cloud' ? { kind } : part.shape,
        texts: [...lines, ...label],
      };
    }
  }
}

export function partOf(figure: Figure, place: Placing, readings: Readings): Part {
  const { kind, takes, hint, outlets } = figure;
  const stores = takes === undefined ? undefined : readings.isHigh(takes);
  return {
    ...shapeOf(figure, place, readings),
    hint,
    signal: kind === 'module' ? undefined : outlets[0]?.signal,
    takes: kind === 'output' ? () => true : stores,
  };
}
