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
      <input
        type="checkbox"
        className="size-6 shrink-0 accent-accent"
        checked={isOn}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        <span className="block font-medium">{label}</span>
        <span className="text-sm text-muted">{detail}</span>
      </span>
    </label>
  );
}
