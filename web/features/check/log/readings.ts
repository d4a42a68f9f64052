// Makes series of a log's numbers. They can be joined in many ways, and the model's values say which.
import { groups, sort, sum } from 'd3-array';
import type { Cipher } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { computedHits, follow } from '../match/follow';
import type { Series } from '../match/series';
import { paperOrder } from '../model/orders';
import type { Reference } from '../model/reference';
import { roundKeyBits } from '../model/tracks';
import type { Cell, Table } from './cells';
import { rightHalfOf, type Role, roleOf } from './labels';

/** The cells of each value, from its highest piece to its lowest. */
interface Layout {
  values: Cell[][];
  /** Each value has the same place on its line, and is not cut from a stream of numbers. */
  inPlace: boolean;
  /** Its pieces have labels that do not belong together, so only right values can vouch for it. */
  odd?: boolean;
  /** It is a part of a longer run of numbers under one label. */
  cut?: boolean;
  /** It leaves out numbers that do not fit. */
  partial?: boolean;
}

export interface Reading extends Series, Layout {
  radix: 2 | 10 | 16;
  role?: Role;
}

/** By how many bits a cell falls short of a piece. It is negative if it cannot be one. */
function slack({ digits, prefixed }: Cell, bits: number, radix: number): number {
  if (radix === 16) return bits - 4 * digits.length;
  if (prefixed || digits.length > 256) return -1;
  if (radix === 2) return /^[01xzu]+$/.test(digits) && digits.length === bits ? 0 : -1;
  return /^\d+$/.test(digits) ? bits - BigInt(digits).toString(2).length : -1;
}

function valueOf(cells: Cell[], bits: number, radix: number): bigint | undefined {
  if (cells.some(({ digits }) => /[^\da-f]/.test(digits))) return undefined;
  return cells.reduce((value, { digits, negative }) => {
    const piece = BigInt((radix === 16 ? '0x' : radix === 2 ? '0b' : '') + digits);
    return (
      (value << BigInt(bits)) | BigInt.asUintN(bits, negative && radix === 10 ? -piece : piece)
    );
  }, 0n);
}

