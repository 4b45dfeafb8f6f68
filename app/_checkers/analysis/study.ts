import { useMemo } from 'react';
import { readGames } from '@/lib/checkers/pdn/read';
import { type GameRecord, recordOfPosition } from '@/lib/checkers/pdn/record';
import { extended, nodesAlong, recordOfTree, type Study, treeOf, type TreePath } from '@/lib/checkers/pdn/tree';
import { writeGame } from '@/lib/checkers/pdn/write';
import { startOf } from '@/lib/checkers/position';
import { useUsualVariant } from '../preferences';
import { keptStudy, replaceStudy } from './kept-study';

export interface OpenStudy extends Study {
  readonly record: GameRecord;
  /** The whole line that the arrows step along. */
  readonly followed: TreePath;
  readonly step: (ply: number) => void;
  /** Goes to a position, and keeps any change to the tree. */
  readonly show: (study: Study) => void;
  readonly undo: (() => void) | undefined;
}

/** The board shows what its PDN reads as, so nothing is on it that a reload or a download would lose. */
export function useStudy(): OpenStudy {
  const {
    shown,
    earlier: [last, ...older],
  } = keptStudy.use();
  const [variant] = useUsualVariant();
  const [record, tree] = useMemo(() => {
    const [read] = readGames(shown.pdn);
    const game = read && 'line' in read ? read : recordOfPosition(startOf(variant));
    return [game, treeOf(game)] as const;
  }, [shown.pdn, variant]);
  const followed = useMemo(
    () => extended(tree, shown.path.slice(0, nodesAlong(tree, shown.path).length - 1)),
    [tree, shown.path],
  );
  return {
    ...{ record, tree, followed },
    path: followed.slice(0, shown.ply),
    step: (ply) => keptStudy.update(() => ({ shown: { ...shown, ply } })),
    show({ tree: changed, path }) {
      const pdn = changed === tree ? shown.pdn : writeGame(recordOfTree(changed));
      replaceStudy({ pdn, path: [...path], ply: path.length });
    },
    undo: last && (() => keptStudy.update(() => ({ shown: last, earlier: older }))),
  };
}
