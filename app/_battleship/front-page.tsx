'use client';

import { Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { blankChart, type Chart, chartOf, plot } from '@/lib/battleship/chart';
import type { RoundReport } from '@/lib/battleship/events';
import { layoutRulesFor } from '@/lib/battleship/fleet';
import { rosterOf } from '@/lib/battleship/roster';
import { kindOf, shipAt } from '@/lib/battleship/ship';
import { resultsOf } from '@/lib/battleship/shots';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { prefersStillness } from '../_browser/motion';
import { useNewGame } from '../_browser/new-game';
import { ProblemLine } from '../_ui/notices';
import { BoardLayers } from './battle/board-layers';
import { Board } from './board/board';
import { useVolleys } from './effects/use-volleys';
import { useOffered, useRulesName } from './rules/summary';
import { battleshipPreferences } from './storage';

const SHIPS = [
  { x: 0, y: 0, size: 5, vertical: false },
  { x: 8, y: 1, size: 4, vertical: true },
  { x: 3, y: 2, size: 3, vertical: false },
  { x: 1, y: 4, size: 3, vertical: false },
  { x: 5, y: 5, size: 2, vertical: false },
];
const RULES = layoutRulesFor({ width: 10, height: 6, spacing: 'apart' }, SHIPS.map(kindOf));
const FLEET = SHIPS.map(shipAt);

/** The shots that have landed when the page opens, and those that it shows landing: within five seconds, and once. */
const EARLIER = [
  [6, 0],
  [0, 3],
  [9, 5],
  [8, 3],
  [3, 2],
] as const;
const SHOWN = [
  [7, 2],
  [4, 2],
  [5, 2],
] as const;
const BETWEEN_SHOTS_MS = 900;

const HISTORY = [...EARLIER, ...SHOWN].reduce<{ chart: Chart; reports: RoundReport[] }>(
  ({ chart, reports }, [x, y]) => {
    const strikes = resultsOf({ ...RULES, namesHits: false }, { fleet: FLEET, chart }, [{ weapon: 'shell', x, y }]);
    const report = { round: reports.length + 1, owner: strikes, player: [] };
    return { chart: plot(chart, strikes, RULES.spacing), reports: [...reports, report] };
  },
  { chart: blankChart(RULES), reports: [] },
).reports;

/** A few shots of a game, by its real rules on its real board. */
export function Demonstration(): ReactNode {
  const [rounds, setRounds] = useState<number>(EARLIER.length);
  useEffect(() => {
    if (rounds === HISTORY.length || prefersStillness()) return;
    const timer = setTimeout(() => setRounds(rounds + 1), BETWEEN_SHOTS_MS);
    return () => clearTimeout(timer);
  }, [rounds]);
  const history = HISTORY.slice(0, rounds);
  const side = useMemo(() => {
    const chart = chartOf(RULES, HISTORY.slice(0, rounds), 'player');
    return {
      occupant: null,
      isOwn: false,
      chart,
      roster: rosterOf(RULES, chart, FLEET),
      lastStrikes: [],
      lastAims: [],
    };
  }, [rounds]);
  return (
    <div
      inert
      aria-hidden
      className="[--room:max(8rem,min(100dvh-27.75rem-var(--taken,0rem),22rem))] md:[--room:22rem]"
    >
      <Board grid={RULES}>
        <BoardLayers label="" side={side} volleys={useVolleys(RULES, history, 'owner').player} />
      </Board>
    </div>
  );
}

/** Starts a game against the computer in one tap, with the level and rules that this browser remembers. */
export function PlayTheComputer(): ReactNode {
  const t = useTranslations();
  const newGame = useNewGame();
  const { lastLevel, lastRules } = battleshipPreferences.use();
  const rules = useOffered(lastRules);
  const rulesName = useRulesName(typeof rules === 'string' ? rules : CUSTOM_RULES);
  const against = t('menu.computerDetail', { level: t(`levels.${lastLevel}`), rules: rulesName });
  return (
    <>
      <button
        className="button button-primary gap-3 rounded-xl py-2 shadow-md shadow-shade/40 sm:py-3"
        onClick={() => newGame.run({ kind: 'battleship', computer: lastLevel, rules })}
      >
        <Play className="size-7 fill-current" />
        <span className="text-start">
          <span className="block text-xl leading-6 font-bold">{t('menu.computer')}</span>
          <span className="block text-sm font-normal">{newGame.busy ? t('menu.starting') : against}</span>
        </span>
      </button>
      <ProblemLine problem={newGame.problem} />
    </>
  );
}
