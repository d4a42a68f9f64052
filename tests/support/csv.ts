import Papa from 'papaparse';

/** An object for each row, by heading. `columns` has the headings. */
export function csvParse(text) {
  const { data, meta } = Papa.parse(text, { header: true, delimiter: ',', skipEmptyLines: true });
  return Object.defineProperty(data, 'columns', { value: meta.fields });
}
