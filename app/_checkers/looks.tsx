import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PIECE_THEMES, preferences, SQUARE_THEMES } from '../_browser/preferences';
import { Choice } from '../_ui/choice';
import { Disc } from './board/disc';

function Swatch({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <span className="flex flex-col items-center gap-1 text-xs">
      <span className="flex h-7">{children}</span>
      {label}
    </span>
  );
}

/** The settings of the checkers board. */
export function CheckersLooks(): ReactNode {
  const t = useTranslations('settings');
  const { squares, pieces } = preferences.use();
  const row = 'grid auto-cols-fr grid-flow-col *:px-1! *:py-1.5!';
  return (
    <>
      <Choice
        legend={t('squares')}
        className={row}
        value={squares}
        onChange={(value) => preferences.update(() => ({ squares: value }))}
        options={SQUARE_THEMES.map((value) => ({
          value,
          label: (
            <Swatch label={t(`themes.${value}`)}>
              <span
                data-squares={value}
                className="size-7 rounded bg-[repeating-conic-gradient(var(--dark-square)_0_25%,var(--light-square)_0_50%)]"
              />
            </Swatch>
          ),
        }))}
      />
      <Choice
        legend={t('pieces')}
        className={row}
        value={pieces}
        onChange={(value) => preferences.update(() => ({ pieces: value }))}
        options={PIECE_THEMES.map((value) => ({
          value,
          label: (
            <Swatch label={t(`themes.${value}`)}>
              <span data-pieces={value} className="flex *:size-7">
                <Disc colour="black" isKing={false} />
                <Disc colour="white" isKing={false} />
              </span>
            </Swatch>
          ),
        }))}
      />
    </>
  );
}
