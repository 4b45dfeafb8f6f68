import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, startTransition, use, useState } from 'react';
import * as v from 'valibot';
import { MAIN_LEVELS } from '@/lib/levels';
import type { GameKind } from '@/lib/games';
import type { Founded, NewTournament } from '@/lib/protocol/tournaments';
import { TIMERS } from '@/lib/room/limits';
import { roundsFor } from '@/lib/tournament/bracket';
import { gamesIn, minutesFor } from '@/lib/tournament/duration';
import { FORMATS, MAX_ENTRANTS, MAX_MINUTES, MAX_ROUNDS, MAX_TITLE_LENGTH } from '@/lib/tournament/limits';
import { api, useAction } from '../_browser/api';
import { persisted } from '../_browser/persisted';
import { ensurePlayer } from '../_browser/player';
import { usePlayerName, withoutControls } from '../_browser/preferences';
import { newToken } from '../_browser/seats';
import { clockSchema } from '../_browser/seeks';
import { Choice, Stepper, Toggle } from '../_ui/fields';
import { ProblemLine } from '../_ui/notices';
import { chosenTime, TimeChoice } from '../create/time-choice';
import type { TournamentPreset } from '../game-ui';
import { KINDS, uiOf } from '../games';
import { gameParts } from './live';
import { useIsSafeMode } from '../_browser/site';

/** For how many players a knockout's length is given. */
const EXAMPLE_SIZES = { few: 8, many: 32 };

const draftSchema = v.partial(
  v.looseObject({
    name: v.string(),
    format: v.picklist(FORMATS),
    kind: v.picklist(KINDS),
    rules: v.string(),
    minutes: v.number(),
    rounds: v.number(),
    pace: v.picklist(['clock', 'timer', 'days', 'none']),
    timer: v.picklist(TIMERS),
    clock: clockSchema,
    isCustomClock: v.boolean(),
    /** As its field has it. Left out for a start on a press. */
    startsAt: v.string(),
    isPublic: v.boolean(),
    ranked: v.boolean(),
    bots: v.boolean(),
    hasLevels: v.boolean(),
  }),
);
type Draft = v.InferOutput<typeof draftSchema>;

/** It outlasts a reload and the Back button. */
const form = persisted('tournament', 'tab', v.looseObject({ draft: v.fallback(draftSchema, {}) }));

function choose(change: Draft): void {
  form.update(({ draft }) => ({ draft: { ...draft, ...change } }));
}

