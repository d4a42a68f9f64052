// Digits with the separators that people and spreadsheets put in them.

export type DecimalMark = '.' | ',';

const grammars = {
  '.': /^(\d*|[1-9]\d{0,2}([,'’_ ])(?:\d{2}\2)*\d{3}(?:\2\d{3})*)(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}([.'’_ ])\d{3}(?:\2\d{3})*)(?:,(\d*))?$/,
};

/** The digits as JavaScript writes them, if they make a number with this decimal mark. */
export function plainDigits(digits: string, mark: DecimalMark): string | undefined {
  const [, whole = '', , fraction = ''] = grammars[mark].exec(digits) ?? [];
  return whole || fraction ? `${whole.replace(/\D/g, '')}.${fraction}` : undefined;
}

/**
 * What the digits mean, if they make a number. The two differ only for such as "1,234", where the
 * caller must settle whether the mark groups thousands.
 */
export function meaningsOf(digits: string): { grouped: string; decimal: string } | undefined {
  const [point, comma] = [plainDigits(digits, '.'), plainDigits(digits, ',')];
  const [grouped, decimal] = digits.includes(',') ? [point, comma] : [comma, point];
  const either = grouped ?? decimal;
  return either ? { grouped: either, decimal: decimal ?? either } : undefined;
}
