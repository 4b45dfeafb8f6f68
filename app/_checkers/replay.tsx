import { Microscope } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useMemo } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import { cutAt } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { recordOfView } from '@/lib/checkers/pdn/record';
import { byPly } from '@/lib/checkers/pdn/times';
import { recordOfTree, treeOf, withVariation } from '@/lib/checkers/pdn/tree';
import { byColour } from '@/lib/checkers/position';
import { type Assessment, mistakesIn } from '@/lib/checkers/review/mistakes';
import { lineOn, pliesByLot, seatOf } from '@/lib/checkers/state';
import { opponentOf } from '@/lib/seat';
import { useReview } from '../_room/replay/review';
import { useClocksAt } from '../_room/replay/times';
import { PlayerName } from '../_ui/player-name';
import { StatusBar } from '../_ui/status-bar';
import type { ReplayScreenProps } from '../game-ui';
import { addressOf } from './addresses';
import { openStudy } from './analysis/kept-study';
import { DownloadButton, FlipTool, PlayOnTool, Tool } from './buttons';
import { CheckersLayout } from './checkers-layout';
import { useCommentary } from './commentary';
import { CheckersReview, SIGNS, useVerdict } from './review';

export function CheckersReplay({ replay, step, side, onGo, outcome, links }: ReplayScreenProps<Checkers>): ReactNode {
  const t = useTranslations();
  const { table, seats } = replay;
  const line = useMemo(() => lineOn(table), [table]);
  const [last, ply] = [line.moves.length, Math.min(step, line.moves.length)];
  const { findings, meanwhile } = useReview<Assessment>(replay.game);
  const byLot = pliesByLot(replay.ruleset);
  const mistakes = useMemo(() => mistakesIn(line, findings ?? [], byLot), [line, findings, byLot]);
  const commentary = useCommentary();
  const clocks = useClocksAt(replay, byPly(replay.history, replay.times), ply - byLot);
  // The better move can be drawn only on the position that it was possible in.
  const [mistake, coming] = [ply, ply + 1].map((at) => mistakes.find((one) => one.ply === at));
  const names = byColour((colour) => <PlayerName occupant={seats[seatOf(table.colours, colour)]} />);
  const verdictOn = useVerdict(line);
  const router = useRouter();
  function analyse(from: number, moves: readonly LegalMove[] = [], shown = 0): void {
    const { tree, path } = withVariation(treeOf(recordOfView(replay)), from, moves, shown);
    openStudy(recordOfTree(tree), { near: table.colours[side], path });
    router.push(addressOf('analysis'));
  }
  const told = coming ?? mistake;
  const detail = [
    coming && t('review.fromHere'),
    commentary.lastMove(cutAt(line, told?.ply ?? ply)),
    told && verdictOn(told),
  ]
    .filter(Boolean)
    .join(' ');

  return (
    <CheckersLayout
      line={line}
      ply={ply}
      onGo={onGo}
      near={table.colours[side]}
      hint={coming?.better.path}
      signs={new Map(mistakes.map((one) => [one.ply, SIGNS[one.severity]]))}
      names={names}
      pliesByLot={byLot}
      clocks={clocks && byColour((colour) => clocks[seatOf(table.colours, colour)])}
      status={
        <StatusBar
          status={{
            tone: told ? 'alarm' : 'calm',
            headline: t('checkers.plyOf', { ply, plies: last }),
            detail: ply === last && !mistake ? outcome : detail,
          }}
        />
      }
      controls={
        <div className="flex gap-1">
          <Tool Icon={Microscope} label={t('checkers.study.analyse')} onClick={() => analyse(ply)} />
          <PlayOnTool line={cutAt(line, ply)} />
          <FlipTool onFlip={() => onGo(step, opponentOf(side))} />
        </div>
      }
    >
      {findings ? (
        <CheckersReview {...{ line, names, findings, mistakes, ply, onGo }} onVariation={analyse} />
      ) : (
        meanwhile
      )}
      <div className="flex flex-wrap gap-2">
        {links}
        <DownloadButton record={() => recordOfView(replay)} />
      </div>
    </CheckersLayout>
  );
}
