/** Another way to take the text, and the digits that it gives. */
export interface Choice {
  label: string;
  digits: string;
}

export type HexReading =
  | { ok: true; value: bigint; note?: string; choices?: Choice[] }
  /** `padded` is the text with zeros in front, to offer when only digits are missing. */
  | { ok: false; problem: string; padded?: string; choices?: Choice[] };

export const refuse = (problem: string): HexReading & { ok: false } => ({ ok: false, problem });
