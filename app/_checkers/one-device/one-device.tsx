'use client';

import clsx from 'clsx';
import { FolderOpen, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { readFen } from '@/lib/checkers/fen';
import type { Line } from '@/lib/checkers/line';
import { type GameRecord, recordOfPosition } from '@/lib/checkers/pdn/record';
import { START } from '@/lib/checkers/position';
import { useHydrated } from '../../_browser/react-state';
import { Loading } from '../../_ui/api-status';
import { Dialog } from '../../_ui/dialog';
import { CheckersBoard } from '../board/board';
import { GameViewer } from '../pdn-import/game-viewer';
import { OpenDialog } from '../pdn-import/open-dialog';
import { usePdnFile } from '../pdn-import/pdn-file';
import { endOfLocal, useLocalGame } from './local-game';
import { LocalPlayScreen } from './play-screen';
import { Setup } from './setup';

const NEW_LINE: Line = { start: START, moves: [] };

export function OneDevice({ fen }: { fen: string | undefined }): ReactNode {
  const t = useTranslations();
  const game = useLocalGame();
  const pdnFile = usePdnFile();
  const [linked] = useState(() => (fen === undefined ? null : readFen(fen)));
  const [opened, setOpened] = useState<GameRecord | null>(linked?.ok ? recordOfPosition(linked.value) : null);
  const [isOpening, setOpening] = useState(linked?.ok === false);
  const [settingUp, setSettingUp] = useState<Line | null>(null);
  if (!useHydrated()) return <Loading />;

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
