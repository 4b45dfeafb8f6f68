'use client';

import { type ReactNode, useEffect } from 'react';
import { answerOnDeviceWith } from '../_browser/api';
import { keepFocus } from '../_browser/keyboard';
import { usePlayerId } from '../_browser/player';
import { useSeeks } from '../_browser/seeks';
import { useSite } from '../_browser/site';
import { startAudioOnTap } from '../_browser/sound';
import { useOfflineCopy } from '../_offline/register';
import { lazy, MissingCodeNotice } from './lazy';

answerOnDeviceWith(() => import('../_device/routes').then((loaded) => loaded.answer));

const PlayerNews = lazy(() => import('../_player/news').then((loaded) => loaded.PlayerNews), { isQuiet: true });
const AnnouncementBanner = lazy(() => import('./announcement').then((loaded) => loaded.AnnouncementBanner), {
  isQuiet: true,
});
const Seeker = lazy(() => import('../_player/seeker').then((loaded) => loaded.Seeker), { isQuiet: true });

/** What every page needs running, and which must outlast a move from one page to the next. */
export function EveryPage(): ReactNode {
  const player = usePlayerId();
  const seeks = useSeeks();
  const { announcement } = useSite();
  useEffect(() => document.documentElement.setAttribute('data-ready', ''), []);
  useEffect(() => keepFocus(), []);
  useEffect(() => startAudioOnTap(), []);
  useOfflineCopy(false);
  return (
    <div className="fixed inset-x-2 top-1 z-20 mx-auto flex max-w-lg flex-col gap-1">
      <MissingCodeNotice />
      {announcement && <AnnouncementBanner {...announcement} />}
      {seeks.map((seek) => (
        <Seeker key={seek.game + seek.session} seek={seek} />
      ))}
      {player && <PlayerNews key={player} player={player} />}
    </div>
  );
}
