'use client';

import { Download } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { sizesOf } from '@/lib/battleship/fleet-list';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import { ORIGINS } from '@/lib/battleship/statistics';
import type { CountedRuleset } from '@/lib/protocol/battleship';
import { usePresets } from '../_battleship/rules/presets';
import { useApi } from '../_browser/api';
import { Choice } from '../_ui/choice';
import { Pending } from '../_ui/problem';
import { BattleshipHabits, CheckersFigures } from './habits';
import { Placements, type Selection, WHOLE_FLEET } from './placements';
import { Records } from './records';

const PART = 'mt-2 font-display text-xl font-bold sm:text-2xl';

export function Statistics(): ReactNode {
  const t = useTranslations();
  const { data: rulesets, error } = useApi<CountedRuleset[]>('/stats/rulesets');
  const { data: presets } = usePresets();
  const [picked, setSelection] = useState<Selection | null>(null);
  const mostPlayed = rulesets?.find(({ fleets }) => fleets > 0 && rulesets.every((other) => other.fleets <= fleets));
  const selection = picked ?? { rules: mostPlayed?.id ?? DEFAULT_PRESET, size: WHOLE_FLEET, origin: 'both' };
  const chosen = rulesets?.find(({ id }) => id === selection.rules)?.ruleset;
  const sharing = rulesets?.filter(({ ruleset }) => JSON.stringify(ruleset) === JSON.stringify(chosen)) ?? [];
  const format = useFormatter();
  const sizes = chosen?.ships.map(([size]) => size) ?? [];

  function nameOf({ id, name, ruleset: { width, height, ships, spacing, fleet, budget = 0 } }: CountedRuleset): string {
    const custom = t('stats.custom', { width, height, sizes: sizesOf(ships).join(' '), spacing, fleet, budget });
    return presets?.find((preset) => preset.id === id)?.name ?? name ?? custom;
  }

  return (
    <div className="page flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="heading grow">{t('site.stats')}</h1>
        <a
          href={`/api/stats/export?rules=${selection.rules}${selection.size === WHOLE_FLEET ? '' : `&size=${selection.size}`}`}
          download
          className="button"
        >
          <Download />
          {t('stats.csv')}
        </a>
      </div>
      <p className="text-muted">{t('stats.lead')}</p>
      <h2 className={PART}>{t('stats.title')}</h2>
      {rulesets ? (
        <>
          <div className="mb-2 flex flex-wrap gap-x-6 gap-y-4">
            <label className="min-w-0 grow basis-56">
              <span className="caption mb-2 block">{t('stats.rules')}</span>
              <select
                className="field"
                value={selection.rules}
                onChange={({ target }) => setSelection({ ...selection, rules: target.value, size: WHOLE_FLEET })}
              >
                {rulesets.map((ruleset) => (
                  <option key={ruleset.id} value={ruleset.id}>
                    {t('stats.option', { name: nameOf(ruleset), fleets: ruleset.fleets })}
                  </option>
                ))}
              </select>
            </label>
            <Choice
              legend={t('stats.size')}
              options={[WHOLE_FLEET, ...sizes].map((value) => ({ value, label: value || t('stats.wholeFleet') }))}
              value={selection.size}
              onChange={(size) => setSelection({ ...selection, size })}
            />
            <Choice
              legend={t('stats.origin')}
              options={(['both', ...ORIGINS] as const).map((value) => ({ value, label: t(`stats.origins.${value}`) }))}
              value={selection.origin}
              onChange={(origin) => setSelection({ ...selection, origin })}
            />
          </div>
          {sharing.length > 1 && (
            <p className="text-sm text-muted">{t('stats.shared', { names: format.list(sharing.map(nameOf)) })}</p>
          )}
          <Placements key={selection.rules} {...selection} hasOdds={chosen?.fleet === 'fixed'} />
          <p className="mt-2 text-sm text-muted">{t('stats.originDetail')}</p>
          <BattleshipHabits {...selection} />
        </>
      ) : (
        <Pending problem={error} />
      )}
      <h2 className={PART}>{t('site.checkers')}</h2>
      <p className="text-sm text-muted">{t('stats.checkersDetail')}</p>
      <CheckersFigures />
      <h2 className={PART}>{t('stats.records')}</h2>
      <p className="text-sm text-muted">{t('stats.recordsDetail')}</p>
      <Records />
    </div>
  );
}
