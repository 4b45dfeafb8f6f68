import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Level } from '@/lib/bot';
import type { OccupantView } from '@/lib/protocol/room';

interface Props {
  readonly occupant: Pick<OccupantView, 'name' | 'computer'> | null;
  /** Cuts a long name short, for a line that must not grow. */
  readonly brief?: boolean;
}

/** The computer's is its level, in the page's language. */
export function useOccupantName(): (occupant: Props['occupant']) => string {
  const t = useTranslations('levels');
  return (occupant) => (occupant?.computer ? t(occupant.computer as Level) : (occupant?.name ?? ''));
}

/** A player's name, kept from reordering or overflowing the sentence around it. */
export function PlayerName({ occupant, brief = false }: Props): ReactNode {
  const nameOf = useOccupantName();
  return (
    <bdi className={clsx(brief ? 'inline-block max-w-[min(60cqw,20em)] truncate align-bottom' : 'wrap-anywhere')}>
      {nameOf(occupant)}
    </bdi>
  );
}

const BRIEF_NAME = 24;

/** The same for a sentence that is plain text. */
export function bidiIsolate(name: string, most = BRIEF_NAME): string {
  const letters = [...name];
  return `\u2068${letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name}\u2069`;
}
