import { Eye, Flag, MonitorSmartphone, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Seat } from '@/lib/seat';
import { Dialog } from '../_ui/dialog';
import { lazy } from '../_ui/lazy';
import { Loading, ProblemLine } from '../_ui/problem';
import { TapGuard } from '../_ui/tap-guard';
import { ClaimButton, useClaim } from './claim';
import { useCommand } from './command';
import { useView } from './room-context';

const ShareLink = lazy(() => import('../_ui/share-link').then((loaded) => loaded.ShareLink), { Fallback: Loading });
const HandoffLink = lazy(() => import('./handoff-link').then((loaded) => loaded.HandoffLink), { Fallback: Loading });

type Page = 'menu' | 'watchers' | 'handoff' | 'resign' | 'cancel';

const ITEM = 'button justify-start';

function Leaving({ verb, onStay }: { verb: 'resign' | 'cancel'; onStay: () => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const command = useCommand();
  return (
    <>
      <p>{t(`${verb}Detail`)}</p>
      <div className="flex flex-wrap gap-2 *:grow">
        <button autoFocus className="button" onClick={onStay}>
          {t('stay')}
        </button>
        <button className="button border-damage text-damage" onClick={() => command.run(verb)}>
          {t(verb)}
        </button>
      </div>
      <ProblemLine problem={command.problem} />
    </>
  );
}

function SeatItems({ seat, onOpen }: { seat: Seat; onOpen: (page: Page) => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const { stage, begun } = useView();
  const claim = useClaim(seat);
  return (
    <>
      <button className={ITEM} onClick={() => onOpen('handoff')}>
        <MonitorSmartphone />
        {t('handoff')}
      </button>
      {claim !== null && <ClaimButton seat={seat} />}
      {stage !== 'finished' && (
        <button className={`${ITEM} text-damage`} onClick={() => onOpen(begun ? 'resign' : 'cancel')}>
          {begun ? <Flag /> : <X />}
          {t(begun ? 'resign' : 'cancel')}
        </button>
      )}
    </>
  );
}

export function GameMenu({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const { game, you, begun } = useView();
  const [page, setPage] = useState<Page>('menu');
  return (
    <Dialog title={t(page)} onClose={onClose}>
      <TapGuard meaning={begun}>
        {page === 'menu' && (
          <>
            <button className={ITEM} onClick={() => setPage('watchers')}>
              <Eye />
              {t('watchers')}
            </button>
            {you !== 'guest' && <SeatItems seat={you} onOpen={setPage} />}
          </>
        )}
        {page === 'watchers' && <ShareLink label={t('watchLink')} path={`/game/${game}`} detail={t('watchDetail')} />}
        {page === 'handoff' && <HandoffLink />}
        {(page === 'resign' || page === 'cancel') && <Leaving verb={page} onStay={onClose} />}
      </TapGuard>
    </Dialog>
  );
}
