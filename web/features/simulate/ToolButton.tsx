import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** The keys that do the same. */
  keys?: string[];
  icon: LucideIcon;
  disabled?: boolean;
  run: () => void;
}

export function ToolButton({ label, keys, icon: Icon, disabled, run }: Props): ReactNode {
  const title = keys ? `${label} (${keys.join(' ')})` : label;
  return (
    <button
      type="button"
      className="icon"
      aria-label={label}
      title={title}
      disabled={disabled}
      onClick={run}
    >
      <Icon />
    </button>
  );
}
