// One row of a file, or the form, as a result.
import { type DecimalMark, multiplied, type Written } from '../../../../lib/numbers';
import { quoted } from '../../../../lib/text';
import { areaMetrics, type OwnMetric, ownMetricSpecs } from '../metrics';
import { limits, type OwnResult } from '../point';
import { type Column, isText, type Measure, type TextField, unitFor } from './columns';
import { withoutMarkup } from './markup';
import { refuse, splitQuantity } from './numbers';
import { identifyTechnology, type OwnTechnology, technologyNamed } from './technology';

export interface Conventions {
  /** The user's choice, which settles numbers such as 1,234 and 1.234. */
  mark?: DecimalMark;
  /** The one that the file's other numbers show. */
  provenMark?: DecimalMark;
  /** Without either, whether 1.234 is decimal all the same. */
  pointIsDecimal?: boolean;
  /** For a row that names none. */
  technology?: string;
}

/** One line, without invisible characters. Joiners stay, as some scripts and emoji need them. */
export const tidy = (text: string): string =>
  /^[!-~]*$/.test(text)
    ? text
    : text
        .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .normalize();

const signs = String.raw`[\p{Pd}?.…]*|x+|#?n[/.]?a\.?|n[/.][rd]\.?|null|none|nan`;
const toCome = String.raw`t\.?b\.?[acdm]\.?|to ?do|wip|pending|unknown|missing|in progress|(?:coming )?soon`;
const phrases = String.raw`(?:to be|not(?: yet)?) \p{L}+(?: yet)?`;
const blank = new RegExp(`^[[(]?(?:${signs}|${toCome}|${phrases})[\\])]?$`, 'iu');

/** Empty, or what people write for a figure that they do not have. */
export const isBlank = (cell: string): boolean => blank.test(cell);

const unitNames = (metrics: OwnMetric[]): string =>
  metrics.map((metric) => ownMetricSpecs[metric].unit).join(' or ');

function onlyArea({ areas = areaMetrics }: OwnTechnology, about: string): OwnMetric {
  const [only, other] = areas;
  return only && !other ? only : refuse(`${about} needs a unit: ${unitNames(areas)}.`);
}

/** In GE or µm². No design is as small as the first, and hardly any as small as the second. */
const [absurdArea, unlikelyArea] = [10, 100];

/** `exponent` brings the digits to the unit of the metric. */
function settle(
  { digits, grouped, decimal }: Written,
  exponent: number,
  metric: OwnMetric,
  rules: Conventions,
  about: string,
): string {
  if (grouped === decimal) return decimal;
  const readWith = (mark: DecimalMark): string => (digits.includes(mark) ? decimal : grouped);
  if (rules.mark) return readWith(rules.mark);

  const { whole } = ownMetricSpecs[metric];
  const small = Number(`${decimal}e${exponent}`);
  const isAreaBelow = (least: number): boolean =>
    !whole && areaMetrics.includes(metric) && small < least;
  if ((whole && !Number.isInteger(small)) || isAreaBelow(absurdArea)) return grouped;
  if (rules.provenMark) return readWith(rules.provenMark);
  if (!whole && rules.pointIsDecimal && digits.includes('.')) return decimal;
  if ((whole && digits.endsWith(',000')) || isAreaBelow(unlikelyArea)) return grouped;
  return refuse(`${about} is ambiguous: ${Number(grouped)} or ${decimal}0? Write one of these.`);
}

function readFigure(
  { heading, unit: headingUnit, field }: Column & { field: Measure },
  cell: string,
  technology: OwnTechnology,
  rules: Conventions,
): [OwnMetric, number] {
  const about = `${heading} ${quoted(cell)}`;
  if (/^[-−–(] ?[\d.,]/.test(cell)) refuse(`${about} is negative.`);
  const split = splitQuantity(cell) ?? refuse(`${about} is not a number.`);
  const quantity = unitFor(field, split.unit) ? split : multiplied(split);
  const unit = quantity.unit || headingUnit;
  const [metric, power] = unit
    ? (unitFor(field, unit) ?? refuse(`${about} has a unit that does not fit this column.`))
    : [field === 'area' ? onlyArea(technology, about) : field, 0];
  if (areaMetrics.includes(metric) && technology.areas?.includes(metric) === false) {
    const [given, known] = [unitNames([metric]), unitNames(technology.areas)];
    refuse(`For ${quoted(technology.name)}, area is in ${known}, not in ${given}.`);
  }

  const { whole = false } = ownMetricSpecs[metric];
  // Under "Clock (MHz)", 10k could be 10 kHz or 10 GHz.
  if (
    quantity !== split &&
    (power || !(whole || metric === 'gates' || metric === 'cyclesPerBlock'))
  )
    refuse(`${about} has a unit that does not fit this column.`);
  const exponent = quantity.exponent + power;
  const digits = settle(quantity, exponent, metric, rules, about);
  // Scaling the text, not the number, keeps 12.3 kbps from becoming 0.012300000000000002.
  const value = Number(`${digits}e${exponent}`);
  if (value === 0 && metric !== 'flipFlops') refuse(`${about} must be above zero, or left empty.`);
  if (value > limits.figure || (value > 0 && value < 1 / limits.figure))
    refuse(`${about} is out of range.`);
  if (whole && !Number.isInteger(value))
    refuse(`${about} reads as ${value}, but must be a whole number.`);
  return [metric, value];
}

/** The cells are tidy, and may have markup, which only a note keeps. Throws a `Refusal` that names the first thing wrong. */
export function readResult(cells: [Column, string][], rules: Conventions): OwnResult {
  const textOf = (field: TextField): string => {
    const cell = cells.find(([column]) => column.field === field)?.[1] ?? '';
    const unstated = field === 'technology' && isBlank(withoutMarkup(cell));
    const written = unstated ? (rules.technology ?? '') : cell;
    const text = field === 'note' ? written : withoutMarkup(written);
    const most = field === 'note' ? limits.note : limits.name;
    if (text.length > most) refuse(`The ${field} is longer than ${most} characters.`);
    if (text.includes('\ufffd')) {
      refuse(`The ${field} ${quoted(text)} has an unreadable letter. Save the file as CSV UTF-8.`);
    }
    return text;
  };
  const name = textOf('name') || refuse('The name is missing.');
  const device = textOf('technology') || refuse('The technology is missing.');
  const technology = identifyTechnology(device);

  const metrics: OwnResult['metrics'] = {};
  for (const [column, written] of cells) {
    const { field } = column;
    if (isText(field)) continue;
    const cell = withoutMarkup(written);
    if (isBlank(cell)) continue;
    const [metric, value] = readFigure({ ...column, field }, cell, technology, rules);
    if ((metrics[metric] ?? value) !== value) {
      refuse(`${column.heading} ${quoted(cell)} contradicts another column.`);
    }
    metrics[metric] = value;
  }
  if (!Object.keys(metrics).length) refuse(`${quoted(name)} has no figure.`);
  return {
    name,
    technology: technologyNamed(device)?.id ?? device,
    cipher: textOf('cipher'),
    note: textOf('note'),
    metrics,
  };
}
