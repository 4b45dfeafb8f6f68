import * as v from 'valibot';
import type { ChatLine } from '@/lib/protocol/chat';
import { persisted } from '../_browser/persisted';
import { preferences } from '../_browser/preferences';
import { useRoom, useView } from './connection';

// What a page must know of the chat while that is closed.

/** By game, the time of the last line that this tab has shown, and a message that is still being typed. */
export const chatStorage = persisted(
  'chat',
  'tab',
  v.looseObject({
    readUpTo: v.fallback(v.record(v.string(), v.number()), {}),
    drafts: v.fallback(v.record(v.string(), v.string()), {}),
  }),
);

/** Muted, the chat shows only notices and this member's own words. */
export function useShownLines(): readonly ChatLine[] {
  const { chat } = useView();
  const member = useRoom((state) => state.member);
  return preferences.use().muted ? chat.filter((line) => !('by' in line) || line.by === member) : chat;
}

export function useUnread(): number {
  const member = useRoom((state) => state.member);
  const readUpTo = chatStorage.use().readUpTo[useView().game] ?? 0;
  return useShownLines().filter((line) => 'by' in line && line.by !== member && line.time > readUpTo).length;
}
