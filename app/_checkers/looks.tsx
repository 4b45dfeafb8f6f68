import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PIECE_THEMES, preferences, SQUARE_THEMES } from '../_browser/preferences';
import { Choice } from '../_ui/choice';
import { Disc } from './board/disc';

type Setting = 'squares' | 'pieces';
type BoardTheme<Of extends Setting> = ReturnType<typeof preferences.get>[Of];

interface Props<Of extends Setting> {
  readonly setting: Of;
  readonly themes: readonly BoardTheme<Of>[];
  readonly swatchOf: (theme: BoardTheme<Of>) => ReactNode;
}

function ThemeChoice<Of extends Setting>({ setting, themes, swatchOf }: Props<Of>): ReactNode {
  const t = useTranslations('settings');
  const nameOf = (theme: BoardTheme<Setting>): string => t(`themes.${theme}`);
  return (
    <Choice
      legend={t<Setting>(setting)}
      className="grid auto-cols-fr grid-flow-col *:px-1! *:py-1.5!"
      value={preferences.use()[setting]}
      onChange={(value) => preferences.update(() => ({ [setting]: value }))}
      options={themes.map((value) => ({
        value,
        label: (
          <span className="flex flex-col items-center gap-1 text-xs">
            {swatchOf(value)}
            {nameOf(value)}
          </span>
        ),
      }))}
    />
  );
}

/** The settings of the checkers board. */
export function Settings(): ReactNode {
  return (
    <>
      <ThemeChoice
        setting="squares"
        themes={SQUARE_THEMES}
        swatchOf={(theme) => (
          <span
            data-squares={theme}
            className="size-7 rounded bg-[repeating-conic-gradient(var(--dark-square)_0_25%,var(--light-square)_0_50%)]"
          />
        )}
      />
      <ThemeChoice
        setting="pieces"
        themes={PIECE_THEMES}
        swatchOf={(theme) => (
          <span data-pieces={theme} className="flex *:size-7">
            <Disc colour="black" isKing={false} />
            <Disc colour="white" isKing={false} />
          </span>
        )}
      />
    </>
  );
}
