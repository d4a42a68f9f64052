import type { Design } from '../../../designs/design';

export const hasMasks = ({ ports }: Design): boolean => Boolean(ports.shares ?? ports.randomBits);
