import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly detail: string;
  readonly isOn: boolean;
  readonly disabled?: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Toggle({ label, detail, isOn, disabled, onChange }: Props): ReactNode {
  return (
    <label className="flex gap-3 has-enabled:cursor-pointer has-disabled:opacity-60">
      <span className="grid size-6 shrink-0 place-items-center *:[grid-area:1/1]">
        <input
          type="checkbox"
          className="peer size-6 cursor-[inherit] appearance-none rounded-md border border-edge bg-surface checked:border-accent-ink checked:bg-accent"
          checked={isOn}
          disabled={disabled}
          onChange={({ target }) => onChange(target.checked)}
        />
        <Check strokeWidth={3} className="pointer-events-none invisible text-navy peer-checked:visible" />
      </span>
      <span>
        <span className="block font-medium">{label}</span>
        <span className="block text-sm text-muted">{detail}</span>
      </span>
    </label>
  );
}
