import { useTranslations } from 'next-intl';
import type { BattleshipView } from '@/lib/protocol/battleship';
import type { Seat } from '@/lib/seat';
import { useRoom } from '../../_room/room-context';

/** A word beside another player's name: that they are away, or have fired. */
export function usePlayerBadge({ seats, stage, awaiting, ruleset }: BattleshipView, seat: Seat): string | false {
  const t = useTranslations();
  const isPresent = useRoom(({ present }) => present[seat]);
  if (stage === 'finished' || !seats[seat] || seats[seat].computer) return false;
  if (!isPresent) return t('room.awayBadge');
  const isDone = stage === 'playing' && ruleset.turns === 'simultaneous' && !awaiting.includes(seat);
  // A bought fleet may have passed, with every ship reloading.
  return isDone && t(ruleset.fleet === 'bought' ? 'battle.isWaiting' : 'battle.hasFired');
}
