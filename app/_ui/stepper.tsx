import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';

export interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactNode {
  const t = useTranslations('editor');
  // On the way to "12" the field holds "1", which may be out of range.
  const [typed, setTyped] = useState<string | null>(null);
  const set = (wanted: number): void => onChange(Math.max(min, Math.min(max, Math.round(wanted))));
  return (
    <div className="flex shrink-0 gap-1">
      <button
        type="button"
        className="button button-icon"
        aria-label={t('fewer', { what: label })}
        disabled={value <= min}
        onClick={() => set(value - 1)}
      >
        <Minus />
      </button>
      <input
        type="number"
        inputMode="numeric"
        className={clsx(
          'field h-auto [appearance:textfield] px-0 text-center [&::-webkit-inner-spin-button]:appearance-none',
          max < 100 ? 'w-10' : 'w-14',
        )}
        aria-label={label}
        min={min}
        max={max}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value) set(target.valueAsNumber);
        }}
      />
      <button
        type="button"
        className="button button-icon"
        aria-label={t('more', { what: label })}
        disabled={value >= max}
        onClick={() => set(value + 1)}
      >
        <Plus />
      </button>
    </div>
  );
}
