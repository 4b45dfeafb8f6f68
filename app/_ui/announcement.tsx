import { Megaphone, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { type ReactNode, useCallback, useEffect } from 'react';
import * as v from 'valibot';
import type { Announcement } from '@/lib/protocol/site';
import { persisted } from '../_browser/persisted';
import { setAnnouncement } from '../_browser/site';
import { Banner } from './dialog';

const IN_GAME_MS = 15_000;

/** The one that this tab has closed, and when it lapses. The same words on another day are news again. */
const closed = persisted(
  'announcement',
  'tab',
  v.looseObject({ text: v.fallback(v.string(), ''), until: v.fallback(v.number(), 0) }),
);

export function AnnouncementBanner({ text, seconds }: Announcement): ReactNode {
  const t = useTranslations('site');
  const isClosed = closed.use().text === text;
  useEffect(() => {
    if (closed.get().until < Date.now()) closed.update(() => ({ text: '' }));
    const timer = setTimeout(() => setAnnouncement(null), seconds * 1_000);
    return () => clearTimeout(timer);
  }, [text, seconds]);
  const close = useCallback(
    () => closed.update(() => ({ text, until: Date.now() + seconds * 1_000 })),
    [text, seconds],
  );
  // On a phone it hides whose turn it is.
  const isInGame = usePathname().startsWith('/game/');
  useEffect(() => {
    if (!isInGame) return;
    const timer = setTimeout(close, IN_GAME_MS);
    return () => clearTimeout(timer);
  }, [isInGame, close]);
  if (isClosed) return null;
  const message = (
    <span className="flex items-center gap-2 font-medium wrap-anywhere">
      <Megaphone role="img" aria-label={t('announcement')} />
      <bdi>{text}</bdi>
    </span>
  );
  return (
    <Banner topic={text} message={message}>
      <button className="button button-icon" aria-label={t('close')} onClick={close}>
        <X />
      </button>
    </Banner>
  );
}
