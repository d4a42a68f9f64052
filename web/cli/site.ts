import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sitePath } from '../lib/site/sitePath';

/** The command is built into dist/cli/, beside dist/site/. */
export const siteFolder = fileURLToPath(new URL(/* @vite-ignore */ '../site/', import.meta.url));

/** Where a file of public/ is. */
export const siteFile = (path: string): string => join(siteFolder, sitePath(path));
