import { Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { RoundReport } from '@/lib/battleship/events';
import { runOf } from '@/lib/battleship/hunts/sharing';
import { shotsBy } from '@/lib/battleship/shots';
import { huntPathOf } from '@/lib/pages';
import { useDateText } from '../../_browser/dates';
import { Dialog } from '../../_ui/dialog';
import { ShareText } from '../../_ui/share-link';
import type { HuntView } from './results';

interface Props {
  readonly hunt: Pick<HuntView, 'id' | 'isDaily'>;
  readonly isScored: boolean;
  readonly history: readonly RoundReport[];
  /** Of a shared fleet. */
  readonly maker?: string | undefined;
  readonly admiral: number | null | undefined;
}

/** A finished hunt as a few lines for a group chat. */
export function ShareResult({ hunt, isScored, history, maker = '…', admiral }: Props): ReactNode {
  const t = useTranslations();
  const dateText = useDateText();
  const [isOpen, setOpen] = useState(false);
  const results = shotsBy(history, 'owner').map(({ result }) => result);
  const lines = [
    `${t('site.name')} · ${hunt.isDaily ? `${t('levels.daily')} · ${dateText(hunt.id)}` : t('hunt.fleetOf', { name: maker })}`,
    [
      t('end.length.shots', { count: results.length }),
      !isScored && t('practice.title'),
      admiral && `${t('levels.admiral')}: ${admiral}`,
    ]
      .filter(Boolean)
      .join(' · '),
    ...runOf(results),
    location.origin + huntPathOf(hunt),
  ];
  return (
    <>
      <button className="button button-primary grow" onClick={() => setOpen(true)}>
        <Share2 />
        {t('invite.share')}
      </button>
      {isOpen && (
        <Dialog title={t('hunt.shareTitle')} onClose={() => setOpen(false)}>
          <ShareText label={t('hunt.shareTitle')} lines={lines} detail={t('hunt.shareDetail')} />
        </Dialog>
      )}
    </>
  );
}
