'use client';

import clsx from 'clsx';
import { Search } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, startTransition, useState } from 'react';
import type { Act, Report } from '@/lib/protocol/admin';
import { api, problemOf, RequestFailed, useAction } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { Link } from '../_ui/link';
import { Notice, Pending, ProblemLine } from '../_ui/notices';
import { TapGuard } from '../_ui/tap-guard';
import { GamePart, PlayerPart, TournamentPart, useUntilText } from './files';
import { Overview } from './overview';
import { ActButton, askAsAdmin, session, useAdmin } from './requests';

const REREAD_MS = 15_000;
const REPORTS_AT_ONCE = 10;
const TABS = ['reports', 'now', 'log'] as const;
const SUBJECTS = ['game', 'player', 'tournament'] as const;
const CARD = 'card flex flex-col gap-3 p-3 sm:p-4';

function SignIn(): ReactNode {
  const t = useTranslations('admin');
  const [token, setToken] = useState('');
  const signIn = useAction(async () => {
    // Nothing else can be sent in a header.
    if (!/^[ -~]+$/.test(token.trim())) throw new RequestFailed('no_admin');
    await askAsAdmin('GET /acts', undefined, token.trim());
    session.update(() => ({ token: token.trim() }));
  });
  return (
    <form
      method="post"
      className="page flex max-w-md flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        signIn.run();
      }}
    >
      <h1 className="heading">{t('title')}</h1>
      <label>
        <span className="caption mb-2 block">{t('token')}</span>
        <input
          required
          type="password"
          className="field"
          autoComplete="current-password"
          value={token}
          onChange={({ target }) => setToken(target.value)}
        />
      </label>
      <button className="button button-primary">{t('signIn')}</button>
      <ProblemLine problem={signIn.problem} />
    </form>
  );
}

function Parts({ game, player, tournament, line }: Partial<Report>): ReactNode {
  return (
    <>
      {game ? <GamePart game={game} line={line} player={player} /> : player && <PlayerPart player={player} />}
      {tournament && <TournamentPart tournament={tournament} />}
    </>
  );
}

/** Oldest first, so that a new one pushes nothing from under a finger. */
function Reports({ reports }: { reports: readonly Report[] }): ReactNode {
  const t = useTranslations();
  const timeText = useDayText('short');
  const [most, setMost] = useState(REPORTS_AT_ONCE);
  if (reports.length === 0)
    return <Notice level="h2" title={t('admin.noReports')} detail={t('admin.noReportsDetail')} />;
  return (
    <>
      {reports
        .toReversed()
        .slice(0, most)
        .map((report, row) => (
          <TapGuard key={report.report} meaning={row}>
            <article className={CARD}>
              <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <h2 className="font-display text-xl font-bold">{t(`report.reasons.${report.reason}`)}</h2>
                <p className="grow text-sm text-muted">{timeText(report.at)}</p>
                <ActButton label={t('admin.acts.dismiss')} request={`DELETE /reports/${report.report}`} />
              </div>
              {report.message && (
                <p className="overflow-hidden wrap-anywhere">
                  <span className="block text-xs text-muted">{t('admin.note')}</span>
                  <bdi>{report.message}</bdi>
                </p>
              )}
              <Parts {...report} />
            </article>
          </TapGuard>
        ))}
      {reports.length > most && (
        <button className="button" onClick={() => setMost(most + REPORTS_AT_ONCE)}>
          {t('tournament.showMore')}
        </button>
      )}
    </>
  );
}

const SUBJECT_OF: Readonly<Partial<Record<Act['act'], (typeof SUBJECTS)[number]>>> = {
  ...{ unlist: 'game', removeWords: 'game', rename: 'player', voidResults: 'player' },
  ...{ mute: 'player', unmute: 'player', ban: 'player', unban: 'player', banAddress: 'player' },
};

