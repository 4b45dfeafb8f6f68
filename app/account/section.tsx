import { type ReactNode, useId } from 'react';
import type { Account } from '@/lib/protocol/account';
import { TapGuard } from '../_ui/tap-guard';

export interface SectionProps {
  readonly account: Account;
  /** Reads the account again. */
  readonly reread: () => Promise<unknown>;
}

export function Section({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="card flex flex-col items-start gap-3 p-3 sm:p-4">
      <h2 className="font-display text-xl leading-6 font-bold">{title}</h2>
      {detail && <p className="-mt-1 text-sm text-muted">{detail}</p>}
      {children}
    </section>
  );
}

interface RowProps {
  readonly name: ReactNode;
  readonly detail?: string;
  /** The label of its one button. */
  readonly verb: string;
  readonly onClick: () => void;
}

export function Row({ name, detail, verb, onClick }: RowProps): ReactNode {
  const id = useId();
  return (
    <li className="flex items-center gap-2 py-2">
      <span id={id} className="min-w-0 grow">
        <span className="block font-medium wrap-anywhere">{name}</span>
        <span className="block text-sm text-muted">{detail}</span>
      </span>
      <button className="button shrink-0 px-2.5 text-sm" aria-describedby={id} onClick={onClick}>
        {verb}
      </button>
    </li>
  );
}

/** The next row comes to lie where one has been removed. */
export function Rows({ children }: { children: readonly ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <TapGuard meaning={children.length}>
      <ul className="w-full divide-y divide-line border-y border-line">{children}</ul>
    </TapGuard>
  );
}
