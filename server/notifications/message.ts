import { createTranslator } from 'use-intl/core';
import { MESSAGES } from '@/lib/messages/all';
import type { Locale } from '@/lib/messages/locales';
import { huntPathOf } from '@/lib/pages';
import type { PushMessage } from '@/lib/protocol/push';
import type { Occasion } from '@/lib/room/notifications';
import type { Room } from '@/lib/room/room';
import { roundedSpan } from '@/lib/room/time-control';
import { nameOf } from '@/lib/room/title';
import { overviewOf } from '@/lib/room/view';
import { opponentOf, resultFor, type Seat } from '@/lib/seat';

export interface News {
  readonly occasion: Occasion;
  readonly room: Room;
  readonly seat: Seat;
  readonly turns: number;
}

/** It is made from the game's overview, and so holds nothing that a guest could not see. */
export function messageFor({ occasion, room, seat, turns }: News, locale: Locale, now: number): PushMessage {
  const t = createTranslator({ locale, messages: MESSAGES[locale] });
  const { game, kind, seats, awaiting, deadline, days, winner, ending, hunt } = overviewOf(room);
  const result = winner || ending === 'draw' ? resultFor(seat, winner) : 'other';
  const left = days && deadline !== null && awaiting.includes(seat) ? roundedSpan(deadline - now) : null;
  return {
    title: t(`push.${occasion}`, { name: nameOf(t, seats[opponentOf(seat)]), result, shots: hunt?.score ?? 0 }),
    body: [t(`games.${kind}.name`), left && t('time.left', left)].filter(Boolean).join(' · '),
    lang: locale,
    path: hunt ? huntPathOf(hunt) : `/${occasion === 'challenge' ? 'join' : 'game'}/${game}`,
    tag: hunt?.id ?? game,
    turns,
  };
}