/** A quarter of an hour or so from now, as a field for a local date and time wants it. */
function soon(): string {
  const step = 15 * 60_000;
  const time = new Date(Math.ceil(Date.now() / step + 0.5) * step);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function StartChoice({ startsAt }: Pick<Draft, 'startsAt'>): ReactNode {
  const t = useTranslations('tournament.form');
  return (
    <div className="flex flex-col gap-2">
      <Choice
        legend={t('start')}
        className="grid grid-cols-2"
        options={(['press', 'time'] as const).map((value) => ({ value, label: t(`starts.${value}`) }))}
        value={startsAt === undefined ? 'press' : 'time'}
        onChange={(value) => choose({ startsAt: value === 'time' ? soon() : undefined })}
      />
      {startsAt !== undefined && (
        <input
          required
          type="datetime-local"
          className="field"
          aria-label={t('startTime')}
          value={startsAt}
          onChange={({ target }) => choose({ startsAt: target.value })}
        />
      )}
    </div>
  );
}

function useFounding(): ReturnType<typeof useAction<[NewTournament]>> {
  const router = useRouter();
  const naming = usePlayerName();
  // A request whose reply was lost is sent again under the same id.
  const [ids] = useState(new Map<string, string>());
  return useAction(async (asked: NewTournament) => {
    const id = ids.get(JSON.stringify(asked)) ?? newToken();
    ids.set(JSON.stringify(asked), id);
    await ensurePlayer(naming.current());
    const { tournament } = await api<Founded>('/tournaments', { ...asked, id });
    startTransition(() => router.replace(`/tournament/${tournament}`));
  });
}

function Terms({ kind, presets }: { kind: GameKind; presets: readonly TournamentPreset[] }): ReactNode {
  const t = useTranslations();
  const { draft } = form.use();
  const { name = '', format = 'arena', minutes = 30, rounds = 5, startsAt, bots = false, hasLevels = false } = draft;
  const founding = useFounding();
  const [isSafeMode, { suggestion }] = [useIsSafeMode(), usePlayerName()];
  const [generated] = useState(suggestion);
  const preset = presets.find(({ id }) => id === draft.rules) ?? presets[0];
  if (!preset) return null;
  const { clocks } = uiOf(kind);
  const timeChoice = { kind, clocks, paces: ['clock', 'timer'], chosen: draft, choose } as const;
  const time = chosenTime(timeChoice);
  const [ranked, isPublic] = [Boolean(draft.ranked) && preset.isRankable, Boolean(draft.isPublic) && !bots];
  const lengthOf = (count: number): number => minutesFor(count, preset, time);
  const estimates = {
    arena: { minutes, games: gamesIn(minutes, preset, time) },
    swiss: { minutes: lengthOf(rounds), least: rounds + 1 },
    knockout: {
      ...EXAMPLE_SIZES,
      minutes: lengthOf(roundsFor(EXAMPLE_SIZES.few)),
      longer: lengthOf(roundsFor(EXAMPLE_SIZES.many)),
    },
  };
  const usualName = t('tournament.form.usualName', { kind: t(`games.${kind}.name`), format });
  const [length, most] = format === 'arena' ? (['minutes', MAX_MINUTES] as const) : (['rounds', MAX_ROUNDS] as const);

  return (
    <form
      id="new-tournament"
      className="contents"
      onSubmit={(event) => {
        event.preventDefault();
        founding.run({
          ...{
            name: isSafeMode ? generated : name.trim() || usualName,
            format,
            kind,
            rules: preset.id,
            ...time,
            minutes,
            rounds,
            ranked,
            bots,
          },
          public: isPublic,
          levels: bots && hasLevels ? [...MAIN_LEVELS] : [],
          startsAt: startsAt === undefined ? null : new Date(startsAt).getTime(),
        });
      }}
    >
      <Choice
        legend={t('tournament.form.format')}
        className="grid grid-cols-1 sm:grid-cols-3"
        options={FORMATS.map((value) => ({
          value,
          label: t(`tournament.formats.${value}`),
          detail: t(`tournament.form.formats.${value}`),
        }))}
        value={format}
        onChange={(value) => choose({ format: value })}
      />
      <div className="flex flex-wrap items-end gap-x-4 gap-y-5">
        <label hidden={isSafeMode} className="grow-3 basis-56">
          <span className="caption mb-2 block">{t('tournament.form.name')}</span>
          <input
            dir="auto"
            className="field"
            maxLength={MAX_TITLE_LENGTH}
            placeholder={usualName}
            value={name}
            onChange={({ target }) => choose({ name: withoutControls(target.value) })}
          />
        </label>
        {presets.length > 1 && (
          <label className="grow basis-44">
            <span className="caption mb-2 block">{t('create.rules')}</span>
            <select className="field" value={preset.id} onChange={({ target }) => choose({ rules: target.value })}>
              {presets.map((one) => (
                <option key={one.id} value={one.id}>
                  {one.name}
                </option>
              ))}
            </select>
          </label>
        )}
        {format !== 'knockout' && (
          <div className="[&_.button]:min-h-11">
            <p className="caption mb-2">{t(`tournament.form.${length}`)}</p>
            <Stepper
              key={length}
              label={t(`tournament.form.${length}`)}
              value={format === 'arena' ? minutes : rounds}
              min={1}
              max={most}
              onChange={(value) => choose({ [length]: value })}
            />
          </div>
        )}
      </div>
      <TimeChoice {...timeChoice} isBetweenPeople />
      <StartChoice startsAt={startsAt} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Toggle
          label={t('tournament.form.public')}
          detail={t('tournament.form.publicDetail')}
          isOn={isPublic}
          disabled={bots}
          onChange={(isOn) => choose({ isPublic: isOn })}
        />
        <Toggle
          label={t('tournament.form.ranked')}
          detail={t(preset.isRankable ? 'tournament.form.rankedDetail' : 'ranked.impossible')}
          isOn={ranked}
          disabled={!preset.isRankable}
          onChange={(isOn) => choose({ ranked: isOn })}
        />
        <Toggle
          label={t('tournament.forBots')}
          detail={t('tournament.form.botsDetail')}
          isOn={bots}
          onChange={(isOn) => choose({ bots: isOn })}
        />
        {bots && (
          <Toggle
            label={t('tournament.form.levels')}
            detail={t('tournament.form.levelsDetail')}
            isOn={hasLevels}
            onChange={(isOn) => choose({ hasLevels: isOn })}
          />
        )}
      </div>
      <div className="sticky bottom-0 z-2 -my-2 flex flex-col gap-2 bg-paper py-2">
        <p role="status" className="card border-s-4 border-s-accent px-3 py-2 text-sm">
          {t(`tournament.form.estimates.${format}`, estimates[format])}{' '}
          {t('tournament.form.most', { most: MAX_ENTRANTS[format] })}
        </p>
        <ProblemLine problem={founding.problem} />
        <button className="button button-primary min-h-12 text-lg">
          {t(founding.busy ? 'create.creating' : 'tournament.form.submit')}
        </button>
      </div>
    </form>
  );
}

export function TournamentForm(): ReactNode {
  const t = useTranslations();
  const games = use(gameParts);
  const { kind } = form.use().draft;
  const game = games.find((one) => one.kind === kind) ?? games[0];
  if (!game) return null;
  return (
    <div className="page flex max-w-3xl flex-col gap-5">
      <h1 className="heading">{t('tournament.form.title')}</h1>
      <Choice
        legend={t('create.game')}
        form="new-tournament"
        className="grid auto-cols-fr grid-flow-col"
        options={games.map((one) => ({ value: one.kind, label: t(`games.${one.kind}.name`) }))}
        value={game.kind}
        onChange={(value) => choose({ kind: value })}
      />
      <game.Presets>{(presets) => <Terms kind={game.kind} presets={presets} />}</game.Presets>
    </div>
  );
}
