import type { Design } from '../design';

export const basicDesigns: Design[] = [];
