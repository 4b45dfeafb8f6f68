import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { CHECKERS_RULES } from '@/lib/protocol/limits';
import { pick } from '@/lib/random';
import { Choice } from '../_ui/choice';
import type { Choices, Choose } from './choices';
import type { GamePart } from './game-part';
import { SIDES } from './options';

export function useCheckersPart(fen: string | undefined, chosen: Choices['side'], choose: Choose): GamePart {
  const t = useTranslations('checkers');
  const side = chosen ?? (fen?.startsWith('W') ? 'white' : 'black');
  // Drawn once, so that a request that is sent again asks for the same game.
  const [drawn] = useState(() => pick(Math.random, ['black', 'white'] as const));
  return {
    fields: (
      <>
        <p className="text-sm text-muted">{t('englishRules')}</p>
        <Choice
          legend={t('side')}
          className="grid grid-cols-3"
          value={side}
          onChange={(value) => choose({ side: value })}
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
