'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode, SyntheticEvent } from 'react';
import { LEVELS } from '@/lib/battleship/limits';
import { CHECKERS_RULES, MAX_MESSAGE_LENGTH } from '@/lib/protocol/limits';
import { TIMERS, USUAL_TIMER } from '@/lib/room/limits';
import { withoutControls } from '../_browser/name';
import { useNewGame } from '../_browser/new-game';
import { preferences } from '../_browser/preferences';
import { Choice } from '../_ui/choice';
import { NameField } from '../_ui/name-field';
import { ProblemLine } from '../_ui/problem';
import { useBattleshipPart } from './battleship-part';
import { useCheckersPart } from './checkers-part';
import { useChoices } from './choices';
import { KINDS, type Opponent, OPPONENTS } from './options';

interface Props {
  readonly suggested: Opponent;
  readonly preset: string;
  /** Where a game of checkers is to start. */
  readonly fen: string | undefined;
}

export function CreateForm({ suggested, preset, fen }: Props): ReactNode {
  const t = useTranslations();
  const newGame = useNewGame();
  const [chosen, choose] = useChoices([suggested, preset, fen].join());
  const { lastLevel } = preferences.use();
  const {
    kind = preset === CHECKERS_RULES ? 'checkers' : 'battleship',
    opponent = suggested,
    level = kind === 'checkers' ? 'captain' : lastLevel,
    timer = opponent === 'anyone' ? USUAL_TIMER : 0,
    message = '',
  } = chosen;
  const part = {
    battleship: useBattleshipPart(chosen.rules ?? preset, choose),
    checkers: useCheckersPart(fen, chosen.side, choose),
  }[kind];

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    newGame.run(
      opponent === 'computer'
        ? { ...part.request(level), timer, computer: level }
        : { ...part.request(undefined), timer, message, public: opponent === 'anyone' },
    );
  }

  return (
    <form className="page flex max-w-3xl flex-col gap-5 sm:gap-6 lg:max-w-5xl" onSubmit={submit}>
      <h1 className="heading">{t('create.title')}</h1>
      <Choice
        legend={t('create.game')}
        className="grid grid-cols-2"
        options={KINDS.map((value) => ({ value, label: t(`site.${value}`) }))}
        value={kind}
        onChange={(value) => choose({ kind: value })}
      />
      <Choice
        legend={t('create.opponent')}
        className="grid grid-cols-3"
        options={OPPONENTS.map((value) => ({
          value,
          label: t(`create.opponents.${value}`),
          detail: t(`create.opponents.${value}Detail`, { kind }),
        }))}
        value={opponent}
        onChange={(value) => choose({ opponent: value })}
      />
      {opponent === 'computer' && (
        <Choice
          legend={t('create.level')}
          className="grid auto-cols-fr grid-flow-col"
          options={LEVELS.map((value) => ({
            value,
            label: t(`levels.${value}`),
            detail: t(`levels.${kind}.${value}`),
          }))}
          value={level}
          onChange={(value) => choose({ level: value })}
        />
      )}
      {part.fields}
      <Choice
        legend={t('timer.title', { kind })}
        className="grid auto-cols-fr grid-flow-col whitespace-nowrap *:px-0!"
        options={TIMERS.map((value) => ({ value, label: t('timer.option', { seconds: value }) }))}
        value={timer}
        onChange={(value) => choose({ timer: value })}
      />
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-[2fr_3fr] sm:gap-2">
        <NameField />
        {opponent !== 'computer' && (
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
        {part.verdict}
        <ProblemLine problem={newGame.problem} />
        <button className="button button-primary min-h-12 text-lg" disabled={part.isRefused}>
          {t(newGame.busy ? 'create.creating' : 'create.submit')}
        </button>
      </div>
    </form>
  );
}
