import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useOffline } from 'next/offline';
import { type ComponentType, type ReactNode, useState } from 'react';
import { LOCALE_COOKIE, LOCALE_NAMES, LOCALES } from '@/lib/messages/locales';
import { preferences } from '../_browser/preferences';
import { hasOfflineCopy } from '../_offline/register';
import { PushSetting } from '../_player/push-controls';
import { Dialog } from '../_ui/dialog';
import { Choice, Toggle } from '../_ui/fields';
import { type LoadedParts, loadParts } from '../games';
import { remember, type Theme, THEME_COOKIE, THEMES } from './cookies';

interface Props {
  readonly onClose: () => void;
}

function SettingsPanel({ games, onClose }: Props & { games: LoadedParts<'settings'> }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const shown = useLocale();
  const [locale, setLocale] = useState(shown);
  const isOffline = useOffline();
  const [theme, setTheme] = useState(document.documentElement.dataset.theme as Theme);

  return (
    <Dialog
      title={t('settings.title')}
      className="m-auto w-[min(26rem,100vw-1rem)] max-w-none lg:me-4"
      onClose={onClose}
    >
      <Toggle
        label={t('settings.sound')}
        detail={t('settings.soundDetail')}
        isOn={preferences.use().sound}
        onChange={(sound) => preferences.update(() => ({ sound }))}
      />
      <PushSetting />
      <Choice
        legend={t('settings.language')}
        className="grid grid-cols-2 *:py-1.5!"
        value={locale}
        options={LOCALES.map((value) => ({ value, label: <span lang={value}>{LOCALE_NAMES[value]}</span> }))}
        onChange={(chosen) => {
          setLocale(chosen);
          remember(LOCALE_COOKIE, chosen);
          // The copy that would answer now is in the old language, and perhaps of another release.
          if (!navigator.onLine && hasOfflineCopy()) addEventListener('online', () => router.refresh(), { once: true });
          else router.refresh();
        }}
      />
      {isOffline && locale !== shown && (
        <p role="alert" className="text-sm text-muted">
          {t('settings.languageLater')}
        </p>
      )}
      <Choice
        legend={t('settings.theme')}
        className="grid grid-cols-3 *:px-1! *:py-1.5!"
        value={theme}
        options={THEMES.map((value) => ({ value, label: t(`settings.themes.${value}`) }))}
        onChange={(chosen) => {
          setTheme(chosen);
          remember(THEME_COOKIE, chosen);
          document.documentElement.dataset.theme = chosen;
        }}
      />
      {games.map(({ kind, Settings }) => (
        <section key={kind} className="flex flex-col gap-3 border-t border-line pt-3">
          <h3 className="font-display text-lg leading-none font-bold">{t(`games.${kind}.name`)}</h3>
          <Settings />
        </section>
      ))}
    </Dialog>
  );
}

/** With every game's settings in it, so that it does not grow once it is open. */
export async function loadSettingsPanel(): Promise<ComponentType<Props>> {
  const games = await loadParts('settings');
  return function LoadedPanel(props) {
    return <SettingsPanel games={games} {...props} />;
  };
}
