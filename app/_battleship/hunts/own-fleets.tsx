'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { OwnFleet } from '@/lib/battleship/hunts/protocol';
import { huntPathOf } from '@/lib/pages';
import { useApi } from '../../_browser/api';
import { useDayText } from '../../_browser/dates';
import { usePlayerId } from '../../_browser/player';
import { Link } from '../../_ui/link';

/** The latest fleets that this browser's player has hidden. */
export function OwnFleets({ most }: { most?: number }): ReactNode {
  const t = useTranslations('hunt');
  const dayText = useDayText('short');
  const { data: fleets = [] } = useApi<OwnFleet[]>(usePlayerId() && '/me/hunts');
  if (fleets.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-display text-xl font-bold">{t('ownFleets')}</h2>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,20rem),1fr))] gap-x-12 gap-y-1.5">
        {fleets.slice(0, most).map(({ hunt, createdAt, finished }) => (
          <li key={hunt}>
            <Link
              href={huntPathOf({ id: hunt, isDaily: false })}
              className="card flex min-h-11 items-center justify-between gap-2 px-3 text-sm hover:border-edge"
            >
              <span className="font-medium">{dayText(createdAt)}</span>
              <span className="text-end text-muted">{t('finishers', { hunters: finished })}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
