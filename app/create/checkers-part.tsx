import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { CHECKERS_RULES } from '@/lib/protocol/limits';
import { pick } from '@/lib/random';
import { Choice } from '../_ui/choice';
import type { GamePart } from './game-part';

const SIDES = ['black', 'white', 'random'] as const;

export function useCheckersPart(fen: string | undefined): GamePart {
  const t = useTranslations('checkers');
  const [side, setSide] = useState<(typeof SIDES)[number]>(fen?.startsWith('W') ? 'white' : 'black');
  // Drawn once, so that a request that is sent again asks for the same game.
  const [drawn] = useState(() => pick(Math.random, ['black', 'white'] as const));
  return {
    fields: (
      <>
        <Choice
          legend={t('side')}
          className="grid grid-cols-3"
          value={side}
          onChange={setSide}
          options={SIDES.map((value) => ({
            value,
            label: t(`colours.${value}`),
            detail: fen ? undefined : t(`sides.${value}`),
          }))}
        />
        {fen && <p className="text-sm wrap-anywhere text-muted">{t('fromPosition', { fen })}</p>}
      </>
    ),
    isRefused: false,
    request: () => ({ rules: CHECKERS_RULES, side: side === 'random' ? drawn : side, fen }),
  };
}
