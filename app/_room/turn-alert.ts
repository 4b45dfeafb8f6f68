import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { type Preview, titleOf } from '@/lib/room/title';
import type { RoomView } from '@/lib/room/view';
import { opponentOf } from '@/lib/seat';
import { isShared } from '../_browser/device';
import { AFTER_A_MOVE, playSound, SOUNDS } from '../_browser/sound';
import { useConnection, useView } from './connection';

/** What a player who is looking elsewhere should be called back for. */
function alertOf({
  game,
  seats,
  you,
  stage,
  awaiting,
  offer,
  begun,
}: RoomView): 'opponentHere' | 'yourMove' | 'offer' | null {
  if (you === 'guest' || isShared({ game, seats })) return null;
  if (offer?.by === opponentOf(you)) return 'offer';
  if (stage === 'playing' && awaiting.includes(you)) return 'yourMove';
  return you === 'owner' && !begun && ['preparing', 'playing'].includes(stage) ? 'opponentHere' : null;
}

/** Names the game in the tab's title, unless there is an alert to put there. */
export function useGameTitle(game: Preview | undefined, alert: ReturnType<typeof alertOf> = null): void {
  const t = useTranslations();
  const title = alert ? t(`attention.${alert}`) : game && `${titleOf(t, game)} · ${t('site.name')}`;
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}

/** Says in the tab's title, and with a sound, that an opponent has come or that it is this player's move. */
export function useTurnAlert(): void {
  const { state } = useConnection();
  const shown = useView();
  useGameTitle(shown, alertOf(shown));

  useEffect(
    () =>
      state.subscribe(({ view }, { view: before }) => {
        const now = view && alertOf(view);
        // The computer never keeps anyone waiting.
        if (!now || !before || now === alertOf(before) || view.seats.player?.computer) return;
        playSound(SOUNDS[now === 'yourMove' && before.stage !== 'waiting' ? 'yourMove' : 'arrival'], AFTER_A_MOVE);
      }),
    [state],
  );
}
