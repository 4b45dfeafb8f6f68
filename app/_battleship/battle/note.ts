import { useTranslations } from 'next-intl';
import type { BattleshipView } from '@/lib/protocol/battleship';
import type { Seat } from '@/lib/seat';
import { useRoom } from '../../_room/room-context';

/** A word beside another player's name: that they are away, or have fired. */
export function useNote({ seats, stage, awaiting }: BattleshipView, seat: Seat): string | false {
  const t = useTranslations();
  const isPresent = useRoom(({ present }) => present[seat]);
  if (stage === 'finished' || !seats[seat] || seats[seat].computer) return false;
  return isPresent ? stage === 'playing' && !awaiting.includes(seat) && t('battle.hasFired') : t('room.awayBadge');
}
