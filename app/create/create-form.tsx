'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { DEFAULT_PRESET, LEVELS, STRONGEST_LEVEL } from '@/lib/battleship/limits';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { MAX_MESSAGE_LENGTH } from '@/lib/protocol/limits';
import { TIMERS, USUAL_TIMER, type Timer } from '@/lib/room/limits';
import { useJudging } from '../_battleship/rules/judging';
import { Verdict } from '../_battleship/rules/verdict';
import { useNewGame } from '../_browser/new-game';
import { Choice } from '../_ui/choice';
import { NameField } from '../_ui/name-field';
import { ProblemLine } from '../_ui/problem';
import { OPPONENTS, type Opponent } from './opponents';
import { RulesChoice } from './rules-choice';

export function CreateForm({ suggested }: { suggested: Opponent }): ReactNode {
  const t = useTranslations();
  const newGame = useNewGame();
  const [opponent, setOpponent] = useState(suggested);
  const [level, setLevel] = useState(STRONGEST_LEVEL);
  const [rules, setRules] = useState<string | LayoutRules>(DEFAULT_PRESET);
  const [message, setMessage] = useState('');
  const [chosenTimer, setTimer] = useState<Timer | null>(null);
  const timer = chosenTimer ?? (opponent === 'anyone' ? USUAL_TIMER : 0);
  const judging = useJudging(typeof rules === 'string' ? null : rules);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    newGame.run(
      opponent === 'computer'
        ? { rules, timer, computer: level }
        : { rules, timer, message, public: opponent === 'anyone' },
    );
  }

  return (
    <form className="page flex max-w-3xl flex-col gap-5 sm:gap-6" onSubmit={submit}>
      <h1 className="heading">{t('create.title')}</h1>
      <Choice
        legend={t('create.opponent')}
        className="grid grid-cols-3"
        options={OPPONENTS.map((value) => ({
          value,
          label: t(`create.opponents.${value}`),
          detail: t(`create.opponents.${value}Detail`),
        }))}
        value={opponent}
        onChange={setOpponent}
      />
      <RulesChoice rules={rules} onChange={setRules} />
      <Choice
        legend={t('timer.title')}
        className="grid auto-cols-fr grid-flow-col whitespace-nowrap *:px-0!"
        options={TIMERS.map((value) => ({ value, label: t('timer.option', { seconds: value }) }))}
        value={timer}
        onChange={setTimer}
      />
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-[2fr_3fr] sm:gap-2">
        <NameField />
        {opponent === 'computer' ? (
          <Choice
            legend={t('create.level')}
            className="grid auto-cols-fr grid-flow-col"
            options={LEVELS.map((value) => ({
              value,
              label: t(`levels.${value}`),
              detail: t(`levels.${value}Detail`),
            }))}
            value={level}
            onChange={setLevel}
          />
        ) : (
          <label>
            <span className="caption mb-2 block">{t('create.greeting')}</span>
            <input
              dir="auto"
              className="field"
              maxLength={MAX_MESSAGE_LENGTH}
              placeholder={t('create.greetingExample')}
              value={message}
              onChange={({ target }) => setMessage(target.value)}
            />
          </label>
        )}
      </div>
      <div className="sticky bottom-0 -my-2 flex flex-col gap-2 bg-paper py-2">
        {typeof rules !== 'string' && <Verdict rules={rules} judging={judging} onChange={setRules} />}
        <ProblemLine problem={newGame.problem} />
        <button className="button button-primary min-h-12 text-lg" disabled={judging.isRefused}>
          {t(newGame.busy ? 'create.creating' : 'create.submit')}
        </button>
      </div>
    </form>
  );
}
