import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Choice, Toggle } from '../_ui/fields';
import { Disc } from './board/disc';
import { checkersPreferences, PIECE_THEMES, SQUARE_THEMES } from './preferences';

type Setting = 'squares' | 'pieces';
type BoardTheme<Of extends Setting> = ReturnType<typeof checkersPreferences.get>[Of];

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
      value={checkersPreferences.use()[setting]}
      onChange={(value) => checkersPreferences.update(() => ({ [setting]: value }))}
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
  const t = useTranslations('settings');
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
      <Toggle
        label={t('squareNumbers')}
        detail={t('squareNumbersDetail')}
        isOn={checkersPreferences.use().squareNumbers}
        onChange={(squareNumbers) => checkersPreferences.update(() => ({ squareNumbers }))}
      />
    </>
  );
}
