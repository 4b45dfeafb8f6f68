import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { COLOURS } from '@/lib/checkers/position';
import { LEVELS } from '@/lib/levels';
import { pick } from '@/lib/random';
import { Choice } from '../_ui/fields';
import { NewGameForm } from '../create/new-game-form';
import type { CreateFormProps } from '../game-ui';
import { checkersPreferences } from './preferences';
import { CLOCKS } from './clocks';

const SIDES = [...COLOURS, 'random'] as const;

export function CreateForm(props: CreateFormProps): ReactNode {
  const t = useTranslations('checkers');
  const {
    link: { fen },
    chosen,
    choose,
  } = props;
  const side = SIDES.find((one) => one === chosen.side) ?? (fen?.startsWith('W') ? 'white' : 'black');
  // Drawn once, so that a request that is sent again asks for the same game.
  const [drawn] = useState(() => pick(Math.random, COLOURS));
  return (
    <NewGameForm
      {...props}
      sharedBoard={fen ? `/checkers?${new URLSearchParams({ fen })}` : '/checkers'}
      clocks={CLOCKS}
      levels={LEVELS}
      isRankable={!fen}
      usualLevel={checkersPreferences.use().checkersLevel}
      rulesFor={(level) => {
        if (level) checkersPreferences.update(() => ({ checkersLevel: level }));
        return { ruleset: { side: side === 'random' ? drawn : side, fen } };
      }}
    >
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
    </NewGameForm>
  );
}
