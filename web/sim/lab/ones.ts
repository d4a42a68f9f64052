export const onesOf = (value: bigint): number => value.toString(2).replaceAll('0', '').length;
