import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FROM_PROFILE } from '@/lib/pages';
import { RESULTS_PAGE_SIZE } from '@/lib/protocol/limits';
import type { FinishedGame, Profile } from '@/lib/protocol/players';
import { RESULTS } from '@/lib/seat';
import { useApi } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { pageIn, useQuery } from '../_browser/query';
import { MarkedName } from '../_player/player-link';
import { RatingChange } from '../_player/rating';
import { SectionHeading } from '../_ui/bar-charts';
import { Link } from '../_ui/link';
import { Pending } from '../_ui/notices';
import { Pager } from '../_ui/pager';
import { KINDS } from '../games';
import { isHuntedFleet } from '@/lib/room/title';

const AGAINST = ['people', 'ranked', 'computer'] as const;
const TONES = { win: 'text-gain', draw: 'text-muted', defeat: 'text-damage' };

function GameRow({ finished }: { finished: FinishedGame }): ReactNode {
  const t = useTranslations();
  const dayText = useDayText();
  const { game, kind, result, ending, seat, endedAt, opponent, change, kept } = finished;
  const facts = [
    t(`games.${kind}.name`),
    dayText(endedAt),
    !finished.public && t('profile.private'),
    !kept && t('profile.gone'),
  ];
  const row = (
    <>
      <span className="min-w-0 grow">
        <span className="block truncate p-px font-medium">
          {isHuntedFleet(opponent) ? (
            <MarkedName occupant={opponent} />
          ) : opponent ? (
            t.rich('menu.against', { who: () => <MarkedName occupant={opponent} /> })
          ) : (
            t('profile.someone')
          )}
        </span>
        <span className="block text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </span>
      <span className="flex shrink-0 flex-col items-end text-sm">
        <span className={clsx('font-medium', TONES[result])}>
          {t(`menu.standing.${result === 'draw' && ending !== 'draw' ? 'abandoned' : result}`)}
        </span>
        {change !== null && <RatingChange points={change} />}
      </span>
    </>
  );
  const look = 'card flex h-full min-h-14 items-center gap-2 px-3 py-1';
  return (
    <li>
      {kept ? (
        <Link href={`/game/${game}?round=last&side=${seat}&${FROM_PROFILE}`} className={`${look} hover:border-edge`}>
          {row}
        </Link>
      ) : (
        <div className={look}>{row}</div>
      )}
    </li>
  );
}

function GameList({ player, isOwn }: { player: string; isOwn: boolean }): ReactNode {
  const t = useTranslations();
  const [query, change] = useQuery();
  const page = pageIn(query);
  const filters = [
    { name: 'kind', options: KINDS.map((kind) => [kind, t(`games.${kind}.name`)]) },
    { name: 'against', options: AGAINST.map((whom) => [whom, t(`profile.against.${whom}`)]) },
    { name: 'result', options: RESULTS.map((result) => [result, t(`stats.results.${result}`)]) },
  ] as const;
  const chosen = filters.flatMap(({ name, options }) =>
    options.filter(([value]) => value === query.get(name)).map(([value = '']): [string, string] => [name, value]),
  );
  const asked = new URLSearchParams([...chosen, ['page', String(page)]]);
  const { data: games, error } = useApi<FinishedGame[]>(`/players/${player}/games?${asked}`, {
    keepPreviousData: true,
  });

  return (
    <>
      <div className="grid grid-cols-3 gap-2 sm:max-w-xl">
        {filters.map(({ name, options }) => (
          <label key={name} className="min-w-0">
            <span className="caption mb-1 block">{t(`profile.filters.${name}`)}</span>
            <select
              className="field truncate px-1.5 max-sm:text-sm"
              value={asked.get(name) ?? ''}
              onChange={({ target }) => change({ [name]: target.value, page: '' })}
            >
              <option value="">{t('profile.filters.all')}</option>
              {options.map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {!games || error ? (
        <Pending problem={error} />
      ) : games.length === 0 ? (
        <p role="status" className="py-4 text-muted">
          {t(
            chosen.length > 0 || page > 1 ? 'profile.noSuchGames' : isOwn ? 'profile.noGames' : 'profile.noPublicGames',
          )}
        </p>
      ) : (
        <ul className="grid grid-cols-1 gap-1.5 md:grid-cols-2 md:gap-x-3">
          {games.map((finished) => (
            <GameRow key={finished.game} finished={finished} />
          ))}
        </ul>
      )}
      <Pager page={page} hasNext={games?.length === RESULTS_PAGE_SIZE} onGo={(to) => change({ page: String(to) })} />
    </>
  );
}

export function FinishedGames({ profile, isOwn }: { profile: Profile; isOwn: boolean }): ReactNode {
  const t = useTranslations();
  const { player, hidesGames } = profile;
  const whoSees = isOwn ? (hidesGames ? 'allHidden' : 'privateHidden') : hidesGames ? 'hidden' : 'publicOnly';
  return (
    <section className="flex flex-col gap-3">
      <SectionHeading>{t('menu.finishedGames')}</SectionHeading>
      <p className="-mt-2 text-sm text-muted">{t(`profile.${whoSees}`)}</p>
      {whoSees !== 'hidden' && <GameList player={player} isOwn={isOwn} />}
    </section>
  );
}
