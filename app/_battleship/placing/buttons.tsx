import clsx from 'clsx';
import { Check, FlipHorizontal2, RotateCw, Shuffle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Arrangement } from './arrangement';

interface Props {
  readonly arrangement: Arrangement;
  readonly canMirror: boolean;
  readonly onShuffle: () => void;
  readonly onReady: () => void;
}

export function PlacingButtons({ arrangement, canMirror, onShuffle, onReady }: Props): ReactNode {
  const t = useTranslations('placing');
  return (
    <div className={clsx('flex flex-wrap gap-2 *:flex-auto *:gap-1 *:px-1.5', canMirror && 'max-lg:[&_svg]:hidden')}>
      <button className="button" onClick={onShuffle}>
        <Shuffle />
        {t('shuffle')}
      </button>
      <button className="button" onClick={() => arrangement.rotate()}>
        <RotateCw />
        {t('rotate')}
      </button>
      {canMirror && (
        <button className="button" onClick={arrangement.mirror}>
          <FlipHorizontal2 />
          {t('mirror')}
        </button>
      )}
      <button
        className="button button-primary"
        disabled={arrangement.ships.length === 0 || arrangement.inConflict.length > 0}
        onClick={onReady}
      >
        <Check />
        {t('ready')}
      </button>
    </div>
  );
}
