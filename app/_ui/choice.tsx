import clsx from 'clsx';
import { type ReactNode, useId } from 'react';

export interface Option<Value> {
  readonly value: Value;
  readonly label: ReactNode;
  readonly detail?: ReactNode;
  readonly disabled?: boolean;
}

interface Props<Value> {
  readonly legend: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** How the options are laid out. */
  readonly className?: string;
}

/** Radio buttons that look like cards. */
export function Choice<Value extends string | number>(props: Props<Value>): ReactNode {
  const { legend, options, value, onChange, className = 'flex flex-wrap' } = props;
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
