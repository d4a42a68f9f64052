import type { ReactNode } from 'react';

export default function Ttest(): ReactNode {
  return null;
}
