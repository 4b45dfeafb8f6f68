'use client';

import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { sizesOf } from '@/lib/battleship/fleet-list';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import { ORIGINS, type Origin } from '@/lib/battleship/statistics';
import type { CountedRuleset, HeatmapReply } from '@/lib/protocol/battleship';
import { useApi } from '../_browser/api';
import { Choice } from '../_ui/choice';
import { Notice } from '../_ui/notice';
import { Pending } from '../_ui/problem';
import { Heatmap } from './heatmap';

const WHOLE_FLEET = 0;

interface Selection {
  readonly rules: string;
  readonly size: number;
  readonly origin: Origin | 'both';
}

function Placements({ rules, size, origin }: Selection): ReactNode {
  const t = useTranslations();
  const query = new URLSearchParams({ rules });
  if (size !== WHOLE_FLEET) query.set('size', String(size));
  if (origin !== 'both') query.set('origin', origin);
  const { data, error } = useApi<HeatmapReply>(`/stats/placements?${query}`, { keepPreviousData: true });

  if (!data || error) return <Pending problem={error} />;
  if (data.fleets === 0) {
    return (
      <div className="card">
        <Notice level="h2" title={t('stats.empty')} detail={t('stats.emptyDetail')}>
          <Link href="/create" className="button button-primary">
            {t('site.create')}
          </Link>
        </Notice>
      </div>
    );
  }
  return (
    <>
      <h2 className="mb-1 text-center font-medium">{t('stats.sample', { fleets: data.fleets })}</h2>
      <Heatmap label={t('stats.heatmap')} shares={data.cells.map((row) => row.map((count) => count / data.fleets))} />
    </>
  );
}

export function Statistics(): ReactNode {
  const t = useTranslations();
  const { data: rulesets, error } = useApi<CountedRuleset[]>('/stats/rulesets');
  const [selection, setSelection] = useState<Selection>({ rules: DEFAULT_PRESET, size: WHOLE_FLEET, origin: 'both' });
  const sizes = rulesets?.find(({ id }) => id === selection.rules)?.ruleset.ships.map(([size]) => size) ?? [];

  function describe({ name, ruleset: { width, height, ships, spacing }, fleets }: CountedRuleset): string {
    const custom = t('stats.custom', { width, height, sizes: sizesOf(ships).join(' '), spacing });
    return t('stats.option', { name: name ?? custom, fleets });
  }

  return (
    <div className="page flex flex-col gap-4">
      <h1 className="heading">{t('stats.title')}</h1>
      <p className="text-muted">{t('stats.lead')}</p>
      {rulesets ? (
        <div className="grid grid-cols-1 gap-x-10 gap-y-4 md:grid-cols-[21rem_minmax(0,1fr)] md:grid-rows-[auto_1fr]">
          <label>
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
          <div className="md:row-span-2 md:[--room:max(20rem,100dvh-20rem)]">
            <Placements {...selection} />
          </div>
          <div className="flex flex-col gap-4">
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
            <p className="text-sm text-muted">{t('stats.originDetail')}</p>
          </div>
        </div>
      ) : (
        <Pending problem={error} />
      )}
    </div>
  );
}
