import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { huntPathOf } from '@/lib/pages';
import { playSound, SOUNDS } from '../../_browser/sound';
import { useConnection } from '../../_room/connection';
import { SameGameLink } from '../../_room/replay/same-game-link';
import { EndCard } from '../../_ui/end-card';
import { Link } from '../../_ui/link';
import type { Status } from '../../_ui/status-bar';
import { TapGuard } from '../../_ui/tap-guard';
import { EndFacts } from '../battle/end-facts';
import type { BattleContext } from '../battle/use-firing';
import { type HuntView, useDailyFigures, useSharedFleet } from './results';
import { ShareResult } from './share-result';
import { Standing } from './standing';
import { useOwnDays } from './starting';

const ROW = 'flex w-full flex-wrap gap-1 roomy:gap-2 cramped:text-sm [&_.button]:gap-1.5 [&_.button]:px-2';

interface Props {
  readonly context: BattleContext;
  readonly hunt: HuntView;
  readonly ending: Status;
  /** Whether the last shot is still being shown. */
  readonly isEarly: boolean;
  /** The proof of fair play. */
  readonly children: ReactNode;
}

/** A hunt's end card, and once that is closed the buttons that it had. */
export function AfterHunt({ context, hunt, ending, isEarly, children }: Props): ReactNode {
  const t = useTranslations();
  const { game, winner, history } = context.view;
  const isWon = winner === 'owner';
  const { data: daily } = useDailyFigures(hunt.isDaily ? hunt.id : null);
  const { data: shared } = useSharedFleet(hunt.isDaily ? null : hunt.id);
  const days = useOwnDays();
  const [choice, setOpen] = useState<boolean>();
  const { state } = useConnection();
  useEffect(() => {
    if (isEarly || !state.getState().isEndNews) return;
    state.setState({ isEndNews: false });
    if (isWon) playSound(SOUNDS.win);
  }, [state, isEarly, isWon]);

  const onward = (
    <>
      {isWon && (
        <ShareResult
          hunt={hunt}
          isScored={hunt.score !== null}
          history={history}
          maker={shared?.name}
          admiral={(daily ?? shared)?.admiral}
        />
      )}
      {history.length > 0 && <SameGameLink href={`/game/${game}?round=last`}>{t('replay.open')}</SameGameLink>}
      <Link href={huntPathOf(hunt)} className="button grow">
        {t('gameMenu.huntResults')}
      </Link>
    </>
  );
  if (!(choice ?? !isEarly))
    return (
      <div className={ROW}>
        <TapGuard isUnprompted>
          {onward}
          <button className="button grow" onClick={() => setOpen(true)}>
            {t('hunt.summary')}
          </button>
        </TapGuard>
      </div>
    );
  return (
    <div className="min-h-10 w-full">
      <EndCard
        result={isWon ? 'win' : 'defeat'}
        title={ending.headline}
        detail={ending.detail}
        onClose={() => setOpen(false)}
      >
        <EndFacts {...context} />
        <Standing score={hunt.score} daily={daily} shared={shared} streak={daily && days?.streak} />
        {children}
        <div className={ROW}>
          {onward}
          <Link href={!hunt.isDaily ? `/hunt?after=${hunt.id}` : '/practice'} className="button w-full">
            {t(!hunt.isDaily ? 'hunt.hideForThem' : 'practice.open')}
          </Link>
        </div>
      </EndCard>
    </div>
  );
}
