import type { ReactNode } from 'react';
import { type Design, designKey } from '../../../../designs/design';
import { useLoaded } from '../../../../ui/useLoaded';
import { Picture } from './Picture';
import { previewOf } from './scene';

export default function Preview({ design }: { design: Design }): ReactNode {
  const { value, error } = useLoaded(designKey(design), (signal) => previewOf(design, signal));
  if (value) return <Picture scene={value} />;
  return <span className="muted">{error ?? 'Drawing its architecture…'}</span>;
}
