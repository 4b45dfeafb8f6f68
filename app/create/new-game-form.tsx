import { useTranslations } from 'next-intl';
import type { ReactNode, SyntheticEvent } from 'react';
import type { Level, MAIN_LEVELS } from '@/lib/levels';
import { MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH, VISIBLE_CHARACTER } from '@/lib/protocol/limits';
import type { CreateRequest } from '@/lib/protocol/room';
import { withoutControls } from '../_browser/preferences';
import { Choice, Toggle } from '../_ui/fields';
import { Link } from '../_ui/link';
import { NameField } from '../_ui/name-field';
import { ProblemLine } from '../_ui/notices';
import type { CreateFormProps, GameUi } from '../game-ui';
import { opponentIn, OPPONENTS } from './choices';
import { chosenTime, TimeChoice } from './time-choice';
import type { PlayerView } from '@/lib/protocol/players';
import { useApi } from '../_browser/api';
import { PlayerLink } from '../_player/player-link';
import { useIsSafeMode } from '../_browser/site';

/** The choice of a game stands outside the form, and belongs to it by this. */
export const FORM_ID = 'new-game';

/** The first is the usual one. */
const PACES_AGAINST = {
  computer: ['none', 'clock', 'timer'],
  friend: ['days', 'clock', 'timer', 'none'],
  anyone: ['timer', 'clock', 'days', 'none'],
  device: ['none'],
} as const;

interface Props extends CreateFormProps, Pick<GameUi, 'clocks'> {
  /** The computer's, weakest first. */
  readonly levels: readonly Level[];
  /** The computer's, until another is chosen. */
  readonly usualLevel: Level;
  /** The game's own fields. */
  readonly children?: ReactNode;
  /** A page of its own on which two people play it on one device, for a game that needs no curtain. */
  readonly sharedBoard?: string;
  /** Stays in view, above the button. */
  readonly verdict?: ReactNode;
  readonly isRefused?: boolean;
  /** Whether a game by these rules can be ranked. */
  readonly isRankable: boolean;
  /** Gives the game's share of the request. It is called once, as the game is asked for, with the computer's level if it plays. */
  readonly rulesFor: (level: Level | undefined) => Pick<CreateRequest, 'rules' | 'ruleset'>;
}

function Challenged({ player }: { player: string }): ReactNode {
  const t = useTranslations();
  const { data, error } = useApi<PlayerView>(`/players/${encodeURIComponent(player)}`);
  return (
    <div>
      <p className="caption mb-2">{t('create.opponent')}</p>
      <p className="text-lg font-medium">
        {data ? <PlayerLink occupant={{ ...data, playerId: player }} /> : !error && t('site.loading')}
      </p>
      <ProblemLine problem={error} />
    </div>
  );
}

/** With more levels than this, only the chosen one is described. */
const DESCRIBED_LEVELS = 3;

interface LevelChoiceProps extends Pick<Props, 'kind' | 'levels' | 'choose'> {
  readonly level: Level;
}

function LevelChoice({ kind, levels, level, choose }: LevelChoiceProps): ReactNode {
  const t = useTranslations();
  const areFew = levels.length <= DESCRIBED_LEVELS;
  const detailOf = (one: Level): string => t(`games.${kind}.levels.${one as (typeof MAIN_LEVELS)[number]}`);
  return (
    <div>
      <Choice
        legend={t('create.level')}
        className={areFew ? 'grid auto-cols-fr grid-flow-col' : 'grid grid-cols-2 min-[440px]:grid-cols-3'}
        options={levels.map((value) => ({
          value,
          label: t(`levels.${value}`),
          detail: areFew ? detailOf(value) : undefined,
        }))}
        value={level}
        onChange={(value) => choose({ level: value })}
      />
      {!areFew && (
        <p aria-live="polite" className="mt-2 text-sm text-muted">
          {t('create.levelOf', { number: levels.indexOf(level) + 1, count: levels.length })} {detailOf(level)}
        </p>
      )}
    </div>
  );
}

