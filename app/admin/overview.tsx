import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { SiteOverview } from '@/lib/protocol/admin';
import { MAX_ANNOUNCEMENT_LENGTH } from '@/lib/protocol/site';
import { useAction } from '../_browser/api';
import { useDateText } from '../_browser/dates';
import { withoutControls } from '../_browser/preferences';
import { Panel, Panels } from '../_ui/bar-charts';
import { Choice } from '../_ui/fields';
import { Link } from '../_ui/link';
import { Pending, ProblemLine } from '../_ui/notices';
import { TapGuard } from '../_ui/tap-guard';
import { act, ActButton, useAdmin } from './requests';

const REREAD_MS = 10_000;
const MINUTES = [5, 15, 60];

/** Each leads to its own page of the host's. */
function Links({
  kind,
  links,
}: {
  kind: string;
  links: readonly (readonly [id: string, text: ReactNode])[];
}): ReactNode {
  return (
    <ul className="max-h-64 overflow-y-auto text-sm">
      {links.map(([id, text], row) => (
        <li key={id}>
          <TapGuard isUnprompted meaning={row}>
            <Link
              href={`/admin?${kind}=${id}`}
              className="block truncate leading-8 underline decoration-edge -outline-offset-2"
            >
              {text}
            </Link>
          </TapGuard>
        </li>
      ))}
    </ul>
  );
}

function Days({ days }: Pick<SiteOverview, 'days'>): ReactNode {
  const t = useTranslations('admin');
  const dateText = useDateText({ month: 'short', day: 'numeric' });
  return (
    <table className="w-full text-start text-sm">
      <thead className="text-muted">
        <tr className="*:pe-2 *:text-start *:align-bottom *:font-normal">
          <th>{t('day')}</th>
          <th>{t('newGames')}</th>
          <th>{t('newPlayers')}</th>
        </tr>
      </thead>
      <tbody>
        {days.toReversed().map((day) => (
          <tr key={day.date}>
            <td className="pe-2 whitespace-nowrap">{dateText(day.date)}</td>
            {(['games', 'players'] as const).map((what) => (
              <td key={what} className="w-2/5">
                <span className="flex items-center gap-1">
                  <span
                    className="h-3 rounded-e bg-heat"
                    style={{ width: `${(60 * day[what]) / Math.max(1, ...days.map((one) => one[what]))}%` }}
                  />
                  {day[what]}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Announcing({ announcement }: Pick<SiteOverview, 'announcement'>): ReactNode {
  const t = useTranslations();
  const [text, setText] = useState('');
  const [minutes, setMinutes] = useState(15);
  const send = useAction(async () => {
    await act('POST /announcement', { text, minutes });
    setText('');
  });
  if (announcement)
    return (
      <>
        <bdi className="border-s-4 border-accent ps-3 wrap-anywhere">{announcement.text}</bdi>
        <ActButton label={t('admin.takeBack')} request="DELETE /announcement" />
      </>
    );
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        send.run();
      }}
    >
      <input
        required
        dir="auto"
        className="field"
        aria-label={t('site.announcement')}
        placeholder={t('admin.noticeExample')}
        maxLength={MAX_ANNOUNCEMENT_LENGTH}
        value={text}
        onChange={({ target }) => setText(withoutControls(target.value))}
      />
      <Choice
        legend={t('admin.howLong')}
        className="grid grid-cols-3"
        options={MINUTES.map((value) => ({ value, label: t('time.short', { count: value, unit: 'minute' }) }))}
        value={minutes}
        onChange={setMinutes}
      />
      <TapGuard>
        <button className="button">{t('admin.acts.announce')}</button>
      </TapGuard>
      <ProblemLine problem={send.problem} />
    </form>
  );
}

export function Overview(): ReactNode {
  const t = useTranslations();
  const { data, error } = useAdmin<SiteOverview>('/overview', REREAD_MS);
  if (!data) return <Pending problem={error} />;
  const { online, players, unfinished, games, tournaments, computer, days, statistics, announcement } = data;
  const gameLinks = games.map(({ game, kind, owner, player, public: isPublic }) => {
    const line = (
      <>
        <bdi>{owner}</bdi> – <bdi>{player || '…'}</bdi> · {t(`games.${kind}.name`)}
        {isPublic && ` · ${t('admin.public')}`}
      </>
    );
    return [game, line] as const;
  });
  return (
    <>
      <ProblemLine problem={error} />
      <h2 className="sr-only">{t('admin.tabs.now')}</h2>
      <Panels>
        <Panel title={t('admin.online', { count: online })} isEmpty={players.length === 0}>
          <Links kind="player" links={players.map(({ player, name }) => [player, <bdi key={player}>{name}</bdi>])} />
        </Panel>
        <Panel title={t('admin.unfinished', { count: unfinished })} isEmpty={games.length === 0}>
          <Links kind="game" links={gameLinks} />
        </Panel>
        <Panel title={t('tournament.all')} isEmpty={tournaments.length === 0}>
          <Links
            kind="tournament"
            links={tournaments.map(({ tournament, name, players: count }) => [
              tournament,
              <>
                <bdi>{name}</bdi> · {t('tournament.players', { count })}
              </>,
            ])}
          />
        </Panel>
        <Panel title={t('players.computer')} isEmpty={false}>
          <p className="text-sm">
            {t('admin.load', { ...computer, seconds: Math.round(computer.waitedMs / 100) / 10 })}
          </p>
          <progress
            className="w-full"
            aria-label={t('players.computer')}
            value={computer.busy}
            max={computer.threads}
          />
        </Panel>
        <Panel title={t('site.announcement')} isEmpty={false}>
          <Announcing announcement={announcement} />
        </Panel>
        <Panel title={t('site.stats')} isEmpty={statistics.length === 0}>
          {statistics.map(({ ruleset, name, count }) => (
            <div key={ruleset} className="flex flex-wrap items-center justify-between gap-2 text-sm">
              <span className="min-w-0 grow basis-24 wrap-anywhere">
                {name}: {count}
              </span>
              <ActButton label={t('admin.reset')} request={`DELETE /statistics/${ruleset}`}>
                <p className="wrap-anywhere">{t('admin.details.resetStatistics', { name })}</p>
              </ActButton>
            </div>
          ))}
        </Panel>
      </Panels>
      <Panel title={t('admin.byDay')} isEmpty={false}>
        <Days days={days} />
      </Panel>
    </>
  );
}
