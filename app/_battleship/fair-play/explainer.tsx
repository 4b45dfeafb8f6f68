import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Transcript } from '@/lib/battleship/fair-play/transcript';
import type { Battleship } from '@/lib/battleship/game';
import type { Replay } from '@/lib/protocol/room';
import type { Seat } from '@/lib/seat';
import { Dialog } from '../../_ui/dialog';

export interface FairPlayProps {
  readonly view: Replay<Battleship>;
  readonly seat: Seat;
  readonly transcript: Transcript | undefined;
}

export function Evidence({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <p>
      <span className="caption block">{title}</span>
      <code className="text-xs wrap-anywhere select-all">{text}</code>
    </p>
  );
}

interface Props {
  readonly Icon: LucideIcon;
  readonly label: string;
  readonly isAlarm?: boolean;
  readonly children: ReactNode;
}

/** A line that opens into its explanation, and into what the check cannot prove. */
export function Explainer({ Icon, label, isAlarm = false, children }: Props): ReactNode {
  const t = useTranslations('fair');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        className={clsx(
          'flex min-h-7 items-center gap-1.5 text-start text-sm underline',
          isAlarm ? 'font-semibold text-damage' : 'text-muted',
        )}
        onClick={() => setOpen(true)}
      >
        <Icon />
        {label}
      </button>
      {isOpen && (
        <Dialog
          title={t('title')}
          className="m-auto w-[min(30rem,100vw-1rem)] max-w-none text-sm"
          onClose={() => setOpen(false)}
        >
          <p className={clsx('flex items-center gap-2 text-lg font-semibold', isAlarm && 'text-damage')}>
            <Icon className="size-7" />
            {label}
          </p>
          {children}{' '}
          <p className="border-t border-line pt-3 text-muted">
            <strong className="font-semibold">{t('limits')}</strong> {t('limitsDetail')}
          </p>
        </Dialog>
      )}
    </>
  );
}
