'use client';

import { Bot } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { useNewGame } from '../_browser/new-game';
import { MENU_BUTTON, MenuButtonFace } from '../_menu/menu-button';
import { Link } from '../_ui/link';
import { ProblemLine } from '../_ui/notices';
import { Diagram } from './board/diagram';
import { useOffered, useRulesName } from './rules/summary';
import { battleshipPreferences } from './storage';

const SHIPS = [
  { x: 1, y: 1, size: 5, vertical: false },
  { x: 7, y: 2, size: 4, vertical: true },
  { x: 2, y: 6, size: 3, vertical: false },
  { x: 0, y: 3, size: 3, vertical: true },
  { x: 3, y: 3, size: 2, vertical: false },
];

const SHOTS = [
  { x: 3, y: 3 },
  { x: 2, y: 4 },
  { x: 4, y: 3 },
  { x: 7, y: 3 },
  { x: 6, y: 0 },
  { x: 1, y: 7 },
  { x: 5, y: 5 },
  { x: 6, y: 7 },
];

export function Illustration(): ReactNode {
  return (
    <Diagram
      board={{ width: 8, height: 8, spacing: 'apart' }}
      ships={SHIPS}
      fired={SHOTS.map((cell) => ({ ...cell, weapon: 'shell' }))}
      aimed={[{ x: 7, y: 4, weapon: 'shell' }]}
    />
  );
}

/** Starts a game like the last one against the computer, in one tap. */
export function PlayTheComputer(): ReactNode {
  const t = useTranslations();
  const newGame = useNewGame();
  const { lastLevel, lastRules } = battleshipPreferences.use();
  const rules = useOffered(lastRules);
  const rulesName = useRulesName(typeof rules === 'string' ? rules : CUSTOM_RULES);
  const against = t('menu.computerDetail', { level: t(`levels.${lastLevel}`), rules: rulesName });
  return (
    <>
      <button className={`${MENU_BUTTON} button-primary`} onClick={() => newGame.run({ computer: lastLevel, rules })}>
        <MenuButtonFace
          Icon={Bot}
          title={t('menu.computer')}
          says={t('voice.menu')}
          detail={newGame.busy ? t('menu.starting') : against}
        />
      </button>
      <ProblemLine problem={newGame.problem} />
      <Link href="/create?opponent=computer" className="-mt-1 self-end px-1 text-sm leading-6 text-muted underline">
        {t('menu.otherRules')}
      </Link>
    </>
  );
}