const chunks = <T>(items: T[], size: number): T[][] =>
  range(Math.floor(items.length / size)).map((index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** With a wider table, the lines are a stream of values and not columns. */
const mostColumns = 50;

function inColumns(table: Table, pieces: number): Layout[] {
  const first = at(table, 0);
  const label = (column: number): string | undefined => first[column]?.label;
  return range(first.length > mostColumns ? 0 : Math.max(0, first.length - pieces + 1)).flatMap(
    (start) => {
      const end = start + pieces;
      const isCut = label(start - 1) === label(start) || label(end) === label(end - 1);
      if (table.length === 1 && isCut) return [];
      const odd = label(start) !== label(end - 1);
      return { values: table.map((row) => row.slice(start, end)), inPlace: true, odd, cut: isCut };
    },
  );
}

/** Four lines of four bytes, by columns, as FIPS 197 prints a state. */
const inGrids = (table: Table): Layout[] =>
  range(Math.max(0, Math.min(mostColumns, at(table, 0).length) - 3)).map((start) => ({
    values: chunks(table, 4).map((rows) =>
      range(16).map((cell) => at(at(rows, cell % 4), start + (cell >> 2))),
    ),
    inPlace: true,
  }));

/** Halves that go by name, such as `x_q` and `y_q`: each left one with the nearest right one. */
function inHalves(cells: Cell[]): Layout[] {
  const runs = groups(cells, ({ line, label }) => `${line} ${label}`).map(([, run]) => run);
  const halves = runs.flatMap((left, index) => {
    const { label, line } = at(left, 0);
    const name = rightHalfOf(label);
    const near = name
      ? [...runs.slice(index + 1, index + 4), ...runs.slice(Math.max(0, index - 3), index)]
      : [];
    const rights = near.filter(
      (run) => run.length === left.length && ` ${run[0]?.label}`.endsWith(` ${name}`),
    );
    const right = rights.find((run) => run[0]?.line === line) ?? rights[0];
    return right ? [[...left, ...right]] : [];
  });
  return groups(halves, (value) => `${value.length} ${value[0]?.label}`).map(([, values]) => ({
    values,
    inPlace: true,
  }));
}

/** Every way to read values of one width: whole, or in equal pieces down to digits. */
function readingsOf(tables: Table[], cells: Cell[], bits: number, cipher: Cipher): Reading[] {
  const byLabel = (some: Cell[]): Cell[][] =>
    groups(some, ({ label }) => label).map(([, stream]) => stream);
  // A stray number would shift all the pieces of a long list, so its lines are also read by themselves.
  const lists = tables
    .filter((table) => at(table, 0).length > mostColumns)
    .flatMap((table) => byLabel(table.flat()));
  const streams = [...byLabel(cells), ...lists];
  const halves = bits === cipher.blockBits ? inHalves(cells) : [];
  const divisors = range(33).filter((pieces) => bits % (8 * pieces) === 0 || bits === 4 * pieces);
  return ([16, 10, 2] as const).flatMap((radix) =>
    divisors.flatMap((pieces) => {
      const each = bits / pieces;
      const isFull = (cell: Cell): boolean => {
        const short = slack(cell, each, radix);
        return (
          short >= 0 &&
          short <=
            (each > 16
              ? Math.max(8, radix === 10 ? each / 4 : 0)
              : each > 8
                ? 4
                : radix === 10
                  ? 1
                  : 0)
        );
      };
      if (!cells.some(isFull)) return [];
      // A number that has lost its zeros may be short, but not just as long as a half or a quarter in whole bytes.
      const fits = (cell: Cell): boolean => {
        const short = slack(cell, each, radix);
        return (
          short >= 0 &&
          !(
            radix === 16 &&
            each > 16 &&
            short % 8 === 0 &&
            [each / 2, (3 * each) / 4].includes(short)
          )
        );
      };
      const isItem = (cell: Cell): boolean =>
        fits(cell) && (cell.prefixed || each <= 8 || 2 * slack(cell, each, radix) <= each);
      const isBlock = bits === cipher.blockBits;
      const layouts = [
        ...halves.filter(({ values }) => isBlock && values[0]?.length === pieces),
        ...(isBlock && pieces === 16 && cipher.gridByColumns ? tables.flatMap(inGrids) : []),
        ...tables.flatMap((table) => inColumns(table, pieces)),
        ...streams.flatMap((stream): Layout | [] => {
          const items = stream.filter(isItem);
          // A list of x alone is no list of states.
          const isHalf = pieces === 2 && isBlock && rightHalfOf(stream[0]?.label ?? '');
          return items.length % pieces || isHalf
            ? []
            : {
                values: chunks(items, pieces),
                inPlace: false,
                partial: items.length < stream.length,
              };
        }),
      ];
      return layouts.flatMap((layout): Reading | [] => {
        const values = layout.values.filter((value) => value.every(fits));
        const isPiece = (piece: number): boolean =>
          values.some((value) => isFull(at(value, piece)));
        const full = range(pieces).filter(isPiece).length;
        if (
          !full ||
          (2 * full < pieces + (layout.cut ? pieces : 0) &&
            each > 8 &&
            !values.flat().every(({ prefixed }) => prefixed))
        )
          return [];
        const first = at(at(values, 0), 0);
        const observations = values.map((value) => {
          const { line, column, round } = at(value, 0);
          return { value: valueOf(value, each, radix), place: { line, column }, round };
        });
        const partial = layout.partial || 3 * values.length < 2 * layout.values.length;
        return {
          ...layout,
          values,
          partial,
          name: first.label,
          bits,
          observations,
          radix,
          role: roleOf(first),
        };
      });
    }),
  );
}

/** A log's readings for one cipher, those that look likeliest first. */
export function readingsFor(tables: Table[], cipher: Cipher): Reading[] {
  const { blockBits, keyBits, blockWords } = cipher;
  const cells = sort(tables.flat(2), ({ line }) => line);
  const widths = new Set([blockBits, roundKeyBits(cipher), keyBits, at(blockWords, 0).bits]);
  const suits = ({ role, bits }: Reading): boolean =>
    bits === (role === 'key' ? keyBits : role === 'roundKey' ? roundKeyBits(cipher) : blockBits);
  // Decimal digits are hex digits too, but so many of them in a row are no chance.
  const areDecimal = (some: Cell[]): boolean =>
    some.every(({ digits, prefixed }) => !prefixed && /^(0|[1-9]\d*)$/.test(digits)) &&
    sum(some, ({ digits }) => digits.length) > 16;
  const allDecimal = areDecimal(cells.filter(({ digits }) => digits.length > 3));
  const isDecimal = ({ values }: Reading): boolean =>
    allDecimal
      ? values.flat().every(({ digits }) => /^\d+$/.test(digits))
      : areDecimal(values.flat());
  return sort(
    [...widths].flatMap((bits) => readingsOf(tables, cells, bits, cipher)),
    ({ partial }) => partial,
    (reading) =>
      reading.radix === 2 && reading.observations.some(({ value }) => value)
        ? 0
        : reading.radix === 2
          ? 2
          : isDecimal(reading) === (reading.radix === 10)
            ? 1
            : 2,
    (reading) => !(reading.role && suits(reading)),
    ({ inPlace }) => !inPlace,
    (reading) => !suits(reading),
    ({ cut }) => Boolean(cut),
  );
}

/**
 * The designers of SIMON call the states Pt[0], Pt[1] and so on, and a register of any name is the state if
 * it starts with the input and ends with the output. Both have a value for each round.
 */
function isStateByPlace(reading: Reading, all: Reading[], reference: Reference): boolean {
  const { blockBits, rounds } = reference.cipher;
  const valuesOf = (some: Reading[]): Set<bigint | undefined> =>
    new Set(
      some.flatMap(({ bits, observations }) =>
        bits === blockBits ? observations.flatMap(({ value }) => value || []) : [],
      ),
    );
  const withRole = (...roles: Role[]): Reading[] =>
    all.filter(({ role }) => role && roles.includes(role));
  const values = [...valuesOf([reading])];
  if (values.length < Math.max(3, rounds - 1)) return false;
  if (reading.role === 'plaintext')
    return values.length <= rounds + 3 && valuesOf(all).size < values.length + 4;
  return (
    !reading.role &&
    valuesOf(withRole('input', 'plaintext')).has(values[0]) &&
    valuesOf(withRole('output', 'ciphertext')).has(values.at(-1))
  );
}

/** A stream can gather a few more right values than a column, by mixing it with its neighbours. */
const inPlaceBonus = 1.3;

/** The reading that follows the model furthest, then the best of the numbers that are left, and so on. */
export function chosenFrom(readings: Reading[], reference: Reference): Reading[] {
  const scored = readings.map((reading) => {
    const [course] = follow(reference, reading).courses;
    const pieces = at(reading.values, 0).length;
    const isWhole = course && !course.track.piece && course.track.kind !== 'term';
    const hits =
      course &&
      (isWhole ? reading.bits >= 24 || course.firm : course.firm && computedHits(course) > 1)
        ? course.hits
        : [];
    // Zeros are right in any layout.
    const telling = hits.filter(({ index }) => course?.track.entries[index]?.value).length;
    const score = telling * pieces * (reading.inPlace ? inPlaceBonus : 1);
    return { reading, score, reordered: score > 0 && course?.order !== paperOrder };
  });
  const used = new Set<Cell>();
  const chosen = sort(
    scored,
    ({ score }) => -score,
    ({ reordered }) => reordered,
  ).flatMap(({ reading, score }) => {
    const cells = reading.values.flat();
    if ((reading.odd && !score) || cells.some((cell) => used.has(cell))) return [];
    for (const cell of cells) used.add(cell);
    return reading;
  });
  const own = sort(chosen, ({ values }) => values[0]?.[0]?.line).filter(
    ({ role }) => role !== 'expected',
  );
  return own.map((reading) =>
    isStateByPlace(reading, own, reference) ? { ...reading, role: 'state' } : reading,
  );
}
