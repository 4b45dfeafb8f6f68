import { ArrowUpToLine, FolderOpen, MessageSquareText, PencilRuler, Play, Trash2, Undo2, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { endOf } from '@/lib/checkers/endings';
import { cutAt, type Line, positionAt } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { tagIn } from '@/lib/checkers/pdn/record';
import { timesIn } from '@/lib/checkers/pdn/times';
import { lineAlong, nodesAlong, promoted, withMove, withoutMove } from '@/lib/checkers/pdn/tree';
import { byColour, otherColour } from '@/lib/checkers/position';
import { VARIANTS } from '@/lib/checkers/variants';
import { useOfflineCopy } from '../../_offline/register';
import { type Status, StatusBar } from '../../_ui/status-bar';
import { TapGuard } from '../../_ui/tap-guard';
import { goTo } from '../addresses';
import { type MoveInput, useMoveInput } from '../board/move-input';
import { DownloadButton, FlipTool, Tool } from '../buttons';
import { CheckersLayout } from '../checkers-layout';
import { useCommentary } from '../commentary';
import { Warnings } from '../pdn-import/open-dialog';
import type { PdnFile } from '../pdn-import/pdn-file';
import { AnnotationDialog } from './annotation';
import { EngineLines, EvaluationBar, useThought } from './engine-lines';
import { Explorer } from './explorer';
import { GameReview } from './game-review';
import { keptStudy } from './kept-study';
import { editPosition } from './position-editor';
import { type OpenStudy, useStudy } from './study';
import { TreeView, wordsIn } from './tree-view';
import { numbered, signOf } from './written-moves';

const NO_HINT = { move: undefined, isThinking: false, ask: () => undefined };
const NAME_TAGS = { black: 'Black', white: 'White' };

function useStatus({ tree, path, record }: OpenStudy, shown: Line, input: MoveInput): Status {
  const t = useTranslations();
  const commentary = useCommentary();
  const { tags, result, line } = record;
  const { turn, variant } = positionAt(shown);
  const { firstMover } = VARIANTS[variant];
  const winner = { '1-0': firstMover, '0-1': otherColour(firstMover), '1/2-1/2': 'draw', '0-0': 'neither', '*': null }[
    result
  ];
  const isAtResult = winner && path.length === line.moves.length && path.every((child) => child === 0);
  const end = endOf(shown);
  const comment = wordsIn(nodesAlong(tree, path).at(-1)?.comments ?? []);
  const outcome = isAtResult
    ? t('pdn.result', { result: winner })
    : end && t(`checkers.cause.${end.by}`, { colour: turn, variant });
  const news = outcome
    ? `${commentary.lastMove(shown)} ${outcome}`
    : path.length > 0
      ? commentary.advice(shown, input, NO_HINT)
      : t('pdn.toMove', { colour: turn });
  return {
    tone: 'calm',
    headline: (
      <bdi>{[tagIn(tags, 'Event'), tagIn(tags, 'Date')].filter(Boolean).join(' · ') || t('checkers.study.title')}</bdi>
    ),
    detail: comment && input.entered.length < 2 ? <bdi>{comment}</bdi> : news,
    refusal: commentary.objection(input),
  };
}

interface Props {
  readonly pdnFile: PdnFile;
  readonly onPlayOn: (line: Line) => void;
  readonly onOpen: () => void;
}

export function AnalysisBoard({ pdnFile: { state }, onPlayOn, onOpen }: Props): ReactNode {
  const t = useTranslations();
  const study = useStudy();
  const { record, tree, path, followed, step, show, undo } = study;
  const { warnings, isEngineOn, near: chosenSide, shown: kept } = keptStudy.use();
  const near = chosenSide ?? VARIANTS[tree.start.variant].firstMover;
  const line = useMemo(() => lineAlong(tree, followed), [tree, followed]);
  const shown = cutAt(line, path.length);
  const play = (moves: readonly LegalMove[]): void => show(moves.reduce(withMove, { tree, path }));
  const input = useMoveInput(shown, (move) => play([move]));
  const thought = useThought(shown, isEngineOn);
  const [isAnnotating, setAnnotating] = useState(false);
  useOfflineCopy(path.length > 0);

  const { move, marks = [] } = nodesAlong(tree, path).at(-1) ?? {};
  const ply = path.length - 1;
  const moveName =
    move &&
    numbered({ start: tree.start, before: positionAt(shown, ply), ply, move, beginsLine: true }) +
      marks.map(signOf).join('');
  const isInVariation = path.some((child) => child > 0);
  const times = timesIn(record, isInVariation ? path.findIndex((child) => child > 0) : path.length);
  const names = byColour((colour) => (
    <bdi>{tagIn(record.tags, NAME_TAGS[colour]) || t(`checkers.colours.${colour}`)}</bdi>
  ));

  return (
    <>
      <h1 className="sr-only">{t('checkers.study.title')}</h1>
      <CheckersLayout
        {...{ line, near, input, names }}
        ply={path.length}
        onGo={step}
        listsMoves={false}
        clocks={
          times &&
          byColour((colour) => ({ setting: times, left: times.left[colour], name: t(`checkers.colours.${colour}`) }))
        }
        status={
          <>
            <StatusBar status={useStatus(study, shown, input)}>
              <button
                className="button button-icon shrink-0"
                aria-label={t('site.close')}
                title={t('site.close')}
                onClick={() => goTo()}
              >
                <X />
              </button>
            </StatusBar>
            <Warnings warnings={warnings} />
          </>
        }
        controls={
          <>
            <EvaluationBar line={shown} thought={thought} near={near} />
            <TreeView tree={tree} path={path} onGo={(to) => show({ tree, path: to })} />
          </>
        }
      >
        <div className="flex gap-1">
          <Tool Icon={MessageSquareText} label={t('checkers.study.annotate')} onClick={() => setAnnotating(true)} />
          <TapGuard meaning={kept.pdn}>
            <Tool
              Icon={ArrowUpToLine}
              label={t('checkers.study.promote')}
              disabled={!isInVariation}
              onClick={() => show(promoted(study))}
            />
            <Tool
              Icon={Trash2}
              label={t('checkers.study.delete')}
              disabled={!move}
              onClick={() => show(withoutMove(study))}
            />
          </TapGuard>
          <Tool Icon={Undo2} label={t('checkers.tools.undo')} disabled={!undo} onClick={() => undo?.()} />
          <FlipTool onFlip={() => keptStudy.update(() => ({ near: otherColour(near) }))} />
        </div>
        <EngineLines line={shown} thought={thought} onPick={play} />
        {state.is === 'read' && state.games > 1 && (
          <Explorer collection={state} position={positionAt(shown)} onPick={(next) => play([next])} />
        )}
        <GameReview study={study} names={names} />
        <div className="flex flex-wrap gap-2 *:grow">
          <button className="button" onClick={onOpen}>
            <FolderOpen />
            {t(state.is === 'empty' ? 'pdn.open' : 'pdn.another')}
          </button>
          <button className="button" onClick={() => editPosition(positionAt(shown), near)}>
            <PencilRuler />
            {t('checkers.editor.title')}
          </button>
          <button className="button" disabled={endOf(shown) !== null} onClick={() => onPlayOn(shown)}>
            <Play />
            {t('checkers.tools.playOn')}
          </button>
          <DownloadButton record={() => record} />
        </div>
      </CheckersLayout>
      {isAnnotating && (
        <AnnotationDialog
          study={study}
          title={moveName ?? t('checkers.study.annotate')}
          onSave={show}
          onClose={() => setAnnotating(false)}
        />
      )}
    </>
  );
}
