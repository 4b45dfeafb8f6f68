'use client';

import clsx from 'clsx';
import { Bot, FolderOpen, Globe, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { fenOf, readFen } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import { type GameRecord, recordOfPosition } from '@/lib/checkers/pdn/record';
import { CHECKERS_RULES, COLOURS, samePosition, START } from '@/lib/checkers/position';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { clockName } from '@/lib/room/time-control';
import { Dialog } from '../../_ui/dialog';
import { Link } from '../../_ui/link';
import { chosenTime, TimeChoice, type TimeChoiceProps } from '../../create/time-choice';
import { CheckersBoard } from '../board/board';
import { CLOCKS } from '../clocks';
import { GameViewer } from '../pdn-import/game-viewer';
import { OpenDialog } from '../pdn-import/open-dialog';
import { usePdnFile } from '../pdn-import/pdn-file';
import { lastClockSetting, setLocalClock } from './local-clock';
import { endOfLocal, localCheckers, saveGame, useLocalGame } from './local-game';
import { LocalPlayScreen } from './play-screen';

interface Props {
  /** What the game goes on from. */
  readonly line: Line;
  readonly onStart: () => void;
}

function lastTimeChoice(): TimeChoiceProps['chosen'] {
  const clock = lastClockSetting();
  if (!clock) return {};
  return { pace: 'clock', clock, isCustomClock: !CLOCKS.map(clockName).includes(clockName(clock)) };
}

/** The two names, the clock, and the other ways to play from the same position. */
function Setup({ line, onStart }: Props): ReactNode {
  const t = useTranslations('checkers');
  const [names, setNames] = useState(localCheckers.use().names);
  const current = useLocalGame();
  const [chosen, setChosen] = useState(lastTimeChoice);
  const time: TimeChoiceProps = {
    kind: 'checkers',
    clocks: CLOCKS,
    paces: ['none', 'clock'],
    chosen,
    choose: (change) => setChosen({ ...chosen, ...change }),
  };
  const position = positionAt(line);
  const from = samePosition(position, START) ? '' : `&fen=${fenOf(position)}`;

  function start(event: SyntheticEvent): void {
    event.preventDefault();
    localCheckers.update(() => ({ names }));
    const game = { line, undone: [], closed: null, startedAt: Date.now() };
    setLocalClock(game, chosenTime(time).clock);
    saveGame(game);
    onStart();
  }

  return (
    <form className="flex flex-col gap-3" onSubmit={start}>
      <div className="grid grid-cols-2 items-end gap-2">
        {COLOURS.map((colour) => (
          <label key={colour}>
            <span className="caption mb-1 block">{t('setup.name', { colour })}</span>
            <input
              dir="auto"
              className="field"
              autoComplete="off"
              maxLength={MAX_NAME_LENGTH}
              placeholder={t(`colours.${colour}`)}
              value={names[colour]}
              onChange={({ target }) => setNames({ ...names, [colour]: target.value })}
            />
          </label>
        ))}
      </div>
      <TimeChoice {...time} isBetweenPeople={false} />
      {current && current.line.moves.length > 0 && (
        <p className="text-sm text-damage">{t(endOfLocal(current) ? 'setup.replacesFinished' : 'setup.replaces')}</p>
      )}

      <button className="button button-primary min-h-12 text-lg">{t('setup.start')}</button>

      <div className="flex flex-wrap gap-2 *:grow">
        <Link href={`/create?rules=${CHECKERS_RULES}&opponent=computer${from}`} className="button">
          <Bot />
          {t('setup.computer')}
        </Link>
        <Link href={`/create?rules=${CHECKERS_RULES}&opponent=friend${from}`} className="button">
          <Globe />
          {t('setup.online')}
        </Link>
      </div>
    </form>
  );
}

const NEW_LINE: Line = { start: START, moves: [] };

export function OneDevice(): ReactNode {
  // Reading the query keeps this out of the page as it is built, so it runs only in the browser.
  const [fen] = useState(useSearchParams().get('fen') ?? undefined);
  const t = useTranslations();
  const game = useLocalGame();
  const pdnFile = usePdnFile();
  const [linked] = useState(() => (fen === undefined ? null : readFen(fen)));
  const [opened, setOpened] = useState<GameRecord | null>(linked?.ok ? recordOfPosition(linked.value) : null);
  const [isOpening, setOpening] = useState(linked?.ok === false);
  const [settingUp, setSettingUp] = useState<Line | null>(null);

  function show(record: GameRecord | null): void {
    setOpened(record);
    setOpening(false);
    setSettingUp(null);
    // A reload must come back to the game, and not to the position that it was begun from.
    history.replaceState(null, '', location.pathname);
    scrollTo(0, 0);
  }

  const openButton = (
    <button className="button grow" onClick={() => setOpening(true)}>
      <FolderOpen />
      {t('pdn.open')}
    </button>
  );
  return (
    <>
      {(opened ?? game) && <h1 className="sr-only">{t('checkers.name')}</h1>}
      {opened ? (
        <GameViewer
          record={opened}
          onPlayOn={setSettingUp}
          onList={() => setOpening(true)}
          onClose={() => show(null)}
        />
      ) : game ? (
        <LocalPlayScreen key={game.startedAt} game={game}>
          <button
            className={clsx('button grow', endOfLocal(game) && 'button-primary')}
            onClick={() => setSettingUp(NEW_LINE)}
          >
            <Plus />
            {t('site.create')}
          </button>
          {openButton}
        </LocalPlayScreen>
      ) : (
        <div className="page grid grid-cols-1 items-center gap-x-12 gap-y-6 md:grid-cols-2">
          <div className="flex flex-col gap-3">
            <h1 className="heading sm:text-4xl">{t('checkers.name')}</h1>
            <p className="text-muted">
              {t('checkers.summary')}{' '}
              <Link href="/rules#checkers" className="underline">
                {t('rules.howToPlay')}
              </Link>
            </p>
            <Setup line={NEW_LINE} onStart={() => show(null)} />
            {openButton}
          </div>
          <div inert>
            <CheckersBoard line={NEW_LINE} near="black" />
          </div>
        </div>
      )}
      {settingUp && (
        <Dialog
          title={t(settingUp === NEW_LINE ? 'site.create' : 'checkers.tools.playOn')}
          onClose={() => setSettingUp(null)}
        >
          <Setup line={settingUp} onStart={() => show(null)} />
        </Dialog>
      )}
      {isOpening && (
        <OpenDialog
          pdnFile={pdnFile}
          typed={linked?.ok === false ? fen : undefined}
          onOpen={show}
          onClose={() => setOpening(false)}
        />
      )}
    </>
  );
}
