'use client';

import clsx from 'clsx';
import { FolderOpen, Microscope, Plus, Target } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { readFen } from '@/lib/checkers/fen';
import type { Line } from '@/lib/checkers/line';
import { type GameRecord, recordOfPosition } from '@/lib/checkers/pdn/record';
import { startOf } from '@/lib/checkers/position';
import { VARIANTS, variantWithRules } from '@/lib/checkers/variants';
import { Dialog } from '../_ui/dialog';
import { lazy } from '../_ui/lazy';
import { Loading } from '../_ui/notices';
import { goTo } from './addresses';
import { openStudy } from './analysis/kept-study';
import { CheckersBoard } from './board/board';
import { endOfLocal, useLocalGame } from './one-device/local-game';
import { LocalPlayScreen } from './one-device/play-screen';
import { Setup } from './one-device/setup';
import { OpenDialog } from './pdn-import/open-dialog';
import { usePdnFile } from './pdn-import/pdn-file';
import { useUsualVariant } from './preferences';

const whileLoading = { Fallback: Loading };
const AnalysisBoard = lazy(
  () => import('./analysis/analysis-board').then((loaded) => loaded.AnalysisBoard),
  whileLoading,
);
const PositionEditor = lazy(
  () => import('./analysis/position-editor').then((loaded) => loaded.PositionEditor),
  whileLoading,
);
const Exercises = lazy(() => import('./analysis/exercises').then((loaded) => loaded.Exercises), whileLoading);

/** The game on this device, or in its place the analysis board, its editor or the exercises. The game waits meanwhile. */
export function CheckersViews(): ReactNode {
  // Reading the query keeps this out of the page as it is built, so it runs only in the browser.
  const query = useSearchParams();
  const [view, fen, rules] = ['view', 'fen', 'rules'].map((name) => query.get(name) ?? undefined);
  const t = useTranslations();
  const game = useLocalGame();
  const [variant, setVariant] = useUsualVariant();
  const [isOpening, setOpening] = useState(false);
  const pdnFile = usePdnFile(isOpening || view === 'analysis');
  const [settingUp, setSettingUp] = useState<{ readonly from?: Line } | null>(null);
  const linked = useMemo(() => (fen === undefined ? null : readFen(fen, variantWithRules(rules))), [fen, rules]);

  const takeUpRules = useEffectEvent(() => {
    const asked = variantWithRules(rules);
    if (linked?.ok === false) void pdnFile.setVariant(asked ?? 'english');
    else if (asked && !linked) setVariant(asked);
  });
  useEffect(() => takeUpRules(), [rules, fen]);

  useEffect(() => {
    if (!linked?.ok) return;
    openStudy(recordOfPosition(linked.value));
    // A reload must come back to what has been done since, and not to the position that it was begun from.
    goTo('analysis', 'replaceState');
  }, [linked]);

  function closeDialog(): void {
    setOpening(false);
    if (linked) goTo(undefined, 'replaceState');
  }

  function study(record: GameRecord): void {
    closeDialog();
    openStudy(record);
    goTo('analysis');
  }

  function play(): void {
    setSettingUp(null);
    goTo();
  }

  const studyButtons = (
    <>
      <button className="button grow" onClick={() => goTo('analysis')}>
        <Microscope />
        {t('checkers.study.title')}
      </button>
      <button className="button grow" onClick={() => setOpening(true)}>
        <FolderOpen />
        {t('pdn.open')}
      </button>
      <button className="button grow" onClick={() => goTo('practice')}>
        <Target />
        {t('checkers.exercises.open')}
      </button>
    </>
  );

  function shown(): ReactNode {
    if (linked?.ok) return <Loading />;
    if (view === 'setup') return <PositionEditor />;
    if (view === 'practice') return <Exercises />;
    if (view === 'analysis')
      return (
        <AnalysisBoard pdnFile={pdnFile} onPlayOn={(from) => setSettingUp({ from })} onOpen={() => setOpening(true)} />
      );
    if (game)
      return (
        <>
          <h1 className="sr-only">{t('checkers.name')}</h1>
          <LocalPlayScreen key={game.startedAt} game={game} links={studyButtons}>
            <button
              className={clsx('button grow', endOfLocal(game) && 'button-primary')}
              onClick={() => setSettingUp({})}
            >
              <Plus />
              {t('site.create')}
            </button>
          </LocalPlayScreen>
        </>
      );
    return (
      <div className="page grid grid-cols-1 items-center gap-x-12 gap-y-6 md:grid-cols-2">
        <div className="flex flex-col gap-3">
          <h1 className="heading sm:text-4xl">{t('checkers.name')}</h1>
          <Setup from={undefined} onStart={play} />
          <div className="flex flex-wrap gap-2 border-t border-line pt-3">{studyButtons}</div>
        </div>
        <div inert>
          <CheckersBoard line={{ start: startOf(variant), moves: [] }} near={VARIANTS[variant].firstMover} />
        </div>
      </div>
    );
  }

  return (
    <>
      {shown()}
      {settingUp && (
        <Dialog title={t(settingUp.from ? 'checkers.tools.playOn' : 'site.create')} onClose={() => setSettingUp(null)}>
          <Setup from={settingUp.from} onStart={play} />
        </Dialog>
      )}
      {(isOpening || linked?.ok === false) && (
        <OpenDialog
          pdnFile={pdnFile}
          linked={fen !== undefined && linked?.ok === false ? { fen, refusal: linked } : undefined}
          onOpen={study}
          onClose={closeDialog}
        />
      )}
    </>
  );
}
