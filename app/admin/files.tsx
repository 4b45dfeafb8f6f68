import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { GameFile, PlayerFile } from '@/lib/protocol/admin';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { FOR_EVER, MAX_ADDRESS_BAN_HOURS } from '@/lib/protocol/site';
import type { TournamentView } from '@/lib/protocol/tournaments';
import { isSeat } from '@/lib/seat';
import { type ApiError, useApi } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { withoutControls } from '../_browser/preferences';
import { PlayerLink } from '../_player/player-link';
import { TournamentName } from '../_tournament/listing';
import { Choice } from '../_ui/fields';
import { Link } from '../_ui/link';
import { useProblemText } from '../_ui/notices';
import { ActButton, useAdmin } from './requests';

// What the host sees of one player, game or tournament, with all that can be done about it.

const PART = 'flex min-w-0 flex-col gap-2 border-t border-line pt-3';
const ACTS = 'flex flex-wrap gap-2';
/** 0 is for good. */
const HOURS = { player: [24, 168, 720, 0], address: [1, 24, MAX_ADDRESS_BAN_HOURS] };
const LATEST_WORDS = 8;

function Unread({ problem }: { problem: ApiError | undefined }): ReactNode {
  const [t, textOf] = [useTranslations('site'), useProblemText()];
  return <p className={`${PART} text-sm text-muted`}>{problem ? textOf(problem) : t('loading')}</p>;
}

function TimedAct({
  act,
  path,
  spans,
}: {
  act: 'ban' | 'mute' | 'banAddress';
  path: string;
  spans: readonly number[];
}): ReactNode {
  const t = useTranslations('admin');
  const [hours, setHours] = useState(24);
  return (
    <ActButton label={t(`acts.${act}`)} request={`POST ${path}/${act.toLowerCase()}`} body={{ hours: hours || null }}>
      <p>{t(`details.${act}`)}</p>
      <Choice
        legend={t('howLong')}
        className="grid grid-cols-2"
        options={spans.map((value) => ({
          value,
          label: value < 48 ? t('hours', { hours: value }) : t('days', { days: value / 24 }),
        }))}
        value={hours}
        onChange={setHours}
      />
    </ActButton>
  );
}

export function useUntilText(): (until: number) => string {
  const [t, timeText] = [useTranslations('admin'), useDayText('short')];
  return (until) => (until >= FOR_EVER ? t('hours', { hours: 0 }) : t('until', { time: timeText(until) }));
}

export function PlayerPart({ player }: { player: string }): ReactNode {
  const t = useTranslations('admin');
  const [dayText, untilText] = [useDayText(), useUntilText()];
  const path = `/players/${player}`;
  const { data: file, error } = useAdmin<PlayerFile>(path);
  const [name, setName] = useState('');
  if (!file || error) return <Unread problem={error} />;
  const { bannedUntil, mutedUntil, addressBannedUntil, hasAddress, ratings, since } = file;
  const rankedGames = Object.values(ratings).reduce((sum, { games }) => sum + games, 0);
  const sanctions = [
    bannedUntil && t('banned', { until: untilText(bannedUntil) }),
    mutedUntil && t('muted', { until: untilText(mutedUntil) }),
    addressBannedUntil && t('addressBanned', { until: untilText(addressBannedUntil) }),
  ];
  return (
    <div className={PART}>
      <p>
        <b className="font-semibold">
          <PlayerLink occupant={{ ...file, playerId: player }} />
        </b>{' '}
        <span className="text-sm text-muted">{t('playerLine', { day: dayText(since), games: rankedGames })}</span>
      </p>
      <p role="status" className="font-medium text-damage empty:hidden">
        {sanctions.filter(Boolean).join(' ')}
      </p>
      <div className={ACTS}>
        {bannedUntil ? (
          <ActButton label={t('acts.unban')} request={`POST ${path}/unban`} />
        ) : (
          <TimedAct act="ban" path={path} spans={HOURS.player} />
        )}
        {mutedUntil ? (
          <ActButton label={t('acts.unmute')} request={`POST ${path}/unmute`} />
        ) : (
          <TimedAct act="mute" path={path} spans={HOURS.player} />
        )}
        {addressBannedUntil ? (
          <ActButton label={t('unbanAddress')} request={`POST ${path}/banaddress`} body={{ hours: 0 }} />
        ) : (
          hasAddress && <TimedAct act="banAddress" path={path} spans={HOURS.address} />
        )}
        <ActButton label={t('acts.rename')} request={`POST ${path}/rename`} body={{ name: name.trim() || undefined }}>
          <p>{t('details.rename')}</p>
          <input
            dir="auto"
            className="field shrink-0"
            aria-label={t('newName')}
            placeholder={t('newName')}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={({ target }) => setName(withoutControls(target.value))}
          />
        </ActButton>
        {rankedGames > 0 && (
          <ActButton label={t('acts.voidResults')} request={`POST ${path}/void`}>
            <p>{t('details.voidResults')}</p>
          </ActButton>
        )}
        <ActButton label={t('acts.erasePlayer')} request={`DELETE ${path}`}>
          <p>{t('details.erasePlayer')}</p>
        </ActButton>
      </div>
    </div>
  );
}

