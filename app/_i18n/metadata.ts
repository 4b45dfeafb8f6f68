import type { Metadata } from 'next';
import type { MessageKeys, Messages, NestedKeyOf } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { headers } from 'next/headers';
import type { Level } from '@/lib/bot';
import { PREVIEW_HEADER } from '@/lib/protocol/limits';
import type { Preview } from '@/lib/protocol/room';
import { bySeat } from '@/lib/seat';

/** A page's `generateMetadata`, for one that has nothing but a title. */
export function titleMetadata(key: MessageKeys<Messages, NestedKeyOf<Messages>>): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}

/** What a chat app shows for a link. Its picture needs a whole address, and only the request knows ours. */
export async function previewOf(title: string, description: string): Promise<Metadata> {
  const request = await headers();
  // The server has dropped these unless a trusted proxy sent them. A chain of proxies lists the visitor's first.
  const forwarded = (name: string): string | undefined => request.get(`x-forwarded-${name}`)?.split(',')[0]?.trim();
  const origin = `${forwarded('proto') === 'https' ? 'https' : 'http'}://${forwarded('host') ?? request.get('host')}`;
  const images = URL.canParse(origin) ? [{ url: `${origin}/icon-512.png`, width: 512, height: 512 }] : [];
  const siteName = (await getTranslations('site'))('name');
  return {
    title,
    description,
    openGraph: { title, description, siteName, type: 'website', images },
    twitter: { card: 'summary' },
  };
}

export async function gameMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  const told = (await headers()).get(PREVIEW_HEADER);
  // Whoever has the address can watch, so it is kept out of search engines.
  const robots = { index: false };
  if (!told) return { title: t('room.title'), robots };
  const { kind, stage, seats } = JSON.parse(decodeURIComponent(told)) as Preview;
  const names = bySeat((seat) =>
    seats[seat]?.computer ? t(`levels.${seats[seat].computer as Level}`) : (seats[seat]?.name ?? ''),
  );
  const title = t(`games.${kind}.${stage === 'waiting' ? 'invitation' : 'match'}`, names);
  const greeting = stage === 'waiting' && seats.owner?.message;
  return {
    ...(await previewOf(title, [greeting, t('preview.description', { stage })].filter(Boolean).join(' — '))),
    robots,
  };
}
