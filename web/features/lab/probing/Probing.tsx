import type { ReactNode } from 'react';

export default function Probing(): ReactNode {
  return null;
}
