import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FLEETS_FOR_A_VERDICT, predictabilityOf } from '@/lib/battleship/hiding-places';
import type { HidingReply } from '@/lib/battleship/protocol';
import { useApi } from '../../_browser/api';
import { Panel } from '../../_ui/bar-charts';
import { Heatmap } from './heatmap';

/** Where the player tends to hide ships, and whether an opponent could profit by knowing. */
export function OwnPanels(): ReactNode {
  const t = useTranslations('hiding');
  const { data } = useApi<HidingReply>('/me/placements');
  if (!data || data.fleets === 0) return null;
  const { fleets, cells, repetition } = data;
  const shares = cells.map((row) => row.map((count) => count / fleets));
  return (
    <Panel title={t('title')} isEmpty={false}>
      <p className="text-sm">
        {repetition === null ? (
          t('tooFew', { more: FLEETS_FOR_A_VERDICT - fleets })
        ) : (
          <>
            <b>{t(predictabilityOf(repetition))}</b> {t('repetition', { times: Math.round(10 * repetition) / 10 })}
          </>
        )}
      </p>
      <div className="[--room:20rem]">
        <Heatmap label={t('label', { fleets })} shares={shares} highest={Math.max(...shares.flat())} />
      </div>
    </Panel>
  );
}
