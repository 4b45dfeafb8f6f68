'use client';

import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, startTransition, useState } from 'react';
import type { TournamentListing, TournamentView } from '@/lib/protocol/tournaments';
import { CODE_LENGTH } from '@/lib/tournament/limits';
import { api, useAction, useApi } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { usePlayerId } from '../_browser/player';
import { TournamentRow } from '../_tournament/listing';
import { SectionHeading } from '../_ui/bar-charts';
import { Link } from '../_ui/link';
import { Pending, ProblemLine } from '../_ui/notices';
import { TapGuard } from '../_ui/tap-guard';

const REREAD = { refreshInterval: 10_000 };

function CodeForm(): ReactNode {
  const t = useTranslations('tournament');
  const router = useRouter();
  const [code, setCode] = useState('');
  const find = useAction(async () => {
    const { tournament } = await api<TournamentView>(
      `/tournaments/${code.replace(/[^\p{L}\p{N}]/gu, '') || '-'}?games=none`,
    );
    startTransition(() => router.push(`/tournament/${tournament}`));
  });
  return (
    <form
      className="card flex flex-wrap items-end gap-2 p-3 sm:p-4"
      onSubmit={(event) => {
        event.preventDefault();
        find.run();
      }}
    >
      <label className="min-w-0 grow basis-32">
        <span className="caption mb-2 block">{t('haveCode')}</span>
        <input
          required
          className="field text-lg tracking-widest uppercase"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={2 * CODE_LENGTH}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
      </label>
      <button className="button button-primary min-h-11">{t('find')}</button>
      <ProblemLine problem={find.problem} />
    </form>
  );
}

function Listings({ title, listings }: { title: string; listings: readonly TournamentListing[] }): ReactNode {
  const t = useTranslations('tournament');
  const timeText = useDayText('short');
  if (listings.length === 0) return null;
  return (
    <>
      <SectionHeading>{title}</SectionHeading>
      <ul className="flex flex-col gap-2">
        {listings.map((listing, row) => {
          const { tournament, stage, startsAt } = listing;
          const note =
            stage === 'open' && startsAt ? t('startsAt', { time: timeText(startsAt) }) : t(`stages.${stage}`);
          return (
            <li key={tournament}>
              <TapGuard isUnprompted meaning={row}>
                <TournamentRow listing={listing} note={note} />
              </TapGuard>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Tournaments(): ReactNode {
  const t = useTranslations('tournament');
  const player = usePlayerId();
  const { data: own = [], isLoading } = useApi<TournamentListing[]>(player && '/me/tournaments', REREAD);
  const { data: listed, error } = useApi<TournamentListing[]>('/tournaments', REREAD);
  const others = listed?.filter(({ tournament }) => !own.some((one) => one.tournament === tournament));
  const isOver = ({ stage }: TournamentListing): boolean => stage === 'finished';
  return (
    <div className="page flex max-w-3xl flex-col gap-4">
      <h1 className="heading">{t('all')}</h1>
      <CodeForm />
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <p className="grow basis-56 text-muted">{t('lead')}</p>
        <Link href="/tournament" className="button max-sm:grow">
          <Plus />
          {t('form.title')}
        </Link>
      </div>
      {!others || isLoading ? (
        <Pending problem={error} />
      ) : (
        <>
          <Listings title={t('yours')} listings={own.filter((one) => !isOver(one))} />
          <Listings title={t('publicOnes')} listings={others.filter((one) => !isOver(one))} />
          <Listings title={t('past')} listings={[...own, ...others].filter(isOver)} />
        </>
      )}
    </div>
  );
}
