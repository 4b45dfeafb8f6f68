import { Eye, Flag, ListOrdered, MonitorSmartphone, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { huntPathOf } from '@/lib/pages';
import { opponentOf, type Seat } from '@/lib/seat';
import { isOnDevice, isShared } from '../_browser/device';
import { Dialog } from '../_ui/dialog';
import { lazy } from '../_ui/lazy';
import { Link } from '../_ui/link';
import { Loading, ProblemLine } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { TapGuard } from '../_ui/tap-guard';
import { ClaimButton, useClaim } from './claim';
import { useCommand, useView } from './connection';
import { Sides } from './sides';
import { StandingsLink } from '../_tournament/standings-link';
import { Choice } from '../_ui/fields';
import { ReportGame } from './report-game';

const ShareLink = lazy(() => import('../_ui/share-link').then((loaded) => loaded.ShareLink), { Fallback: Loading });
const HandoffLink = lazy(() => import('./invitations').then((loaded) => loaded.HandoffLink), { Fallback: Loading });

type Leave = 'resign' | 'cancel' | 'giveUp';
type MenuPage = 'menu' | 'watchers' | 'handoff' | Leave;

const ITEM = 'button justify-start';

function Leaving({ verb, onStay }: { verb: Leave; onStay: () => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const command = useCommand();
  const view = useView();
  const opponent = view.you !== 'guest' && isShared(view) && view.seats[opponentOf(view.you)];
  return (
    <>
      <p>
        {verb === 'resign' && opponent
          ? t.rich('resignTo', { who: () => <PlayerName occupant={opponent} /> })
          : t(`${verb}Detail`)}
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        <button autoFocus className="button" onClick={onStay}>
          {t('stay')}
        </button>
        <button
          className="button border-damage text-damage"
          onClick={() => command.run(verb === 'giveUp' ? 'resign' : verb)}
        >
          {t(verb)}
        </button>
      </div>
      <ProblemLine problem={command.problem} />
    </>
  );
}

function GuestRules(): ReactNode {
  const t = useTranslations('gameMenu');
  const view = useView();
  const command = useCommand();
  const { ownGuestRule, guestRule } = view;
  if (!ownGuestRule) return null;
  const rules = view.public || view.tournament ? (['open', 'quiet'] as const) : (['open', 'quiet', 'out'] as const);
  const chosen = rules.find((rule) => rule === ownGuestRule) ?? 'quiet';
  return (
    <>
      <Choice
        legend={t('guestsMay')}
        className="grid auto-cols-fr grid-flow-col *:justify-center *:px-1!"
        options={rules.map((value) => ({ value, label: t(`guestRules.${value}`) }))}
        value={chosen}
        onChange={(rule) => command.run('guests', { rule })}
      />
      {guestRule !== chosen && <p className="text-sm">{t('opponentsRule', { rule: t(`guestRules.${guestRule}`) })}</p>}
      <ProblemLine problem={command.problem} />
    </>
  );
}

function SeatItems({ seat, onOpen }: { seat: Seat; onOpen: (page: MenuPage) => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const { game, stage, begun, hunt, tournament } = useView();
  const leave = hunt ? 'giveUp' : begun || tournament ? 'resign' : 'cancel';
  const claim = useClaim(seat);
  return (
    <>
      {!isOnDevice(game) && !hunt && (
        <button className={ITEM} onClick={() => onOpen('handoff')}>
          <MonitorSmartphone />
          {t('handoff')}
        </button>
      )}
      {claim !== null && <ClaimButton seat={seat} />}
      {stage !== 'finished' && (
        <button className={`${ITEM} text-damage`} onClick={() => onOpen(leave)}>
          {leave === 'cancel' ? <X /> : <Flag />}
          {t(leave)}
        </button>
      )}
    </>
  );
}

export function GameMenu({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const view = useView();
  const { game, you, begun } = view;
  const [page, setPage] = useState<MenuPage>('menu');
  return (
    <Dialog title={t(page)} onClose={onClose}>
      <TapGuard meaning={begun}>
        {page === 'menu' && (
          <>
            <Sides game={view} />
            <StandingsLink tournament={view.tournament?.id} className={ITEM} />
            {isOnDevice(game) ? (
              <p className="text-sm text-muted">{t('onDevice')}</p>
            ) : view.hunt ? (
              <Link href={huntPathOf(view.hunt)} className={ITEM}>
                <ListOrdered />
                {t('huntResults')}
              </Link>
            ) : (
              <button className={ITEM} onClick={() => setPage('watchers')}>
                <Eye />
                {t('watchers')}
              </button>
            )}
            {!isOnDevice(game) && !view.hunt && <ReportGame className={ITEM} />}
            {you !== 'guest' && <SeatItems seat={you} onOpen={setPage} />}
          </>
        )}
        {page === 'watchers' && <GuestRules />}
        {page === 'watchers' && view.guestRule !== 'out' && (
          <ShareLink label={t('watchLink')} path={`/game/${game}`} detail={t('watchDetail')} />
        )}
        {page === 'handoff' && <HandoffLink />}
        {(page === 'resign' || page === 'cancel' || page === 'giveUp') && <Leaving verb={page} onStay={onClose} />}
      </TapGuard>
    </Dialog>
  );
}
