import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Overview } from '@/lib/protocol/room';
import { opponentOf } from '@/lib/seat';
import type { Action } from '../_browser/action';
import { useApi } from '../_browser/api';
import { useNaming } from '../_browser/name';
import { NameField } from '../_ui/name-field';
import { Notice } from '../_ui/notice';
import { Pending, ProblemLine } from '../_ui/problem';
import { Who } from '../_ui/who';
import { screensOf } from './games';
import { useJoin } from './join';

function Elsewhere(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Link href="/select" className="button button-primary">
        {t('menu.stranger')}
      </Link>
      <Link href="/" className="button">
        {t('site.menu')}
      </Link>
    </>
  );
}

function Welcome({ overview, join }: { overview: Overview; join: Action<[string]> }): ReactNode {
  const t = useTranslations('room');
  const naming = useNaming();
  const { RulesCard } = screensOf(overview.kind);
  return (
    <form
      className="page flex max-w-md flex-col gap-5"
      onSubmit={(event) => {
        event.preventDefault();
        join.run(naming.current());
      }}
    >
      <h1 className="heading">{t.rich('invited', { who: () => <Who occupant={overview.seats.owner} /> })}</h1>
      {overview.message && (
        <blockquote dir="auto" className="overflow-hidden border-s-4 border-accent ps-3 wrap-anywhere">
          {overview.message}
        </blockquote>
      )}
      <RulesCard rules={overview.rules} ruleset={overview.ruleset} />
      <NameField />
      <button className="button button-primary min-h-12 text-lg">{t(join.busy ? 'joining' : 'join')}</button>
      <ProblemLine problem={join.problem} />
    </form>
  );
}

/** What someone without a seat finds at a game's address. */
export function Doorstep({ game }: { game: string }): ReactNode {
  const t = useTranslations();
  const { data: overview, error } = useApi<Overview>(`/games/${encodeURIComponent(game)}`);
  const join = useJoin(game);

  function closed(title: string, detail: ReactNode): ReactNode {
    return (
      <Notice title={title} detail={detail}>
        <Elsewhere />
      </Notice>
    );
  }

  if (error?.code === 'no_such_game') return closed(t('room.unknown'), t('room.unknownDetail'));
  if (join.problem?.code === 'seat_taken') return closed(t('room.full'), t('room.tooLate'));
  if (!overview) return <Pending problem={error} />;
  if (overview.stage === 'waiting' || join.busy) return <Welcome overview={overview} join={join} />;

  const first = overview.winner ?? 'owner';
  const sides = {
    who: () => <Who occupant={overview.seats[first]} />,
    other: () => <Who occupant={overview.seats[opponentOf(first)]} />,
    rounds: overview.round,
  };
  if (overview.stage !== 'finished') return closed(t('room.full'), t.rich('room.fullDetail', sides));
  return closed(t('room.finished'), t.rich(overview.winner ? 'room.wonBy' : 'room.drawnBy', sides));
}
