import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Level } from '@/lib/levels';
import type { RecordRow } from '@/lib/protocol/statistics';
import { Panel } from './bar-charts';

const COLUMNS = ['win', 'draw', 'defeat'] as const;

export interface OpponentRecord extends Omit<RecordRow, 'level'> {
  /** Null for people. */
  readonly level: string | null;
}

export function RecordPanel({ title, rows }: { title: string; rows: readonly OpponentRecord[] }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const played = rows.filter(({ results }) => COLUMNS.some((result) => results[result] > 0));
  return (
    <Panel title={title} isEmpty={played.length === 0}>
      <table aria-label={title} className="w-full text-end text-sm">
        <thead className="text-xs text-muted">
          <tr>
            <td />
            {COLUMNS.map((result) => (
              <th key={result} className="ps-2 text-end font-medium">
                {t(`stats.results.${result}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {played.map(({ kind, level, results }) => (
            <tr key={`${kind} ${level}`} className="border-t border-line *:py-1">
              <th scope="row" className="text-start font-normal">
                {t(`games.${kind}.name`)} · {level ? t(`levels.${level as Level}`) : t('stats.people')}
              </th>
              {COLUMNS.map((result) => (
                <td key={result}>{format.number(results[result])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