function Log(): ReactNode {
  const t = useTranslations('admin');
  const [timeText, untilText] = [useDayText('short'), useUntilText()];
  const { data: acts, error } = useAdmin<Act[]>('/acts');
  if (!acts) return <Pending problem={error} />;
  if (acts.length === 0) return <p className="text-muted">{t('noActs')}</p>;
  return (
    <ol className="card divide-y divide-line text-sm">
      {acts.map(({ act, subject, at, until }, row) => (
        <li key={row} className="flex flex-wrap gap-x-3 px-3 py-2 leading-6 wrap-anywhere">
          <span className="text-muted">{timeText(at)}</span>
          <b className="font-semibold">{t(subject ? `acts.${act}` : 'takeBack')}</b>
          {SUBJECT_OF[act] ? (
            <Link href={`/admin?${SUBJECT_OF[act]}=${subject}`} className="underline">
              {subject}
            </Link>
          ) : (
            <bdi>{subject}</bdi>
          )}
          {until && <span>{untilText(until)}</span>}
        </li>
      ))}
    </ol>
  );
}

/** Takes an id, or any link that has one. */
function LookUp(): ReactNode {
  const t = useTranslations('admin');
  const router = useRouter();
  const [typed, setTyped] = useState('');
  const find = useAction(async () => {
    const id = /\b[0-9a-z]{14}\b/.exec(typed.replace(/^\s*\w+:\/\/[^/]+/, ''))?.[0];
    for (const subject of id ? SUBJECTS : []) {
      const problem = await problemOf(api(`/${subject}s/${id}?games=none`));
      if (problem?.code === 'offline') throw new RequestFailed('offline');
      if (problem?.code !== `no_such_${subject}`) return startTransition(() => router.push(`/admin?${subject}=${id}`));
    }
    throw new RequestFailed('nothing_found');
  });
  return (
    <form
      className="flex grow basis-64 flex-wrap gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        find.run();
      }}
    >
      <input
        required
        className="field w-0 grow"
        aria-label={t('lookUp')}
        placeholder={t('lookUp')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button className="button button-icon w-11" aria-label={t('find')}>
        <Search />
      </button>
      <ProblemLine problem={find.problem} />
    </form>
  );
}

function Desk(): ReactNode {
  const t = useTranslations('admin');
  const query = useSearchParams();
  const { data: reports, error } = useAdmin<Report[]>('/reports', REREAD_MS);
  const subject = SUBJECTS.find((one) => /^\w+$/.test(query.get(one) ?? ''));
  const tab = subject ? null : (TABS.find((one) => query.has(one)) ?? 'reports');
  return (
    <div className="page flex flex-col gap-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h1 className="heading">{t('title')}</h1>
        <button className="min-h-8 text-sm underline" onClick={() => session.update(() => ({ token: '' }))}>
          {t('signOut')}
        </button>
      </div>
      <div className="flex flex-wrap items-start gap-2">
        {TABS.map((one) => (
          <Link
            key={one}
            href={`/admin?${one}`}
            aria-current={one === tab && 'page'}
            className={clsx('button min-h-11 px-2.5 max-sm:grow', one === tab && 'border-accent-ink bg-due')}
          >
            {t(`tabs.${one}`, { count: reports?.length ?? 0 })}
          </Link>
        ))}
        <LookUp />
      </div>
      {subject && (
        <div key={query.toString()} className={`${CARD} *:first:border-0 *:first:pt-0`}>
          <Parts {...{ [subject]: query.get(subject) }} />
        </div>
      )}
      {tab === 'reports' && (reports ? <Reports reports={reports} /> : <Pending problem={error} />)}
      {tab === 'now' && <Overview />}
      {tab === 'log' && <Log />}
    </div>
  );
}

export function Admin(): ReactNode {
  // Reading the query keeps this out of the page as it is built, where nobody is signed in.
  useSearchParams();
  return session.use().token ? <Desk /> : <SignIn />;
}
