import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { cellName } from '@/lib/battleship/grid';
import type { CountedRuleset, HabitsReply } from '@/lib/battleship/protocol';
import { sizesOf } from '@/lib/battleship/ruleset';
import { ORIGINS } from '@/lib/battleship/statistics';
import { DEFAULT_PRESET } from '@/lib/protocol/limits';
import { useApi } from '../../_browser/api';
import { Bars, Lengths, Panel, Panels, SectionHeading } from '../../_ui/bar-charts';
import { Choice } from '../../_ui/fields';
import { Pending } from '../../_ui/notices';
import type { StatisticsProps } from '../../game-ui';
import { offeredAmong, usePresets } from '../rules/summary';
import { Placements, type Selection, WHOLE_FLEET } from './placements';

const FAVOURITES = 8;

export function BattleshipHabits({ rules, origin }: Selection): ReactNode {
  const t = useTranslations('stats');
  const query = new URLSearchParams({ rules, ...(origin !== 'both' && { origin }) });
  const { data, error } = useApi<HabitsReply>(`/stats/habits?${query}`, { keepPreviousData: true });
  if (!data) return <Pending problem={error} />;
  const {
    openings,
    orientations: { across, down },
    lengths,
  } = data;
  const cells = openings
    .flatMap((row, y) => row.map((count, x) => [cellName({ x, y }), count] as const))
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a);
  const elsewhere = cells.slice(FAVOURITES).reduce((sum, [, count]) => sum + count, 0);
  return (
    <Panels>
      <Panel title={t('openings')} isEmpty={cells.length === 0}>
        <Bars
          counts={[...cells.slice(0, FAVOURITES), ...(elsewhere > 0 ? [[t('elsewhere'), elsewhere] as const] : [])]}
        />
      </Panel>
      <Panel title={t('orientation')} isEmpty={across + down === 0}>
        <Bars
          counts={[
            [t('across'), across],
            [t('down'), down],
          ]}
        />
      </Panel>
      <Panel title={t('winningShots')} isEmpty={lengths.length === 0}>
        <Lengths lengths={lengths} unit="shots" />
      </Panel>
    </Panels>
  );
}

export function Statistics({ onCsvQuery }: StatisticsProps): ReactNode {
  const t = useTranslations();
  const { data: counted, error } = useApi<CountedRuleset[]>('/stats/rulesets');
  const { data: presets = [] } = usePresets();
  const rulesets = counted?.filter(
    ({ id, name }) => name === null || presets.length === 0 || offeredAmong(presets).some((preset) => preset.id === id),
  );
  const [picked, setSelection] = useState<Selection | null>(null);
  const mostPlayed = rulesets?.find(({ fleets }) => fleets > 0 && rulesets.every((other) => other.fleets <= fleets));
  const selection = picked ?? { rules: mostPlayed?.id ?? DEFAULT_PRESET, size: WHOLE_FLEET, origin: 'both' };
  const chosen = rulesets?.find(({ id }) => id === selection.rules)?.ruleset;
  const sharing = rulesets?.filter(({ ruleset }) => JSON.stringify(ruleset) === JSON.stringify(chosen)) ?? [];
  const format = useFormatter();
  const sizes = chosen?.ships.map(([size]) => size) ?? [];

  function nameOf({ id, name, ruleset: { width, height, ships, spacing, fleet, budget = 0 } }: CountedRuleset): string {
    const custom = t('stats.custom', { width, height, sizes: sizesOf(ships).join(' '), spacing, fleet, budget });
    return presets.find((preset) => preset.id === id)?.name ?? name ?? custom;
  }

  const csvQuery = `rules=${selection.rules}${selection.size === WHOLE_FLEET ? '' : `&size=${selection.size}`}`;
  useEffect(() => onCsvQuery(csvQuery), [onCsvQuery, csvQuery]);

  return (
    <>
      <p className="text-muted">{t('stats.lead')}</p>
      <SectionHeading>{t('stats.title')}</SectionHeading>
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
    </>
  );
}
