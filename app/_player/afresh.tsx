import { deleteDB } from 'idb';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Account } from '@/lib/protocol/account';
import { apiDelete, problemOf, RequestFailed, useApi } from '../_browser/api';
import { DEVICE_DATABASE, FILES_DATABASE } from '../_browser/device';
import { preferences } from '../_browser/preferences';
import { setTurns } from '../_browser/turns';
import { Confirm } from '../_ui/confirm';
import { Link } from '../_ui/link';
import { PlayerName } from '../_ui/player-name';

/** Forgets all that this browser holds of a person but their settings, and opens the menu. It never returns. */
export async function startAfresh(address = '/'): Promise<never> {
  await Promise.all([DEVICE_DATABASE, FILES_DATABASE].map((name) => deleteDB(name)));
  setTurns([]);
  sessionStorage.clear();
  localStorage.clear();
  preferences.update(() => ({ name: null }));
  location.replace(address);
  return new Promise(() => undefined);
}

/** Ends this browser's credential by the request that is given. One that had ended already is no obstacle. */
export async function leaveBy(path: string, address?: string): Promise<never> {
  const problem = await problemOf(apiDelete(path));
  if (problem && problem.code !== 'no_player') throw new RequestFailed(problem.code, problem.details);
  return startAfresh(address);
}

export function hasNoOtherWayIn({ devices, passkeys, hasRecoveryCode }: Account): boolean {
  return devices.length <= 1 && passkeys.length === 0 && !hasRecoveryCode;
}

/** For someone who is about to take this browser from its player. */
export function LastWayWarning({ onFollow }: { onFollow?: () => void }): ReactNode {
  const t = useTranslations('afresh');
  const { data: account } = useApi<Account>('/me/account');
  // It is said until it is known to be untrue.
  if (account && !hasNoOtherWayIn(account)) return <p className="text-sm text-muted">{t('wayBack')}</p>;
  return (
    <p className="text-sm font-medium text-damage">
      {t.rich('lastWay', {
        link: (words) => (
          <Link href="/account" className="underline" onClick={() => onFollow?.()}>
            {words}
          </Link>
        ),
      })}
    </p>
  );
}

export function AfreshDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('afresh');
  const { data: account } = useApi<Account>('/me/account');
  return (
    <Confirm title={t('title')} verb={t('verb')} act={() => leaveBy('/me/devices/this')} onClose={onClose}>
      <p>{t.rich('detail', { who: () => <b>{account ? <PlayerName occupant={account} /> : '…'}</b> })}</p>
      <LastWayWarning onFollow={onClose} />
      <Link href="/signin" className="text-sm underline" onClick={onClose}>
        {t('signIn')}
      </Link>
    </Confirm>
  );
}
