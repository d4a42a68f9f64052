const units = ['bytes', 'kB', 'MB', 'GB', 'TB', 'PB'];

/** "840 kB", "1.2 GB". */
export function sizeInWords(bytes: number): string {
  const rounded = Number(bytes.toPrecision(3));
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, rounded)) / 3));
  return `${(rounded / 1000 ** power).toLocaleString('en')} ${units[power]}`;
}
