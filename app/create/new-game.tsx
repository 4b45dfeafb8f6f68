'use client';

import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, use } from 'react';
import { DEFAULT_PRESET } from '@/lib/protocol/limits';
import { useNewGame } from '../_browser/new-game';
import { Choice } from '../_ui/fields';
import { untilLoaded } from '../_ui/lazy';
import type { CreateLink } from '../game-ui';
import { loadParts } from '../games';
import { DRAFT, opponentIn, useChoices } from './choices';
import { FORM_ID } from './new-game-form';

const forms = untilLoaded(() => loadParts('create'));

/** The choice of a game, and under it that game's form. */
export function NewGame(): ReactNode {
  const t = useTranslations();
  const link: CreateLink = Object.fromEntries([...useSearchParams()].filter(([name]) => name !== DRAFT));
  const { opponent, rules = DEFAULT_PRESET, ...others } = link;
  const [chosen, choose] = useChoices([opponentIn(opponent), rules, Object.values(others)].join());
  const newGame = useNewGame();
  const games = use(forms);
  // A game's name is the id of its usual rules, and begins those of its variants.
  const game = games.find(({ kind }) => (chosen.kind ?? link.kind ?? rules).startsWith(kind)) ?? games[0];
  if (!game) return null;
  return (
    <div className="page flex max-w-3xl flex-col gap-5 sm:gap-6 lg:max-w-5xl">
      <h1 className="heading">{t(link.challenge ? 'challenge.title' : 'create.title')}</h1>
      <Choice
        legend={t('create.game')}
        form={FORM_ID}
        className="grid auto-cols-fr grid-flow-col"
        options={games.map(({ kind }) => ({ value: kind, label: t(`games.${kind}.name`) }))}
        value={game.kind}
        onChange={(kind) => choose({ kind })}
      />
      <game.CreateForm kind={game.kind} link={link} chosen={chosen} choose={choose} newGame={newGame} />
    </div>
  );
}
