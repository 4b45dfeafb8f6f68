import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import type { BattleshipView } from '@/lib/battleship/protocol';
import type { ShotScores } from '@/lib/battleship/review/scores';
import { isDamage, shotsBy } from '@/lib/battleship/shots';
import { type Seat, SEATS } from '@/lib/seat';
import { Figures } from '../../_ui/end-card';
import { PlayerName } from '../../_ui/player-name';
import { Board } from '../board/board';
import { inScoringWorker } from '../computer';
import { ReplayAudit } from '../fair-play/audit-result';
import { BoardLayers } from './board-layers';
import type { BattleContext } from './use-firing';

const LUCK = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: 'exceptZero' } as const;

function ShotFigures({
  view: { game, ruleset, table, history },
  seat,
}: {
  view: BattleshipView;
  seat: Seat;
}): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const shots = shotsBy(history, seat);
  const hasReview = ruleset.fleet !== 'bought';
  const { data: scores, error } = useSWRImmutable<ShotScores, Error>(
    hasReview && shots.length > 0 ? ['scores', game, seat] : null,
    () => inScoringWorker((tasks) => tasks.scoresOf({ ruleset, table, history }, seat)),
  );
  const meanwhile = error || shots.length === 0 ? '–' : '…';
  const more = hasReview
    ? ([
        [t('review.accuracy'), scores ? format.number(scores.accuracy ?? 0, { style: 'percent' }) : meanwhile],
        [t('review.luck'), scores ? format.number(scores.hits - scores.expected, LUCK) : meanwhile],
      ] as const)
    : ([
        [t('review.hits'), shots.filter(isDamage).length],
        [t('review.rounds'), history.length],
      ] as const);
  return <Figures figures={[[t('battle.shots'), shots.length], ...more]} />;
}

function Glossary({ view }: { view: BattleshipView }): ReactNode {
  const t = useTranslations('end');
  return (
    view.ruleset.fleet !== 'bought' && <p className="text-xs leading-4 text-muted squat:hidden">{t('glossary')}</p>
  );
}

/** For a player's end card: the enemy's fleet where the card hides its board, and how the player shot. */
export function EndFacts({ view, seat, enemy }: BattleContext): ReactNode {
  const t = useTranslations('battle');
  return (
    <>
      <div className="figures-beside flex items-center gap-3">
        <div inert className="w-[44%] shrink-0 [--room:min(11rem,25dvh)] squat:hidden roomy:hidden">
          <Board grid={view.ruleset}>
            <BoardLayers label={t('theirFleet')} side={enemy} />
          </Board>
        </div>
        <ShotFigures view={view} seat={seat} />
      </div>
      <Glossary view={view} />
    </>
  );
}

/** For the end card of a guest, or of two players at one device. */
export function BothSidesFacts({ view }: { view: BattleshipView }): ReactNode {
  return (
    <>
      {SEATS.map((seat) => (
        <div key={seat}>
          <h3 className="truncate border-b border-line font-semibold">
            <PlayerName occupant={view.seats[seat]} />
          </h3>
          <ShotFigures view={view} seat={seat} />
        </div>
      ))}
      <Glossary view={view} />
      <ReplayAudit replay={view} />
    </>
  );
}
