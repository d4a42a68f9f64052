import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';

interface Props {
  label: string;
  /** The keys that do the same. */
  keys?: string[];
  icon: LucideIcon;
  disabled?: boolean;
  run: () => void;
}

export const ToolButton = memo(function ToolButton(props: Props): ReactNode {
  const { label, keys, icon: Icon, disabled, run } = props;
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
});
