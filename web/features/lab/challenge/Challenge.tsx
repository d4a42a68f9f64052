import type { ReactNode } from 'react';

export default function Challenge(): ReactNode {
  return null;
}
