'use client';

import { Fingerprint } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Named } from '@/lib/protocol/players';
import { api, type ApiError, RETRYABLE, useAction, useApi } from '../_browser/api';
import { clearFragment, useFragment } from '../_browser/fragment';
import { usePlayerId } from '../_browser/player';
import { LastWayWarning, startAfresh } from '../_player/afresh';
import { canUsePasskeys, codeFromPasskey } from '../_player/passkeys';
import { MarkedName } from '../_player/player-link';
import { Loading, Pending, ProblemLine } from '../_ui/notices';
import { TapGuard } from '../_ui/tap-guard';

const PAGE = 'page flex max-w-md flex-col gap-4';

const named = ({ player, name }: Named): ReactNode => <MarkedName occupant={{ name, playerId: player }} />;

/** It takes a tap, so that an app that opens links to preview them cannot use a code up. */
function Arrival({ code, owner, onBack }: { code: string; owner: Named; onBack: () => void }): ReactNode {
  const t = useTranslations();
  const player = usePlayerId();
  const { data: holder, error } = useApi<Named>(player && '/me');
  const isReplacing = holder !== undefined && holder.player !== owner.player;
  const enter = useAction(async () => {
    await api('/signin', { code, cookie: true, replace: isReplacing });
    if (isReplacing) return startAfresh();
    location.replace('/');
    await new Promise(() => undefined);
  });
  if (player && !holder && error?.code !== 'no_player') return <Pending problem={error} />;

  return (
    <div className={PAGE}>
      <h1 className="heading">{t.rich('signIn.as', { who: () => named(owner) })}</h1>
      {isReplacing ? (
        <>
          <p role="alert">{t.rich('signIn.replaces', { who: () => <b>{named(holder)}</b> })}</p>
          <LastWayWarning />
        </>
      ) : (
        <p className="text-muted">{t(holder ? 'signIn.already' : 'signIn.asDetail')}</p>
      )}
      <TapGuard meaning={isReplacing}>
        <button className="button button-primary min-h-12 text-lg" onClick={() => enter.run()}>
          {t(enter.busy ? 'site.working' : isReplacing ? 'signIn.replace' : 'signIn.enter')}
        </button>
        <button className="button" onClick={onBack}>
          {t('site.cancel')}
        </button>
      </TapGuard>
      <ProblemLine problem={enter.problem} />
    </div>
  );
}

interface Checked {
  readonly code: string;
  readonly owner: Named;
}

function CodeForm({
  problem,
  onChecked,
}: {
  problem: ApiError | undefined;
  onChecked: (checked: Checked) => void;
}): ReactNode {
  const t = useTranslations('signIn');
  const [typed, setTyped] = useState('');
  const check = useAction(async (getCode: () => Promise<string> | string) => {
    const code = await getCode();
    onChecked({ code, owner: await api<Named>('/signin/check', { code }) });
  });
  return (
    <form
      className={PAGE}
      onSubmit={(event) => {
        event.preventDefault();
        // A whole link may have been pasted.
        check.run(() => typed.slice(typed.lastIndexOf('#') + 1));
      }}
    >
      <h1 className="heading">{t('title')}</h1>
      <p className="text-muted">{t('lead')}</p>
      <label>
        <span className="caption mb-2 block">{t('code')}</span>
        <input
          className="field font-mono"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={200}
          placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <ProblemLine problem={check.problem ?? (typed ? null : problem)} />
      <button className="button button-primary min-h-12 text-lg">{t('next')}</button>
      {canUsePasskeys() && (
        <button type="button" className="button" onClick={() => check.run(codeFromPasskey)}>
          <Fingerprint />
          {t('passkey')}
        </button>
      )}
    </form>
  );
}

/** A link's code is in its fragment, which a browser sends to no server and so to no log. */
export function SignIn(): ReactNode {
  const fragment = useFragment();
  const [entered, setEntered] = useState<Checked>();
  const { data: owner, error } = useApi<Named>(fragment ? ['/signin/check', { code: fragment }] : null, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  if (fragment === null) return <Loading />;
  const checked = entered ?? (owner && { code: fragment, owner });
  function back(): void {
    setEntered(undefined);
    clearFragment();
  }
  if (checked) return <Arrival {...checked} onBack={back} />;
  if (fragment && (!error || RETRYABLE.includes(error.code))) return <Pending problem={error} />;
  return <CodeForm problem={error} onChecked={setEntered} />;
}
