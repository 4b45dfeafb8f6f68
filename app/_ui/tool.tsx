import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly Icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** One of a row of small buttons, each with its name under its icon. */
export function Tool({ Icon, label, disabled = false, onClick }: Props): ReactNode {
  return (
    // Not `disabled`, which would drop the keyboard's focus in the middle of a run of presses.
    <button
      className="button min-w-0 flex-auto flex-col gap-0 px-0.5 py-0.5 text-xs aria-disabled:opacity-50 max-[359px]:text-[0.6875rem]"
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick()}
    >
      <Icon className="size-4.5" />
      <span className="max-w-full truncate">{label}</span>
    </button>
  );
}
