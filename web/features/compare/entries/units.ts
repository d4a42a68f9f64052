import { format } from 'd3-format';

const formats = new Map<number, (value: number) => string>();

/** With the prefix that suits the value: "142.2 Mbps". */
export function formatSi(value: number, unit: string, digits = 4): string {
  const write = formats.get(digits) ?? format(`.${digits}~s`);
  formats.set(digits, write);
  return write(value).replace(/[a-zµ]?$/i, (prefix) => ` ${prefix}${unit}`);
}

export const formatCount = format(',.2~f');
export const formatHertz = (hertz: number): string => formatSi(hertz, 'Hz');
export const formatSeconds = (seconds: number): string =>
  seconds < 1 ? formatSi(seconds, 's') : `${formatCount(seconds)} s`;
