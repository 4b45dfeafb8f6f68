import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { readFen } from '@/lib/checkers/fen';
import { COLOURS, otherColour } from '@/lib/checkers/position';
import { BALLOT_RULES, VARIANT_IDS, VARIANTS, variantWithRules } from '@/lib/checkers/variants';
import { LEVELS } from '@/lib/levels';
import { pick } from '@/lib/random';
import { Choice } from '../_ui/fields';
import { ProblemLine } from '../_ui/notices';
import { NewGameForm } from '../create/new-game-form';
import type { CreateFormProps } from '../game-ui';
import { Diagram } from './board/diagram';
import { CLOCKS } from './clocks';
import { checkersPreferences, useUsualVariant } from './preferences';
import { RulesChoice, VariantSummary } from './variant-choice';

export function CreateForm(props: CreateFormProps): ReactNode {
  const t = useTranslations('checkers');
  const { link, chosen, choose } = props;
  const { fen } = link;
  const [usualVariant, remember] = useUsualVariant();
  const variant =
    VARIANT_IDS.find((one) => one === chosen.variant) ??
    variantWithRules(link.rules) ??
    (fen ? 'english' : usualVariant);
  const { firstMover } = VARIANTS[variant];
  const isBallot = variant === 'english' && !fen && Boolean(chosen.isBallot ?? link.rules === BALLOT_RULES);
  const rules = isBallot ? BALLOT_RULES : VARIANTS[variant].rules;
  const start = fen === undefined ? undefined : readFen(fen, variant);
  const sides = [firstMover, otherColour(firstMover), 'random'] as const;
  const side = sides.find((one) => one === chosen.side) ?? (start?.ok ? start.value.turn : firstMover);
  // Drawn once, so that a request that is sent again asks for the same game.
  const [drawn] = useState(() => pick(Math.random, COLOURS));
  return (
    <NewGameForm
      {...props}
      sharedBoard={`/checkers?${new URLSearchParams({ rules, ...(fen && { fen }) })}`}
      clocks={CLOCKS}
      levels={LEVELS}
      isRankable={!fen}
      usualLevel={checkersPreferences.use().checkersLevel}
      rulesFor={(level) => {
        if (level) checkersPreferences.update(() => ({ checkersLevel: level }));
        return { rules, ruleset: { side: side === 'random' ? drawn : side, fen } };
      }}
    >
      {start ? (
        <div className="flex flex-col gap-2">
          <p className="caption">
            {t(`variants.${variant}.name`)} · {t('setUp')}
          </p>
          {start.ok ? <Diagram line={{ start: start.value, moves: [] }} /> : <ProblemLine problem={start} />}
          <VariantSummary variant={variant} />
        </div>
      ) : (
        <RulesChoice
          {...{ variant, isBallot }}
          onChange={(value) => {
            remember(value);
            choose({ variant: value });
          }}
          onBallot={(isOn) => choose({ isBallot: isOn })}
        />
      )}
      <Choice
        legend={t('side')}
        className="grid grid-cols-3"
        value={side}
        onChange={(value) => choose({ side: value })}
        options={sides.map((value) => ({
          value,
          label: t(`colours.${value}`),
          detail:
            fen || isBallot
              ? undefined
              : t(`sides.${value === 'random' ? value : value === firstMover ? 'first' : 'second'}`),
        }))}
      />
    </NewGameForm>
  );
}
