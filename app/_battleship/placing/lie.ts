import { useTranslations } from 'next-intl';
import { cellName } from '@/lib/battleship/grid';
import { shipAt, type Pose } from '@/lib/battleship/ship';

/** Says where a ship lies, for a screen reader. */
export function usePlacementLabel(): (pose: Pose) => string {
  const t = useTranslations('placing');
  return (pose) =>
    'hull' in pose
      ? t('liesOn', { cells: shipAt(pose).map(cellName).join(' ') })
      : t('lies', { vertical: String(pose.vertical), cell: cellName(pose) });
}
