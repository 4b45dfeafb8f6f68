import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Named } from '@/lib/protocol/players';
import { useApi } from '../_browser/api';
import { Link } from '../_ui/link';
import { TapGuard } from '../_ui/tap-guard';
import { MarkedName } from './player-link';

const REREAD_MS = 20_000;

export function OnlineBots(): ReactNode {
  const t = useTranslations('lobby');
  const { data: bots = [] } = useApi<Named[]>('/bots', { refreshInterval: REREAD_MS });
  if (bots.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-display text-xl font-bold">{t('bots')}</h2>
      <ul className="flex flex-col gap-2">
        {bots.map(({ player, name }, row) => (
          <li key={player}>
            <TapGuard isUnprompted meaning={row}>
              <Link
                href={`/create?challenge=${player}`}
                className="card flex items-center gap-3 px-4 py-2 hover:border-edge"
              >
                <span className="min-w-0 grow font-semibold">
                  <MarkedName occupant={{ name, playerId: player, bot: true }} />
                </span>
                <span className="button">{t('challenge')}</span>
              </Link>
            </TapGuard>
          </li>
        ))}
      </ul>
    </section>
  );
}
