import type { Metadata, Viewport } from 'next';
import { NextIntlClientProvider } from 'next-intl';
import { getLocale, getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { previewOf } from './_i18n/metadata';
import { type Theme, THEME_COLOURS, THEME_COOKIE, THEMES } from './_settings/cookies';
import { EveryPage } from './_ui/every-page';
import { Header } from './_ui/header';
import './globals.css';

async function chosenTheme(): Promise<Theme> {
  const chosen = (await cookies()).get(THEME_COOKIE)?.value;
  return THEMES.find((theme) => theme === chosen) ?? 'system';
}

export async function generateViewport(): Promise<Viewport> {
  const theme = await chosenTheme();
  const schemes = (['light', 'dark'] as const).map((scheme) => ({
    media: `(prefers-color-scheme: ${scheme})`,
    color: THEME_COLOURS[scheme],
  }));
  return { themeColor: theme === 'system' ? schemes : THEME_COLOURS[theme] };
}

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('site');
  return {
    ...(await previewOf(t('name'), t('description'))),
    title: { default: t('name'), template: `%s · ${t('name')}` },
    appleWebApp: { title: t('name') },
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang={await getLocale()} data-theme={await chosenTheme()}>
      <body>
        <NextIntlClientProvider>
          <Header />
          <main>{children}</main>
          <EveryPage />
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
