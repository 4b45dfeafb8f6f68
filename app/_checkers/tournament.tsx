import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { type Colour, otherColour } from '@/lib/checkers/position';
import { BALLOT_RULES, VARIANT_IDS, VARIANTS } from '@/lib/checkers/variants';
import type { CheckersView } from '@/lib/checkers/protocol';
import { lineOn, seatOf } from '@/lib/checkers/state';
import { useClocks } from '../_room/clocks';
import { PlayerName } from '../_ui/player-name';
import type { TournamentPreset } from '../game-ui';
import { CheckersBoard } from './board/board';
import { PlayerBar } from './checkers-layout';
import { useUsualVariant } from './preferences';

const USUAL_GAME = { moves: 30, secondsAMove: 6, isSimultaneous: false, setupSeconds: 0 };

export function Presets({ children }: { children: (presets: readonly TournamentPreset[]) => ReactNode }): ReactNode {
  const t = useTranslations('checkers');
  const [usual] = useUsualVariant();
  const presets = [
    ...[...new Set([usual, ...VARIANT_IDS])].map((variant) => ({
      id: VARIANTS[variant].rules,
      name: t(`variants.${variant}.name`),
    })),
    { id: BALLOT_RULES, name: `${t('variants.english.name')} · ${t('ballot.name')}` },
  ];
  return children(presets.map((preset) => ({ ...preset, isRankable: true, ...USUAL_GAME })));
}

export function WatchedGame({ view: { table, seats } }: { view: CheckersView }): ReactNode {
  const line = useMemo(() => lineOn(table), [table]);
  const clocks = useClocks();
  const near = VARIANTS[line.start.variant].firstMover;
  function barOf(colour: Colour): ReactNode {
    const seat = seatOf(table.colours, colour);
    return (
      <PlayerBar line={line} colour={colour} name={<PlayerName occupant={seats[seat]} />} clock={clocks?.[seat]} />
    );
  }
  return (
    <div className="mx-auto w-full max-w-[calc(var(--room)-4rem)]">
      {barOf(otherColour(near))}
      <CheckersBoard line={line} near={near} />
      {barOf(near)}
    </div>
  );
}
