import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { OccupantView } from '@/lib/protocol/room';
import { Bot, Cpu } from 'lucide-react';
import { isHuntedFleet, nameOf } from '@/lib/room/title';

export type Nameable = Pick<OccupantView, 'name'> & Partial<Pick<OccupantView, 'computer' | 'bot'>>;

interface Props {
  readonly occupant: Nameable | null;
  /** Cuts a long name short, for a line that must not grow. */
  readonly brief?: boolean;
}

/** The computer's is its level, in the page's language. Someone who has been erased has none. */
export function useOccupantName(): (occupant: Nameable | null | undefined) => string {
  const t = useTranslations();
  return (occupant) => (occupant ? nameOf(t, { computer: null, ...occupant }) : '');
}

/** It is drawn, and not written, so that no name can pass for it. */
function Mark({ isComputer }: { isComputer: boolean }): ReactNode {
  const t = useTranslations('players');
  const [Icon, label] = isComputer ? [Cpu, t('computer')] : [Bot, t('bot')];
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={clsx(
        'me-1 inline-grid size-[1.15em] place-items-center rounded-full align-[-0.2em]',
        isComputer ? 'bg-ink text-paper' : 'border border-edge',
      )}
    >
      <Icon className="size-[0.8em]" />
    </span>
  );
}

/** A player's name, kept from reordering or overflowing the sentence around it. */
export function PlayerName({ occupant, brief = false }: Props): ReactNode {
  const name = useOccupantName()(occupant);
  return (
    <bdi
      className={clsx(
        brief ? 'inline-block max-w-[min(60cqw,20em)] truncate align-bottom' : 'wrap-anywhere',
        occupant?.name === '' && 'italic',
      )}
    >
      {(occupant?.computer ?? occupant?.bot) && !isHuntedFleet(occupant) && (
        <Mark isComputer={Boolean(occupant.computer)} />
      )}
      {name}
    </bdi>
  );
}

const BRIEF_NAME = 24;

/** The same for a sentence that is plain text. */
export function bidiIsolate(name: string, most = BRIEF_NAME): string {
  const letters = [...name];
  return `\u2068${letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name}\u2069`;
}
