import type { ReactNode } from 'react';

export default function Cpa(): ReactNode {
  return null;
}
