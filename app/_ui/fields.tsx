import clsx from 'clsx';
import { Check, Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useState } from 'react';

interface Option<Value> {
  readonly value: Value;
  readonly label: ReactNode;
  readonly detail?: ReactNode;
  readonly disabled?: boolean;
}

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** The id of a form that it is not inside. */
  readonly form?: string;
  /** How the options are laid out. */
  readonly className?: string;
}

/** Radio buttons that look like cards. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { legend, options, value, onChange, form, className = 'flex flex-wrap' } = props;
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="caption mb-2">{legend}</legend>
      <div className={clsx('gap-2', className)}>
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-w-11 flex-col gap-0.5 rounded-lg border border-line bg-surface px-2 py-2.5 wrap-anywhere hover:border-edge has-checked:border-accent-ink has-checked:bg-due has-checked:ring-1 has-checked:ring-accent-ink has-disabled:opacity-50 min-[400px]:px-3"
          >
            <input
              type="radio"
              name={name}
              form={form}
              className="absolute -inset-px z-1 appearance-none rounded-lg enabled:cursor-pointer"
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span className={clsx('font-medium max-[400px]:text-sm', !option.detail && 'text-center')}>
              {option.label}
            </span>
            {option.detail && <span className="text-sm text-muted">{option.detail}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly detail: string;
  readonly isOn: boolean;
  readonly disabled?: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Toggle({ label, detail, isOn, disabled, onChange }: ToggleProps): ReactNode {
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
