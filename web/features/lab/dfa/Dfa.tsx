import type { ReactNode } from 'react';

export default function Dfa(): ReactNode {
  return null;
}
