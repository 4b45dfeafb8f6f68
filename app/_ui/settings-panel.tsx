import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useOffline } from 'next/offline';
import { type ReactNode, useState } from 'react';
import { LOCALE_NAMES, LOCALES } from '@/lib/locales';
import { preferences } from '../_browser/preferences';
import { Settings } from '../_checkers/looks';
import { LOCALE_COOKIE, remember, type Theme, THEME_COOKIE, THEMES } from '../_i18n/cookies';
import { Choice } from './choice';
import { Dialog } from './dialog';
import { Toggle } from './toggle';

function Switch({ setting }: { setting: 'sound' | 'aimFirst' | 'oneBoard' | 'coach' | 'squareNumbers' }): ReactNode {
  const t = useTranslations('settings');
  return (
    <Toggle
      label={t(setting)}
      detail={t(`${setting}Detail`)}
      isOn={preferences.use()[setting]}
      onChange={(isOn) => preferences.update(() => ({ [setting]: isOn }))}
    />
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="flex flex-col gap-3 border-t border-line pt-3">
      <h3 className="font-display text-lg leading-none font-bold">{title}</h3>
      {children}
    </section>
  );
}

export function SettingsPanel({ onClose }: { onClose: () => void }): ReactNode {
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
      <Switch setting="sound" />
      <Choice
        legend={t('settings.language')}
        className="grid grid-cols-2 *:py-1.5!"
        value={locale}
        options={LOCALES.map((value) => ({ value, label: <span lang={value}>{LOCALE_NAMES[value]}</span> }))}
        onChange={(chosen) => {
          setLocale(chosen);
          remember(LOCALE_COOKIE, chosen);
          router.refresh();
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
      <Part title={t('site.battleship')}>
        <Switch setting="aimFirst" />
        <Switch setting="oneBoard" />
        <Switch setting="coach" />
      </Part>
      <Part title={t('site.checkers')}>
        <Settings />
        <Switch setting="squareNumbers" />
      </Part>
    </Dialog>
  );
}
