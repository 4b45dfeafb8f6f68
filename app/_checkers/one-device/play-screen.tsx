import { Flag, Lightbulb, Microscope, Pause, Play, Redo2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { advanced, cutAt, positionAt, rewound } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { dateOf, type GameRecord, recordOf, resultOf } from '@/lib/checkers/pdn/record';
import { withTimes } from '@/lib/checkers/pdn/times';
import { byColour, type Colour, COLOURS, otherColour } from '@/lib/checkers/position';
import { useKeyedState } from '../../_browser/keyed-state';
import { AFTER_A_MOVE, playSound, SOUNDS } from '../../_browser/sound';
import { useOfflineCopy } from '../../_offline/register';
import { Dialog } from '../../_ui/dialog';
import { EndCard } from '../../_ui/end-card';
import { bidiIsolate, PlayerName } from '../../_ui/player-name';
import { type Status, StatusBar } from '../../_ui/status-bar';
import { TapGuard } from '../../_ui/tap-guard';
import { goTo } from '../addresses';
import { openStudy } from '../analysis/kept-study';
import { useMoveInput } from '../board/move-input';
import { DownloadButton, FlipTool, Tool } from '../buttons';
import { CheckersLayout } from '../checkers-layout';
import { useCommentary } from '../commentary';
import { CheckersFigures, useHasJustEnded } from '../ending';
import { useHint } from '../hint';
import { useCursor } from '../move-list';
import { setLocalClock, useLocalClock } from './local-clock';
import { endOfLocal, localCheckers, type LocalGame, saveGame, useLocalNames } from './local-game';

function EndDialog({ game, onClose }: { game: LocalGame; onClose: () => void }): ReactNode {
  const t = useTranslations('checkers');
  const names = useLocalNames();
  function close(closed: LocalGame['closed']): void {
    saveGame({ ...game, undone: [], closed });
    playSound(SOUNDS[closed === 'draw' ? 'draw' : 'win']);
    onClose();
  }
  return (
    <Dialog title={t('tools.end')} onClose={onClose}>
      <button className="button" onClick={() => close('draw')}>
        {t('agreeDraw')}
      </button>
      {COLOURS.map((colour) => (
        <button key={colour} className="button" onClick={() => close(colour)}>
          {t('resigns', { name: bidiIsolate(names[colour]) })}
        </button>
      ))}
    </Dialog>
  );
}

interface Props {
  readonly game: LocalGame;
  /** The page's own buttons: for the next game, and to its other views. */
  readonly children: ReactNode;
  readonly links: ReactNode;
}

export function LocalPlayScreen({ game, children, links }: Props): ReactNode {
  const t = useTranslations('checkers');
  const {
    line,
    undone: [next],
    closed,
  } = game;
  const { near } = localCheckers.use();
  const names = useLocalNames();
  const [ply, go] = useCursor(line);
  const shown = cutAt(line, ply);
  const [end, isPast] = [endOfLocal(game), ply < line.moves.length];
  const isDue = !end && !isPast;
  const [isEnding, setEnding] = useState(false);
  const [isReplacing, setReplacing] = useState(false);
  const input = useMoveInput(shown, isDue ? play : undefined);
  const isJumping = input.entered.length > 1;
  const hint = useHint(shown);
  const commentary = useCommentary();
  const hasJustEnded = useHasJustEnded(end !== null);
  const [isCardClosed, closeCard] = useKeyedState<boolean>(end !== null);
  const clock = useLocalClock(game, end !== null, (colour) => {
    saveGame({ ...game, undone: [], closed: colour, isFlag: true });
    playSound(SOUNDS.win);
  });
  useOfflineCopy(line.moves.length > 0);

  function play(move: LegalMove): void {
    const after = { ...game, ...advanced(game, move) };
    const ending = endOfLocal(after);
    clock?.press();
    saveGame(after);
    if (ending) playSound(SOUNDS[ending.winner ? 'win' : 'draw'], AFTER_A_MOVE);
  }

  function rewind(to: number): void {
    // The flag would fall again at once.
    if (end?.by === 'time') setLocalClock(game, null);
    saveGame({ ...game, ...rewound(game, to), closed: null });
  }

  function statusNow(): Status {
    const { turn } = positionAt(shown);
    const who = (colour: Colour) => (): ReactNode => (
      <PlayerName occupant={{ name: names[colour], computer: null }} brief />
    );
    if (isPast)
      return {
        tone: 'calm',
        headline: t('lookingBack'),
        detail: `${commentary.lastMove(shown)} ${t('lookingBackDetail')}`,
      };
    if (!end)
      return {
        tone: 'due',
        headline: t.rich('toMove', { who: who(turn) }),
        detail: commentary.advice(shown, input, hint),
        refusal: commentary.objection(input),
      };
    const headline = end.winner ? t.rich('wins', { who: who(end.winner) }) : t('drawn');
    return {
      tone: 'due',
      headline,
      detail: t(`cause.${end.by}`, { colour: otherColour(end.winner ?? turn), variant: line.start.variant }),
    };
  }

  const record = (): GameRecord =>
    withTimes(
      recordOf(line, names, resultOf(end?.winner, line.start.variant), dateOf(game.startedAt)),
      { clock: clock?.setting },
      clock?.times ?? [],
    );
  const downloadButton = <DownloadButton record={record} />;
  const status = statusNow();
  function analyse(): void {
    openStudy(record(), { near, ply });
    goTo('analysis');
  }
  const onward = (
    <div className="flex flex-wrap gap-2">
      {children}
      <button className="button grow" onClick={analyse}>
        <Microscope />
        {t('study.analyse')}
      </button>
    </div>
  );
  return (
    <CheckersLayout
      line={line}
      ply={ply}
      onGo={go}
      near={near}
      input={input}
      hint={hint.move?.path}
      names={{ black: <bdi>{names.black}</bdi>, white: <bdi>{names.white}</bdi> }}
      clocks={clock && byColour((colour) => ({ ...clock.readings[colour], name: names[colour], sounds: true }))}
      status={
        <StatusBar status={status} news={clock?.isPaused && t('paused')}>
          {clock && clock.isPaused !== null && (
            <button
              className="button button-icon shrink-0"
              aria-label={t(clock.isPaused ? 'resumeClock' : 'pauseClock')}
              onClick={() => clock.setPaused(!clock.isPaused)}
            >
              {clock.isPaused ? <Play /> : <Pause />}
            </button>
          )}
        </StatusBar>
      }
      controls={
        <div className="flex gap-1">
          <Tool
            Icon={Undo2}
            label={t('tools.undo')}
            disabled={!closed && !isJumping && line.moves.length === 0}
            onClick={isJumping ? input.cancel : () => rewind(line.moves.length - (closed ? 0 : 1))}
          />
          <Tool Icon={Redo2} label={t('tools.redo')} disabled={!next} onClick={() => next && play(next)} />
          <TapGuard meaning={isPast}>
            {isPast ? (
              <Tool Icon={Play} label={t('tools.playOn')} onClick={() => (end ? setReplacing(true) : rewind(ply))} />
            ) : (
              <>
                <Tool Icon={Lightbulb} label={t('tools.hint')} disabled={!isDue} onClick={hint.ask} />
                <Tool Icon={Flag} label={t('tools.end')} disabled={!isDue} onClick={() => setEnding(true)} />
              </>
            )}
          </TapGuard>
          <FlipTool onFlip={() => localCheckers.update(() => ({ near: otherColour(near) }))} />
        </div>
      }
      lead={
        end && !hasJustEnded && !isCardClosed && !isPast ? (
          <EndCard
            result={end.winner ? 'win' : 'draw'}
            title={status.headline}
            detail={status.detail}
            onClose={() => closeCard(true)}
          >
            {end.winner && <CheckersFigures line={line} colour={end.winner} />}
            {onward}
          </EndCard>
        ) : (
          end && onward
        )
      }
    >
      <div className="flex flex-wrap gap-2">
        {!end && children}
        {downloadButton}
        {links}
      </div>
      {isEnding && <EndDialog game={game} onClose={() => setEnding(false)} />}
      {isReplacing && (
        <Dialog title={t('tools.playOn')} onClose={() => setReplacing(false)}>
          <p>{t('setup.replacesFinished')}</p>

          {downloadButton}
          <button
            className="button button-primary"
            onClick={() => {
              rewind(ply);
              setReplacing(false);
            }}
          >
            {t('setup.start')}
          </button>
        </Dialog>
      )}
    </CheckersLayout>
  );
}
