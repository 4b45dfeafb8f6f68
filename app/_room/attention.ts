import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import type { RoomView } from '@/lib/room/view';
import { opponentOf } from '@/lib/seat';
import { chime } from '../_browser/chime';
import { useConnection, useView } from './room-context';

/** What a player who is looking elsewhere should be called back for. */
function callOf({ you, stage, awaiting, offer }: RoomView): 'opponentHere' | 'yourMove' | 'offer' | null {
  if (you === 'guest') return null;
  if (stage === 'preparing' && you === 'owner') return 'opponentHere';
  if (stage === 'playing' && awaiting.includes(you)) return 'yourMove';
  return offer?.by === opponentOf(you) ? 'offer' : null;
}

/** Says in the tab's title, and with a sound, that an opponent has come or that it is this player's move. */
export function useAttention(): void {
  const t = useTranslations();
  const { state } = useConnection();
  const call = callOf(useView());

  useEffect(() => {
    if (!call) return;
    const usual = document.title;
    const calling = (document.title = t(`attention.${call}`));
    return () => void (document.title === calling && (document.title = usual));
  }, [call, t]);

  useEffect(
    () =>
      state.subscribe(({ view }, { view: before }) => {
        const now = view && callOf(view);
        // The computer never keeps anyone waiting.
        if (!now || !before || now === callOf(before) || view.seats.player?.computer) return;
        chime(now === 'yourMove' ? 'yourMove' : 'arrival');
      }),
    [state],
  );
}
