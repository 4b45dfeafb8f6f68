import { Link2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useDebouncedCallback } from 'use-debounce';
import type { Replay } from '@/lib/protocol/room';
import { isSeat, type Seat, type Viewer } from '@/lib/seat';
import { useApi } from '../../_browser/api';
import { isOnDevice } from '../../_browser/device';
import { Dialog } from '../../_ui/dialog';
import { Link } from '../../_ui/link';
import { Notice, Pending } from '../../_ui/notices';
import { PlayerName } from '../../_ui/player-name';
import { ShareLink } from '../../_ui/share-link';
import { uiOf } from '../../games';
import { SameGameLink } from './same-game-link';
import { FROM_PROFILE, huntPathOf } from '@/lib/pages';
import { JoinScreen } from '../join-screen';
import { Sides } from '../sides';
import { StandingsLink } from '../../_tournament/standings-link';
import { ReportButton } from '../../_report/report-button';

/** Safari refuses more than a hundred changes of address in ten seconds. */
const ADDRESS_MS = 250;

function ShareButton({ path }: { path: string }): ReactNode {
  const t = useTranslations('replay');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="button grow" onClick={() => setOpen(true)}>
        <Link2 />
        {t('share')}
      </button>
      {isOpen && (
        <Dialog title={t('share')} onClose={() => setOpen(false)}>
          <ShareLink label={t('link')} path={path} detail={t('linkDetail')} />
        </Dialog>
      )}
    </>
  );
}

interface Props {
  readonly game: string;
  /** Null for a visitor who is not in the room. */
  readonly you: Viewer | null;
  /** A private tournament's id, which only the game's players know. */
  readonly tournament?: string | null | undefined;
}

/** What a link holds. */
interface Moment {
  readonly step: number;
  readonly side: Seat;
}

function momentIn(query: URLSearchParams, own: Seat): Moment {
  const [round, side] = [query.get('round') ?? '', query.get('side') ?? ''];
  return {
    step: /^\d+$/.test(round) ? Number(round) : Infinity,
    side: isSeat(side) ? side : own,
  };
}

/** It names no side where its reader would get that one anyway. */
function pathTo(game: string, { step, side }: Moment, usual: Seat): string {
  return `/game/${game}?round=${step === Infinity ? 'last' : step}${side === usual ? '' : `&side=${side}`}`;
}

/** A finished game, for anyone who has its address. */
export function ReplayPage({ game, you, tournament }: Props): ReactNode {
  const t = useTranslations();
  const { data: replay, error } = useApi<Replay>(`/games/${game}/replay`, { revalidateOnFocus: false });
  const own = you === 'player' ? you : 'owner';
  const query = useSearchParams();
  const [moment, setMoment] = useState(momentIn(query, own));
  const flag = query.has(FROM_PROFILE) ? `&${FROM_PROFILE}` : '';
  const showInAddress = useDebouncedCallback(
    (shown: Moment) => history.replaceState(null, '', pathTo(game, shown, own) + flag),
    ADDRESS_MS,
  );
  if (error?.code === 'still_secret') return <JoinScreen game={game} />;
  if (!replay) return <Pending problem={error} />;

  const { ReplayScreen } = uiOf(replay.kind);
  const { ending, winner, seats, next, hunt } = replay;
  const outcome =
    ending &&
    t.rich(hunt && winner !== 'owner' ? 'hunt.notFinished' : `notice.${ending}`, {
      who: () => <PlayerName occupant={winner && seats[winner]} brief />,
    });
  const standings = <StandingsLink tournament={tournament ?? replay.tournament?.id} onFollow={showInAddress.cancel} />;
  if (replay.round === 0)
    return (
      <Notice title={t('tournament.neverBegan')} detail={outcome}>
        {standings}
      </Notice>
    );
  return (
    <>
      <h1 className="sr-only">{t('replay.title')}</h1>
      <ReplayScreen
        replay={replay}
        {...moment}
        onGo={(step, side = moment.side) => {
          setMoment({ step, side });
          showInAddress({ step, side });
        }}
        outcome={outcome}
        links={
          <>
            <Sides game={replay} />
            {standings}
            {hunt ? (
              <Link href={huntPathOf(hunt)} className="button grow" onClick={showInAddress.cancel}>
                {t('gameMenu.huntResults')}
              </Link>
            ) : (
              !isOnDevice(game) && <ShareButton path={pathTo(game, moment, 'owner')} />
            )}
            {you && (
              <SameGameLink href={`/game/${game}`} onFollow={showInAddress.cancel}>
                {t('replay.back')}
              </SameGameLink>
            )}
            {!you && !hunt && !isOnDevice(game) && <ReportButton subject={{ game }} label={t('report.game')} />}
            {next && !flag && (
              <Link href={`/game/${next}`} className="button grow" onClick={showInAddress.cancel}>
                {t('rematch.follow')}
              </Link>
            )}
          </>
        }
      />
    </>
  );
}
