import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import type { RoundReport, Strike } from '@/lib/battleship/events';
import { cellName } from '@/lib/battleship/grid';
import { shipAmong } from '@/lib/battleship/roster';
import { isEmptyRound } from '@/lib/battleship/shots';
import { type BySeat, opponentOf, type Seat } from '@/lib/seat';
import { Glyph, WeaponSign } from '../board/glyph';
import { useShipName } from '../ship-name';
import type { SideView } from './side-view';

interface RoundProps {
  readonly report: RoundReport;
  readonly seat: Seat;
  readonly sides: BySeat<Pick<SideView, 'roster'>>;
}

function Fire({ report, seat, sides }: RoundProps): ReactNode {
  const t = useTranslations('battle.result');
  const nameOf = useShipName();
  function named(strike: Strike): ReactNode {
    const ship = 'ship' in strike && strike.ship && shipAmong(sides[opponentOf(seat)].roster, strike);
    return ship && <span className="ps-0.5 text-xs font-normal">{nameOf(ship)}</span>;
  }
  const strikes = report[seat].filter(({ result }) => result !== 'water');
  const sonars = report.aims?.[seat].filter(({ weapon }) => weapon === 'sonar') ?? [];
  const isBrief = strikes.length + sonars.length > 1;
  return (
    <td>
      <div className="flex flex-wrap gap-x-1">
        {strikes.map((strike) => (
          <span
            key={cellName(strike)}
            className={clsx(
              'relative flex flex-wrap items-center',
              !isBrief && 'gap-x-1',
              strike.result !== 'miss' && 'font-medium text-damage',
            )}
          >
            <Glyph shape={strike.result === 'sink' ? 'sunk' : strike.result} className="size-4.5 shrink-0" />
            <span className="w-7.5">{cellName(strike)}</span>
            <span className={clsx(isBrief && 'sr-only')}>{t(strike.result)}</span>
            {named(strike)}
          </span>
        ))}
        {sonars.map((sonar, index) => (
          <span key={index} className="relative flex items-center text-muted">
            <WeaponSign weapon="sonar" className="size-4.5 p-0.5" />
            <span className="w-7.5">{cellName(sonar)}</span>
            <span className="sr-only">{t('water')}</span>
          </span>
        ))}
      </div>
    </td>
  );
}

const Round = memo(
  function Round({ report, seat, sides, isSolo }: RoundProps & { isSolo: boolean }): ReactNode {
    return (
      <tr className="border-t border-line *:py-1 *:align-top">
        <th scope="row" className="text-start font-normal text-muted">
          {report.round}
        </th>
        <Fire report={report} sides={sides} seat={seat} />
        {!isSolo && <Fire report={report} sides={sides} seat={opponentOf(seat)} />}
      </tr>
    );
  },
  // A report never changes, though each new view holds a copy of it.
  (before, after) => before.report.round === after.report.round && before.seat === after.seat,
);

interface Props extends Omit<RoundProps, 'report'> {
  readonly history: readonly RoundReport[];
  /** Of `seat`, and of its opponent if that fires too. */
  readonly names: readonly [ReactNode, ReactNode?];
}

export function ShotList({ history, seat, sides, names }: Props): ReactNode {
  const t = useTranslations();
  const isSolo = names.length === 1;
  return (
    <section
      tabIndex={0}
      aria-label={t('battle.shots')}
      className="card h-64 min-h-24 overflow-y-auto px-3 pb-2 text-sm xl:h-44 xl:in-data-[voiced=true]:h-auto"
    >
      <table className="w-full table-fixed">
        <thead className="sticky top-0 bg-surface">
          <tr className="*:truncate *:py-2 *:text-start *:font-medium">
            <th className="w-9">
              <span className="sr-only">{t('battle.round')}</span>
            </th>
            <th>{names[0]}</th>
            {!isSolo && <th>{names[1]}</th>}
          </tr>
        </thead>
        <tbody>
          {history
            .filter((report) => !isEmptyRound(report))
            .reverse()
            .map((report) => (
              <Round key={report.round} report={report} seat={seat} sides={sides} isSolo={isSolo} />
            ))}
        </tbody>
      </table>
      {history.length === 0 && <p className="border-t border-line py-2 text-muted">{t('battle.noShots')}</p>}
    </section>
  );
}
