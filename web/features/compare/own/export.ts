import { csvText } from '../../../lib/csv';
import { downloadCsv } from '../../../ui/downloadCsv';
import { limits, type OwnResult } from './point';
import { csvRows } from './reading/csv';

/** Halves the results until each part makes a file that is small enough to be read back. */
export function readableParts(results: OwnResult[]): OwnResult[][] {
  if (new Blob(['\ufeff', csvText(csvRows(results))]).size <= limits.bytes) return [results];
  const half = results.length >> 1;
  return [results.slice(0, half), results.slice(half)].flatMap(readableParts);
}

export function exportResults(results: OwnResult[]): void {
  readableParts(results).forEach((part, index, { length }) =>
    downloadCsv(`own-results${length > 1 ? `-${index + 1}-of-${length}` : ''}.csv`, csvRows(part)),
  );
}
