import type { Design } from '../design';

export const asconDesigns: Design[] = [];
