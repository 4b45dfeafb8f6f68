'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { sizesOf } from '@/lib/battleship/fleet-list';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import { ORIGINS } from '@/lib/battleship/statistics';
import type { CountedRuleset } from '@/lib/protocol/battleship';
import { useApi } from '../_browser/api';
import { Choice } from '../_ui/choice';
import { Pending } from '../_ui/problem';
import { Placements, WHOLE_FLEET, type Selection } from './placements';

export function Statistics(): ReactNode {
  const t = useTranslations();
  const { data: rulesets, error } = useApi<CountedRuleset[]>('/stats/rulesets');
  const [selection, setSelection] = useState<Selection>({ rules: DEFAULT_PRESET, size: WHOLE_FLEET, origin: 'both' });
  const chosen = rulesets?.find(({ id }) => id === selection.rules)?.ruleset;
  const sizes = chosen?.ships.map(([size]) => size) ?? [];

  function describe({
    name,
    ruleset: { width, height, ships, spacing, fleet, budget = 0 },
    fleets,
  }: CountedRuleset): string {
    const custom = t('stats.custom', { width, height, sizes: sizesOf(ships).join(' '), spacing, fleet, budget });
    return t('stats.option', { name: name ?? custom, fleets });
  }

  return (
    <div className="page flex flex-col gap-4">
      <h1 className="heading">{t('stats.title')}</h1>
      <p className="text-muted">{t('stats.lead')}</p>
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
                    {describe(ruleset)}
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
          <Placements key={selection.rules} {...selection} hasOdds={chosen?.fleet === 'fixed'} />
          <p className="mt-2 text-sm text-muted">{t('stats.originDetail')}</p>
        </>
      ) : (
        <Pending problem={error} />
      )}
    </div>
  );
}
