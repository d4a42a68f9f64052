import type { Design } from '../design';

export const serialEncdecDesigns: Design[] = [];
