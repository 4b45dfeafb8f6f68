import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Overview } from '@/lib/protocol/room';
import { isOnDevice, isShared } from '../_browser/device';

/** Says of a game that no server has it. */
export function DeviceMark({ game }: { game: Pick<Overview, 'game' | 'seats'> }): ReactNode {
  const t = useTranslations('device');
  if (!isOnDevice(game.game)) return null;
  return (
    <span className="me-1 shrink-0 rounded-full border border-edge px-2 text-xs leading-5 font-medium whitespace-nowrap text-muted">
      {t(isShared(game) ? 'shared' : 'offline')}
    </span>
  );
}
