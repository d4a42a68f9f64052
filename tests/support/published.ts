import { readFile } from 'node:fs/promises';
import { publishedPoints } from '../../web/results/published/points';
import { loadTables } from '../../web/results/published/tables';

export const readPublic = (path: string) =>
  readFile(new URL(`../../public/${path}`, import.meta.url), 'utf8');

export const tables = await loadTables(readPublic);
export const points = publishedPoints(tables);
