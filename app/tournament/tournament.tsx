'use client';

import { Download, Presentation } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { SCREEN } from '@/lib/pages';
import { RETRYABLE } from '../_browser/api';
import { useHandoffCode } from '../_browser/fragment';
import { usePlayerId } from '../_browser/player';
import { TournamentName, TournamentTerms } from '../_tournament/listing';
import { lazy } from '../_ui/lazy';
import { Link } from '../_ui/link';
import { Loading, Notice, Pending, useProblemText } from '../_ui/notices';
import { TimeRule } from '../_ui/time-words';
import { Bracket } from './bracket';
import { Entrants } from './entrants';
import { Entry } from './entry';
import { Invitation } from './invitation';
import { type LiveTournament, useTournament } from './live';
import { OrganiserPanel, TakingOver } from './organiser';
import { useProgress } from './progress';
import { Podium } from './standings';
import { ReportButton } from '../_report/report-button';

const TournamentForm = lazy(() => import('./form').then((loaded) => loaded.TournamentForm), { Fallback: Loading });
const Screen = lazy(() => import('./screen').then((loaded) => loaded.Screen), { Fallback: Loading });

function Tools({ tournament: { tournament, stage } }: { tournament: LiveTournament }): ReactNode {
  const t = useTranslations('tournament');
  return (
    <>
      <Link href={`/tournament/${tournament}?${SCREEN}`} className="button">
        <Presentation />
        {t('screen.open')}
      </Link>
      {stage !== 'open' && (
        <a download href={`/api/tournaments/${tournament}/standings.csv`} className="button">
          <Download />
          {t('download')}
        </a>
      )}
    </>
  );
}

function Overview({ tournament }: { tournament: LiveTournament }): ReactNode {
  const t = useTranslations('tournament');
  const isOrganiser = usePlayerId() === tournament.organiser;
  const tReport = useTranslations('report');
  const { headline, detail } = useProgress(tournament);
  const { kind, stage, bracket } = tournament;
  const tools = <Tools tournament={tournament} />;
  const invitation = <Invitation tournament={tournament} />;
  return (
    <div className="page grid grid-cols-1 items-start gap-4 md:grid-cols-[minmax(0,1fr)_20rem] md:grid-rows-[auto_auto_1fr] md:gap-x-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="col-span-full flex flex-wrap items-end justify-between gap-x-8 gap-y-2">
        <div className="min-w-0 grow basis-64">
          <h1 className="heading">
            <TournamentName name={tournament.name} />
          </h1>
          <p className="text-sm text-muted">
            <TournamentTerms listing={tournament} />
          </p>
        </div>
        <p className="md:w-80 lg:w-88">
          <b className="block font-display text-xl">{headline}</b>
          <span className="block min-h-5 text-sm text-muted">{detail}</span>
        </p>
      </div>
      <div className="flex flex-col gap-4 empty:hidden md:col-2 md:row-2">
        {isOrganiser && stage === 'open' && invitation}
        {isOrganiser && <OrganiserPanel tournament={tournament}>{tools}</OrganiserPanel>}
        <Entry tournament={tournament} />
      </div>
      <div className="flex flex-col gap-4 md:col-1 md:row-[2/4]">
        <Podium tournament={tournament} />
        {bracket.length > 0 && <Bracket tournament={tournament} />}
        <Entrants tournament={tournament} />
      </div>
      <div className="flex flex-col gap-2 md:col-2">
        {!(isOrganiser && stage === 'open') && invitation}
        {!isOrganiser && tools}
        {stage !== 'finished' && (
          <p className="text-sm text-muted">
            <TimeRule kind={kind} time={tournament} />
          </p>
        )}
        <Link href="/tournaments" className="w-fit text-sm leading-8 underline">
          {t('allOthers')}
        </Link>
        {!isOrganiser && <ReportButton subject={{ tournament: tournament.tournament }} label={tReport('tournament')} />}
      </div>
    </div>
  );
}

function TournamentPage({ address, isScreen }: { address: string; isScreen: boolean }): ReactNode {
  const t = useTranslations();
  const [router, textOf, code] = [useRouter(), useProblemText(), useHandoffCode()];
  const { tournament, problem } = useTournament(address);
  const { tournament: id, name, next, stage } = tournament ?? {};
  // A code stops working, so the address that is kept must have the id.
  useEffect(() => {
    if (id && id !== address) history.replaceState(null, '', `/tournament/${id}${location.search}`);
  }, [id, address]);
  useEffect(() => {
    if (name) document.title = `${name} · ${t('site.name')}`;
  }, [name, t, isScreen]);
  // A projector follows its organiser into the next one. Someone who comes back to look at this one stays.
  const [wasLatest, setWasLatest] = useState(false);
  if (stage && !next && !wasLatest) setWasLatest(true);
  useEffect(() => {
    if (isScreen && next && wasLatest) router.replace(`/tournament/${next}?${SCREEN}`);
  }, [isScreen, next, wasLatest, router]);

  if (problem && !RETRYABLE.includes(problem.code))
    return (
      <Notice title={t('tournament.unknown')} detail={textOf(problem)}>
        <Link href="/tournaments" className="button button-primary">
          {t('tournament.all')}
        </Link>
      </Notice>
    );
  if (!tournament) return <Pending problem={problem} />;
  if (code) return <TakingOver tournament={tournament} code={code} />;
  return isScreen ? <Screen tournament={tournament} /> : <Overview tournament={tournament} />;
}

/** Reading the query keeps all of this out of the page as it is built. */
export function TournamentAtAddress(): ReactNode {
  const isScreen = useSearchParams().has(SCREEN);
  // A link in a message may have taken in the sentence's full stop.
  const [, address] = /^\/tournament\/([\w-]+)/.exec(usePathname()) ?? [];
  return address ? <TournamentPage key={address} address={address} isScreen={isScreen} /> : <TournamentForm />;
}