interface GameProps {
  readonly game: string;
  readonly line?: number | null | undefined;
  /** The one whose part is shown under it at first. */
  readonly player?: string | null | undefined;
}

export function GamePart({ game, line, player }: GameProps): ReactNode {
  const t = useTranslations();
  const path = `/games/${game}`;
  const { data: file, error } = useAdmin<GameFile>(line ? `${path}?line=${line}` : path);
  const [showsAll, setShowsAll] = useState(false);
  const [chosen, setChosen] = useState(player);
  const playerPart = chosen && <PlayerPart key={chosen} player={chosen} />;
  if (!file || error)
    return (
      <>
        <Unread problem={error} />
        {playerPart}
      </>
    );
  const { words, kind, isListed } = file;
  const shown = words.filter(
    (one, index) =>
      showsAll ||
      one.isReported ||
      index >= words.length - LATEST_WORDS ||
      (one.kind !== 'message' && isSeat(one.member)),
  );
  const nameOf = (member: string): string =>
    words.findLast((one) => one.member === member && one.kind === 'name')?.text ?? '';
  return (
    <>
      <div className={PART}>
        <Link href={`/game/${game}`} className="w-fit font-semibold underline">
          {t(`games.${kind}.name`)} {game}
        </Link>
        {line && !words.some(({ isReported }) => isReported) && (
          <p className="text-sm text-muted">{t('admin.lineGone')}</p>
        )}
        <ul className="flex flex-col gap-1">
          {shown.map(({ member, player: author, kind: what, text, isReported }) => (
            <li
              key={[member, what, text].join()}
              className={clsx(
                'flex flex-wrap items-center justify-end gap-x-2 gap-y-1 rounded-lg px-2 py-1',
                isReported && 'bg-due',
              )}
            >
              <span className="min-w-0 grow basis-40 overflow-hidden wrap-anywhere">
                <span className="block text-xs text-muted">
                  {t(`admin.words.${isReported ? 'reported' : what}`)}
                  {what !== 'name' && (
                    <>
                      {' '}
                      · <bdi>{nameOf(member)}</bdi>
                    </>
                  )}
                  {!isSeat(member) && ` · ${t('chat.guest')}`}
                </span>
                <bdi>{text}</bdi>
              </span>
              {what === 'name' && author && author !== chosen && (
                <button className="button px-2.5 text-sm" onClick={() => setChosen(author)}>
                  {t('admin.showPlayer')}
                </button>
              )}
              <ActButton label={t('admin.remove')} request={`POST ${path}/remove`} body={{ member, text }}>
                <bdi className="line-clamp-4 shrink-0 border-s-4 border-accent ps-3 wrap-anywhere">{text}</bdi>
                <p>{t(what === 'name' ? 'admin.details.removeName' : 'admin.details.removeWords')}</p>
              </ActButton>
            </li>
          ))}
        </ul>
        <div className={ACTS}>
          {shown.length < words.length && (
            <button className="button px-2.5 text-sm" onClick={() => setShowsAll(true)}>
              {t('chat.earlier')}
            </button>
          )}
          {isListed && (
            <ActButton label={t('admin.acts.unlist')} request={`POST ${path}/unlist`}>
              <p>{t('admin.details.unlist')}</p>
            </ActButton>
          )}
          <ActButton label={t('admin.acts.deleteGame')} request={`DELETE ${path}`}>
            <p>{t('admin.details.deleteGame')}</p>
          </ActButton>
        </div>
      </div>
      {playerPart}
    </>
  );
}

export function TournamentPart({ tournament }: { tournament: string }): ReactNode {
  const t = useTranslations('admin');
  const { data, error } = useApi<TournamentView>(`/tournaments/${tournament}?games=none`, { refreshInterval: 5_000 });
  if (!data || error) return <Unread problem={error} />;
  return (
    <>
      <div className={PART}>
        <Link href={`/tournament/${data.tournament}`} className="w-fit font-semibold underline">
          <TournamentName name={data.name} />
        </Link>
        <div className={ACTS}>
          <ActButton label={t('acts.deleteTournament')} request={`DELETE /tournaments/${data.tournament}`}>
            <p>{t('details.deleteTournament')}</p>
          </ActButton>
        </div>
        <p className="caption">{t('organiser')}</p>
      </div>
      <PlayerPart player={data.organiser} />
    </>
  );
}
