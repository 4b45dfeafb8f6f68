'use client';

import { Download, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Account } from '@/lib/protocol/account';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { api, useAction, useApi } from '../_browser/api';
import { download } from '../_browser/download';
import { adoptName } from '../_browser/player';
import { usePlayerName, withoutControls } from '../_browser/preferences';
import { leaveBy } from '../_player/afresh';
import { OwnPage } from '../_player/own-page';
import { PlayerLink } from '../_player/player-link';
import { Confirm } from '../_ui/confirm';
import { Toggle } from '../_ui/fields';
import { Pending, ProblemLine } from '../_ui/notices';
import { Row, Rows, Section, type SectionProps } from './section';
import { Devices, Passkeys, Recovery } from './ways-in';
import { ERASED } from '@/lib/pages';
import type { Named } from '@/lib/protocol/players';
import { useIsSafeMode } from '../_browser/site';

/** Thousands of games take a while. */
const EXPORT_MS = 300_000;

function Name({ account, reread }: SectionProps): ReactNode {
  const t = useTranslations();
  const [isSafeMode, { suggestion }] = [useIsSafeMode(), usePlayerName()];
  const [typed, setTyped] = useState<string>();
  const [isSaved, setSaved] = useState(false);
  const save = useAction(async (name: string) => {
    await api('/me', { name });
    // The server may have kept the old one, or given another.
    adoptName((await api<Named>('/me')).name);
    setTyped(undefined);
    await reread();
    setSaved(true);
  });
  return (
    <Section title={t('name.label')} detail={t('account.nameDetail')}>
      <form
        className="flex w-full max-w-sm gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          save.run(isSafeMode ? suggestion() : (typed ?? account.name).trim());
        }}
      >
        <input
          dir="auto"
          className="field"
          aria-label={t('name.label')}
          autoComplete="nickname"
          maxLength={MAX_NAME_LENGTH}
          required
          readOnly={isSafeMode}
          pattern=".*\S.*"
          value={typed ?? account.name}
          onChange={({ target }) => {
            setTyped(withoutControls(target.value));
            setSaved(false);
          }}
        />
        <button className="button shrink-0" aria-live="polite">
          {t(isSafeMode ? 'name.another' : isSaved ? 'account.saved' : 'account.save')}
        </button>
      </form>
      <ProblemLine problem={save.problem} />
    </Section>
  );
}

function Privacy({ account: { hidesGames, blocked }, reread }: SectionProps): ReactNode {
  const t = useTranslations();
  const change = useAction(async (path: string, body: object) => void (await api(path, body).then(reread)));
  return (
    <Section title={t('account.privacy')}>
      <Toggle
        label={t('account.hide')}
        detail={t('account.hideDetail')}
        isOn={hidesGames}
        onChange={(isOn) => change.run('/me', { hidesGames: isOn })}
      />
      <h3 className="font-medium">{t('block.list')}</h3>
      {blocked.length === 0 && <p className="-mt-2 text-sm text-muted">{t('block.nobody')}</p>}
      <Rows>
        {blocked.map(({ player, name }) => (
          <Row
            key={player}
            name={<PlayerLink occupant={{ name, playerId: player }} />}
            verb={t('block.lift')}
            onClick={() => change.run(`/players/${player}/unblock`, {})}
          />
        ))}
      </Rows>
      <ProblemLine problem={change.problem} />
    </Section>
  );
}

function Data(): ReactNode {
  const t = useTranslations();
  const [isAsking, setAsking] = useState(false);
  const save = useAction(async () => {
    const stored = await api('/me/export', undefined, AbortSignal.timeout(EXPORT_MS));
    download('wardroom-player.json', 'application/json', JSON.stringify(stored, null, 2));
  });
  return (
    <Section title={t('account.data')} detail={t('account.dataDetail')}>
      <div className="flex flex-wrap gap-2">
        <button className="button" onClick={() => save.run()}>
          <Download />
          {t(save.busy ? 'site.working' : 'account.download')}
        </button>
        <button className="button border-damage text-damage" onClick={() => setAsking(true)}>
          <Trash2 />
          {t('account.erase')}
        </button>
      </div>
      <ProblemLine problem={save.problem} />
      {isAsking && (
        <Confirm
          title={t('account.erase')}
          verb={t('account.eraseVerb')}
          act={() => leaveBy('/me', `/?${ERASED}`)}
          onClose={() => setAsking(false)}
        >
          <p>{t('account.eraseDetail')}</p>
          <p className="text-sm text-muted">{t('account.eraseGames')}</p>
        </Confirm>
      )}
    </Section>
  );
}

function Sections(): ReactNode {
  const t = useTranslations('account');
  const { data: account, error, mutate } = useApi<Account>('/me/account');
  if (!account) return <Pending problem={error} />;
  const props = { account, reread: () => mutate() };
  return (
    <div className="page flex max-w-2xl flex-col gap-3">
      <h1 className="heading">{t('title')}</h1>
      <p>
        <PlayerLink occupant={{ name: account.name, playerId: account.player }} />
      </p>
      {[Devices, Recovery, Passkeys, Name, Privacy, Data].map((Part, index) => (
        <Part key={index} {...props} />
      ))}
    </div>
  );
}

export function OwnAccount(): ReactNode {
  return <OwnPage>{(player) => <Sections key={player} />}</OwnPage>;
}