/** What is asked whatever the game: the opponent, the time and the name. */
export function NewGameForm({
  kind,
  link,
  chosen,
  choose,
  newGame,
  usualLevel,
  clocks,
  levels,
  children,
  sharedBoard,
  verdict,
  isRefused,
  isRankable,
  rulesFor,
}: Props): ReactNode {
  const t = useTranslations();
  const {
    opponent = link.challenge ? 'friend' : opponentIn(link.opponent),
    ranked = link.ranked !== undefined,
    message = '',
    sharedWith = '',
  } = chosen;
  // The level that was chosen may be another game's.
  const level = levels.find((one) => one === chosen.level) ?? usualLevel;
  const isSafeMode = useIsSafeMode();
  const isOnline = opponent === 'friend' || opponent === 'anyone';
  const timeChoice = { kind, clocks, paces: PACES_AGAINST[opponent], chosen, choose };

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const time = chosenTime(timeChoice);
    if (opponent === 'computer') return newGame.run({ kind, ...rulesFor(level), ...time, computer: level });
    const rules = { kind, ...rulesFor(undefined) };
    const terms = { ...time, message, public: opponent === 'anyone', ranked: ranked && isRankable };
    if (isOnline) return newGame.run({ ...rules, ...terms, opponent: link.challenge });
    newGame.run({ ...rules, sharedWith: VISIBLE_CHARACTER.test(sharedWith) ? sharedWith.trim() : t('device.second') });
  }

  const opponentChoice = (
    <Choice
      legend={t('create.opponent')}
      className="grid grid-cols-2 sm:grid-cols-4"
      options={OPPONENTS.map((value) => ({
        value,
        label: t(`create.opponents.${value}`),
        detail: t(value === 'computer' ? `games.${kind}.computer` : `create.opponents.${value}Detail`),
      }))}
      value={opponent}
      onChange={(value) => choose({ opponent: value })}
    />
  );
  if (opponent === 'device' && sharedBoard)
    return (
      <>
        {opponentChoice}
        <Link href={sharedBoard} className="button button-primary min-h-12 text-lg">
          {t('device.openBoard')}
        </Link>
      </>
    );

  return (
    <form id={FORM_ID} className="contents" onSubmit={submit}>
      {link.challenge ? <Challenged player={link.challenge} /> : opponentChoice}
      {isOnline && (
        <Toggle
          label={t('ranked.label')}
          detail={t(isRankable ? 'ranked.detail' : 'ranked.impossible')}
          isOn={ranked && isRankable}
          disabled={!isRankable}
          onChange={(isOn) => choose({ ranked: isOn })}
        />
      )}
      {opponent === 'computer' && <LevelChoice {...{ kind, levels, level, choose }} />}
      {children}
      {opponent !== 'device' && <TimeChoice {...timeChoice} isBetweenPeople={isOnline} />}
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-[2fr_3fr] sm:gap-2">
        <NameField />
        {opponent === 'device' && (
          <label>
            <span className="caption mb-2 block">{t('device.secondName')}</span>
            <input
              dir="auto"
              className="field"
              autoComplete="off"
              maxLength={MAX_NAME_LENGTH}
              placeholder={t('device.second')}
              value={sharedWith}
              onChange={({ target }) => choose({ sharedWith: withoutControls(target.value) })}
            />
          </label>
        )}
        {isOnline && !isSafeMode && (
          <label>
            <span className="caption mb-2 block">{t('create.greeting')}</span>
            <input
              dir="auto"
              className="field"
              maxLength={MAX_MESSAGE_LENGTH}
              placeholder={t('create.greetingExample')}
              value={message}
              onChange={({ target }) => choose({ message: withoutControls(target.value) })}
            />
          </label>
        )}
      </div>
      <div className="sticky bottom-0 z-2 -my-2 flex flex-col gap-2 bg-paper py-2">
        {verdict}
        <ProblemLine problem={newGame.problem} />
        <button className="button button-primary min-h-12 text-lg" disabled={isRefused}>
          {t(newGame.busy ? 'create.creating' : link.challenge ? 'challenge.send' : 'create.submit')}
        </button>
      </div>
    </form>
  );
}
